"""Events as the page performs them: in motion, sound and call-outs."""

from ..events import Event, Fouled, Laid, Paid, Slapped, Took, TooLate
from ..match import PLAYER, Match
from ..patterns import BY_NAME
from .json_types import Json
from .narration import late_detail, late_headline, seat_name, slap_detail, why_wrong
from .view import fan, marked_cards


def slap_cue(slap: Slapped, *, untimed: bool = False) -> Json:
    pattern = BY_NAME[slap.pattern]
    return {
        "type": "slap",
        "seat": slap.seat,
        "title": f"{pattern.call}!",
        "detail": slap_detail(slap, untimed=untimed),
        "cards": marked_cards(slap.face_up, pattern),
    }


def foul_cue(seat: int, why: str) -> Json:
    title = "Wrong slap" if seat == PLAYER else f"Wrong slap by {seat_name(seat)}"
    return {"type": "foul", "seat": seat, "title": title, "detail": why}


def cue(event: Event, match: Match) -> Json | None:
    game = match.game
    match event:
        case Laid(seat):
            return {"type": "lay", "seat": seat}
        case Slapped():
            return slap_cue(event, untimed=match.untimed)
        case TooLate(seat) if seat == PLAYER and not match.untimed:
            return {
                "type": "late",
                "seat": seat,
                "title": late_headline(event),
                "detail": late_detail(event),
            }
        case Fouled(seat, top, early):
            return foul_cue(seat, why_wrong(top, game.rules, early=early))
        case Paid(seat, _, face_up, to):
            return {"type": "lay" if face_up else "pay", "seat": seat, "to": to}
        case Took(seat, _, face_up, count):
            losers = [s for s in game.seats if s not in game.team(seat) and not game.is_out(s)]
            fanned = fan(face_up, game.rules)
            return {"type": "take", "seat": seat, "count": count, "fan": fanned, "losers": losers}
    return None
