"""The words of the status line."""

from ..cards import Card, card_name, rank_name
from ..events import Event, Fouled, Laid, Paid, Ruled, Slapped, Took, TooLate
from ..match import PLAYER, Match
from ..options import BOXES, OPTIONS, listed
from ..patterns import BY_NAME, FIRST, PATTERNS, find_patterns
from ..settings import Settings
from ..table import Table

#: Patterns that a player may well expect from the way they learned the game.
_WELL_KNOWN = [p for p in PATTERNS if OPTIONS[p.name].group == BOXES and FIRST not in p.at]


def seat_name(seat: int) -> str:
    return "You" if seat == PLAYER else f"Computer {seat}"


def does(seat: int, verb: str) -> str:
    return f"You {verb}" if seat == PLAYER else f"{seat_name(seat)} {verb}s"


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def race_times(times: list[tuple[int, int]]) -> str:
    return ", ".join(f"{seat_name(seat)} {reaction} ms" for seat, reaction in times[:2])


def slap_detail(slap: Slapped, *, untimed: bool) -> str:
    return f"{does(slap.seat, 'slap')} it" if untimed else race_times(slap.times)


def late_detail(late: TooLate) -> str:
    if late.winner is None:
        return f"The {BY_NAME[late.pattern].call.lower()} had been covered"
    return race_times(
        [(late.winner, late.reaction_ms - late.margin_ms), (late.seat, late.reaction_ms)]
    )


def late_headline(late: TooLate) -> str:
    return f"Too late by {late.margin_ms} ms" if late.margin_ms else "Too late"


def why_wrong(top: list[Card], rules: Settings, *, early: bool = False) -> str:
    if early:
        return "The card had not landed yet"
    if not rules.blind_pile and (off := find_patterns(top, _WELL_KNOWN)):
        return f"{off[0].label} is not being played"
    calls = [pattern.call.lower() for pattern in rules.patterns]
    wanted = listed(calls, "or") if len(calls) <= 2 else "pattern"
    if rules.blind_pile or len(top) == 1:
        return f"That {rank_name(top[-1])} makes no {wanted}"
    return f"{', '.join(map(rank_name, top[-3:])).capitalize()} is no {wanted}"


def narrate(events: list[Event], match: Match) -> str:
    """What just happened."""
    return " ".join(filter(None, (_tell(event, match) for event in events)))


def _tell(event: Event, match: Match) -> str:
    match event:
        case Laid(seat, card):
            return f"{does(seat, 'play')} the {card_name(card)}."
        case Slapped(pattern=pattern):
            return f"{BY_NAME[pattern].call}! {slap_detail(event, untimed=match.untimed)}."
        case TooLate(seat) if seat == PLAYER:
            return "Too late." if match.untimed else f"{late_headline(event)}."
        case Fouled(seat, top, early):
            who = "" if seat == PLAYER else f" by {seat_name(seat)}"
            return f"Wrong slap{who}. {why_wrong(top, match.game.rules, early=early)}."
        case Took(seat, claim, _, count):
            won = "Challenge won. " if claim == "challenge" else ""
            return f"{won}{does(seat, 'take')} {count_of(count, 'card')}."
        case Paid():
            return _tell_payment(event, match.game.rules)
        case Ruled():
            return _tell_ruling(event)
    return ""


def _tell_payment(paid: Paid, rules: Settings) -> str:
    cards = "a card" if paid.count == 1 else f"{paid.count} cards"
    if paid.to is not None:
        receiver = "you" if paid.to == PLAYER else seat_name(paid.to)
        return f"{does(paid.seat, 'give')} {cards} to {receiver}."
    if paid.face_up:
        shown = paid.face_up[-1:] if rules.blind_pile else paid.face_up
        return f"{does(paid.seat, 'burn')} the {' and the '.join(map(card_name, shown))}."
    return f"{does(paid.seat, 'burn')} {cards}."


def _tell_ruling(ruled: Ruled) -> str:
    return {
        "skipped": f"Skip! {does(ruled.seat, 'play')} again.",
        "reversed": "Play reverses.",
        "deferred": "The penalty waits two cards.",
        "waived": "Penalty waived.",
        "timed-out": f"{does(ruled.seat, 'run')} out of time.",
    }[ruled.ruling]


def prompt(match: Match) -> str:
    """What to do now."""
    game = match.game
    if game.outcome:
        return f"{winner_line(game)}."
    if match.awaiting_call or (match.untimed and match.shown_at is None):
        return "Slap or pass?" if game.can_slap(PLAYER) else "Pass to go on."
    if game.is_out(PLAYER):
        return "You are out of the game."
    if game.is_jailed(PLAYER):
        return "You are in jail: slap the next pattern to get out."
    if not game.hands[PLAYER] and game.can_slap(PLAYER) and not game.collection:
        return "No cards left: slap a pattern to get back in."
    return _turn_line(game)


def _turn_line(game: Table) -> str:
    if game.collection:
        seat = game.collection.seat
        return f"{seat_name(seat)} {'are' if seat == PLAYER else 'is'} about to take the pile."
    chances = count_of(game.chances, "chance")
    if game.turn != PLAYER:
        name = seat_name(game.turn)
        return f"{name} has {chances} to find a face card." if game.chances else f"{name}’s turn."
    if game.chances:
        return f"Your turn: {chances} to find a J, Q, K or A."
    return "Your turn: tap your deck." if game.cards_laid < 4 else "Your turn."


def winner_line(game: Table) -> str:
    assert game.outcome
    if game.rules.teams:
        return "Your team wins" if PLAYER in game.outcome.winners else "The other team wins"
    return does(game.outcome.winners[0], "win")


def reason_line(game: Table) -> str:
    assert game.outcome
    held = count_of(game.team_total(game.outcome.winners[0]), "card")
    if game.outcome.reason == "limit":
        return f"Most cards at the limit of {game.rules.limit}: {held} in hand."
    return f"Took every card, with {count_of(game.cards_laid, 'card')} laid."
