"""Code runs many times slower the first time, so it is first run on a game that nobody sees."""

from ...modes.free import Free
from ...storage.saves import Header
from ...storage.store import Store
from ..reply import reply
from ..request import Request
from ..session import Session
from . import command

_SCENES = {
    "moves": "play shown tick shown slap play shown slap tick shown play shown tick tick",
    "stats": "stats rules_menu your_games deal",
}


def rehearse(_: Session, request: Request, scene: str) -> None:
    stand_in, unseen = Session(), Request(Store(), request.today, request.now, 0)
    stand_in.deal(unseen, Header(Free.name, 1, {}, deal_text="72345/7J689"))
    stand_in.setup_changed = False
    for name in _SCENES[scene].split():
        unseen.at += 1500.5
        seat = [0] if name in ("play", "slap") else []
        reply(stand_in, unseen, command(name)(stand_in, unseen, *seat), None)
