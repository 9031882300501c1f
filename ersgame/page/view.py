"""What the table shows. It never holds a card that the player may not see."""

from ..cards import Card, card_name
from ..match import PLAYER, Match
from ..patterns import FIRST, Pattern, fan_width
from ..settings import Settings
from ..table import Table
from .json_types import Json
from .narration import count_of, prompt, seat_name

SHORT_GAME = 500  # cards: from here on the table counts them down


def marked_cards(pile: list[Card], pattern: Pattern) -> list[Json]:
    """The cards that show a pattern, with those that make it marked."""
    making = {position % len(pile) for position in pattern.at}
    shown = sorted({*making, *range(len(pile) - pattern.fewest_cards, len(pile))})
    if FIRST in pattern.at:
        shown = sorted({0, 1, len(pile) - 1})
    return [{"card": pile[index], "marked": index in making} for index in shown]


def fan(pile: list[Card], rules: Settings) -> list[Card]:
    return pile[-1:] if rules.blind_pile else pile[-fan_width(rules.patterns) :]


def pile_view(pile: list[Card], burned: int, rules: Settings) -> Json:
    fanned = fan(pile, rules)
    shows_first = not rules.blind_pile and any(FIRST in pattern.at for pattern in rules.patterns)
    first = pile[0] if shows_first and len(pile) > len(fanned) else None
    words = [f"Pile of {count_of(len(pile) + burned, 'card')}"]
    if first:
        words.append(f"First card: {card_name(first)}")
    if fanned:
        words.append(f"Top card last: {', '.join(map(card_name, fanned))}")
    return {
        "faceUp": len(pile),
        "burned": burned,
        "fan": fanned,
        "fanWidth": 1 if rules.blind_pile else fan_width(rules.patterns),
        "showsFirst": shows_first,
        "first": first,
        "label": ". ".join(words),
    }


def table_view(match: Match, now: int) -> Json:
    game = match.game
    return {
        "seats": [_seat(game, seat) for seat in game.seats],
        "pile": pile_view(game.pile, len(game.burned), game.rules),
        "chances": 0 if game.outcome else game.chances,
        "facts": _facts(game),
        "countdown": _countdown(match, now),
        "prompt": prompt(match),
        "canPlay": game.can_play(PLAYER),
        "canSlap": game.can_slap(PLAYER),
        "untimed": match.untimed,
        "canPass": match.awaiting_call,
        "canSkip": game.is_out(PLAYER) and not game.outcome,
    }


def _seat(game: Table, seat: int) -> Json:
    cards = len(game.hands[seat])
    if game.outcome:
        state = "winner" if seat in game.outcome.winners else "" if cards else "out"
    elif game.is_out(seat):
        state = "out"
    elif game.is_jailed(seat):
        state = "jailed"
    elif any(debt.seat == seat for debt in game.debts):
        state = "owes"
    else:
        state = "barred" if seat in game.barred else "" if cards else "empty"
    active = game.collection.seat if game.collection else game.turn
    return {
        "name": seat_name(seat),
        "cards": cards,
        "state": state,
        "active": seat == active and not game.outcome,
        "team": ("ours" if seat in game.team(PLAYER) else "theirs") if game.rules.teams else "",
    }


def _facts(game: Table) -> list[Json]:
    """What house rules add to the table."""
    rules = game.rules
    facts = []
    if len(game.hands) > 2 and (game.direction < 0 or any(p.reverses for p in rules.patterns)):
        way = "clockwise" if game.direction > 0 else "anticlockwise"
        facts.append({"kind": way, "text": way.capitalize()})
    if rules.teams:
        facts.append({"kind": "ours", "text": f"Us {game.team_total(PLAYER)}"})
        facts.append({"kind": "theirs", "text": f"Them {game.team_total(PLAYER + 1)}"})
    if (left := max(rules.limit - game.cards_laid, 0 if game.outcome else 1)) <= SHORT_GAME:
        facts.append({"kind": "limit", "text": f"{left} to go"})
    return facts


def _countdown(match: Match, now: int) -> Json | None:
    limit = match.game.rules.time_limit_ms
    if not limit or match.untimed or not match.game.can_play(PLAYER):
        return None
    left = limit - match.time_used if match.move_at is None else max(0, match.move_at - now)
    running = match.move_at is not None
    return {"total": limit, "left": left, "running": running, "text": f"{limit // 1000} s"}
