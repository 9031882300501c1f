"""The end dialog's look back over a game."""

from math import log

from ..cards import card_name
from ..match import PLAYER
from ..page.json_types import Json
from ..page.narration import count_of, does, race_times, reason_line, seat_name, winner_line
from ..patterns import BY_NAME, fan_width
from ..settings import Settings
from ..skills import SKILLS
from ..storage.record import Moment, Record
from ..storage.saves import Save
from .history import History, all_reactions
from .stats import ENOUGH_REACTIONS, matching_mean, recent_reactions

# As ratios between mean reactions. A fifth either way decides nearly every game.
MISMATCH = 1.2
CLOSE_ENOUGH = 1.08


def review(save: Save, history: History) -> Json:
    game = save.match.game
    assert game.outcome
    samples = [row for row in save.record.samples if row[0] < game.cards_laid]
    samples.append([game.cards_laid, *map(len, game.hands)])
    daily = history.daily_on(save.daily)
    reactions = all_reactions(save.record.reactions)
    if len(reactions) < ENOUGH_REACTIONS:
        reactions = recent_reactions(history)
    return {
        "won": PLAYER in game.outcome.winners,
        "winners": game.outcome.winners,
        "reason": game.outcome.reason,
        "headline": winner_line(game),
        "detail": reason_line(game),
        "cardsLaid": game.cards_laid,
        "names": [seat_name(seat) for seat in game.seats],
        "chart": list(zip(*samples, strict=True)),
        "moments": _moments(save.record),
        "suggestion": None if save.daily else suggest_skill(reactions, game.rules),
        "daily": daily and {"streak": daily.streak, "text": daily.to_share()},
    }


def suggest_skill(reactions: list[int], rules: Settings) -> Json | None:
    mean = matching_mean(reactions)
    if mean is None or len(reactions) < ENOUGH_REACTIONS:
        return None

    def gap(other: int) -> float:
        return abs(log(other / mean))

    if gap(rules.skill.mean_ms) < log(MISMATCH):
        return None
    name = min(SKILLS, key=lambda name: gap(SKILLS[name].mean_ms))
    if gap(SKILLS[name].mean_ms) < log(CLOSE_ENOUGH):
        value, label = name, name.title()
    else:
        value, label = str(round(mean, -1)), f"{round(mean, -1)} ms"
    way = "quicker" if mean < rules.skill.mean_ms else "slower"
    return {
        "value": value,
        "label": label,
        "why": f"At about {mean} ms you are {way} than these computers ({rules.skill.mean_ms} ms).",
    }


def _moments(record: Record) -> list[Json]:
    moments = []
    if slap := record.fastest:
        moments.append(_replay("Fastest slap", f"{slap.times[0][1]} ms", slap))
    if pile := record.biggest:
        moments.append(_replay("Biggest pile", count_of(pile.size, "card"), pile))
    if race := record.closest:
        moments.append(_replay("Closest race", f"by {race.margin_ms} ms", race))
    return moments


def _replay(title: str, figure: str, moment: Moment) -> Json:
    pattern = BY_NAME.get(moment.pattern)
    width = fan_width([pattern] if pattern else [])
    frames = [
        {
            "fan": moment.cards[max(0, count - width) : count],
            "text": f"{does(seat, 'play')} the {card_name(card)}.",
        }
        for count, (seat, card) in enumerate(zip(moment.seats, moment.cards, strict=True), 1)
    ]
    if pattern:
        ending = f"{pattern.call}! {race_times(moment.times)}."
    else:
        ending = f"{does(moment.taker, 'take')} {count_of(moment.size, 'card')}."
    frames.append({"fan": moment.cards[-width:], "text": ending})
    return {"title": title, "figure": figure, "who": seat_name(moment.taker), "frames": frames}
