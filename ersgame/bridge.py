"""The only module that the page calls. JSON text goes in and comes out, so no proxy can leak."""

import json

from .errors import InputError
from .page.commands import command, snake_case
from .page.reply import reply
from .page.request import Request
from .page.session import Session
from .storage.store import Store

_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Bridge:
    def __init__(self) -> None:
        self.session = Session()
        self.store = Store()
        self._today = ""

    def call(self, text: str) -> str:
        """Handle `{command, at, now, args?, today?, stored?}`.

        `stored` holds whatever in storage differs from what the engine last heard of or wrote.
        """
        asked = json.loads(text)
        self._today = asked.get("today", self._today)
        self.store.follow(asked.get("stored", {}))
        self.store.writes, self.store.problems = [], []
        request = Request(self.store, self._today, asked["now"], asked["at"])
        args = {snake_case(name): value for name, value in asked.get("args", {}).items()}
        answer = refusal = None
        try:
            answer = command(asked["command"])(self.session, request, **args)
        except InputError as fault:
            refusal = str(fault)
            request.tell(refusal, "refusal")
            self.session.setup_changed = True  # a control must go back to what is in force
        return _encode(reply(self.session, request, answer, refusal))


call = Bridge().call
