"""Changing the rules of the game on the table."""

from ..modes.counting import easiest_skill
from ..modes.free import Free
from ..options import DEFAULTS, differences, known_values
from ..settings import Settings
from ..storage.profile import Profile
from ..words import say
from .request import Request
from .session import Session


def apply_rules(session: Session, request: Request, rules: Settings) -> None:
    """At once, to the game in play. They must not need a new deal."""
    sitting = session.game
    header = sitting.header
    if header.mode != Free.name:
        request.tell(say("rules.now-free", game=sitting.mode.title(header)), "mode")
        header.mode, header.choice, header.practice = Free.name, "", False
        sitting.mode = Free(sitting.save, sitting.match)
    if sitting.begun:
        sitting.save.record.easiest = easiest_skill(sitting.mode)
    understood = known_values(header.values).keys() | differences(
        rules.values, sitting.game.rules.values
    )
    later_releases = {n: value for n, value in header.values.items() if n not in understood}
    header.values = later_releases | differences(rules.values, DEFAULTS)
    sitting.follow(Profile.read(request.store), sitting.clock.read(request.at), rules)
    sitting.changed = session.setup_changed = True
