"""The only module that the page calls. JSON text goes in and comes out, so no proxy can leak."""

import json
from typing import Any

from .errors import InputError
from .page.json_types import Json
from .page.session import Session
from .storage.store import Store

_TABLE_COMMANDS = (
    *("open", "deal", "play", "slap", "decline", "tick", "shown", "skip", "pause", "resume"),
    *("change", "prefer", "bind", "reset_keys", "refresh", "tidy", "share"),
)
_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode

_SCENES = {
    "moves": "play shown tick shown slap play shown slap tick shown play shown tick tick",
    "stats": "stats reset_stats deal",
}


class Bridge:
    def __init__(self) -> None:
        self.session = Session()

    def call(self, text: str) -> str:
        """Handle `{command, at, args?, stored?, today?}`. Only moves come without `stored`."""
        request = json.loads(text)
        session = self.session
        session.at, session.today = request["at"], request.get("today", "")
        session.store = Store(request.get("stored", {}))
        session.notices, session.setup_changed = [], False
        answer = refusal = None
        try:
            answer = self._run(request["command"], request.get("args", {}))
        except InputError as fault:
            refusal = str(fault)
        return _encode({**self._reply(), "answer": answer, "refusal": refusal})

    def _run(self, command: str, args: Json) -> Any:
        if command == "rehearse":
            return _rehearse(**args)
        if command in _TABLE_COMMANDS:
            return getattr(self.session, command)(**args)
        from .progress.commands import COMMANDS  # noqa: PLC0415 (kept out of start-up)

        return COMMANDS[command](self.session, **args)

    def _reply(self) -> Json:
        session = self.session
        activity, clock = session.activity, session.activity.clock
        cues = activity.take_cues()
        is_first_save = session.write_save()
        setup = session.setup() if session.setup_changed else None
        phase = "over" if activity.over else clock.phase
        due = activity.timeline.due
        wake = None
        if phase == "lead-in":
            wake = clock.lead_in_ends
        elif phase == "playing" and clock.running and due is not None:
            wake = clock.page_time(due + 1)  # a dead heat is the player's
        return {
            "view": {"phase": phase, **activity.view(session.now)},
            "cues": cues,
            "setup": setup,
            "wake": wake,
            "stamp": phase == "playing"
            and (not clock.running or activity.timeline.shown_at is None),
            "writes": session.store.writes,
            "tidy": is_first_save,
            "notices": session.store.problems + session.notices,
        }


def _rehearse(scene: str) -> None:
    """Run commands on a game that nobody sees, so that the browser has compiled their code."""
    stand_in = Bridge()
    table = {"params": [("seed", "1"), ("deal", "72345/7J689")], "busy": [], "framed": False}
    stand_in.call(json.dumps({"command": "open", "at": 0, "args": {**table, "prefer": None}}))
    for step, command in enumerate(_SCENES[scene].split()):
        stand_in.call(json.dumps({"command": command, "at": 1500.5 * step}))


call = Bridge().call
