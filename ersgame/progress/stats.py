"""The figures in the Stats dialog."""

from ..options import OPTIONS
from ..page.json_types import Json
from ..page.menu import pattern_card
from ..patterns import BY_NAME
from ..skills import CUSTOM_MEANS, SKILLS
from ..storage.totals import Totals
from .history import CUSTOM_SKILL, History, all_reactions

RECENT_GAMES = 10
CHARTED_GAMES = 50
ENOUGH_REACTIONS = 3
WEAKEST = 2

NAMED_SKILLS = [{"label": name.title(), "ms": skill.mean_ms} for name, skill in SKILLS.items()]


def median(reactions: list[int]) -> int | None:
    """Not `statistics.median`, which would bring decimal and fractions into the download."""
    ordered = sorted(reactions)
    return (
        (ordered[len(ordered) // 2] + ordered[~(len(ordered) // 2)] + 1) // 2 if ordered else None
    )


def by_pattern(history: History) -> dict[str, list[int]]:
    return {
        name: [reaction for game in history.games for reaction in game.reactions.get(name, ())]
        for name in BY_NAME
    }


def recent_reactions(history: History) -> list[int]:
    games = [game for game in history.games if game.reactions][-RECENT_GAMES:]
    return [reaction for game in games for reaction in all_reactions(game.reactions)]


def matching_mean(reactions: list[int]) -> int | None:
    """The custom skill that is an even match for these reactions."""
    middle = median(reactions)
    return None if middle is None else min(max(middle, CUSTOM_MEANS[0]), CUSTOM_MEANS[-1])


def weakest_patterns(history: History) -> list[str]:
    known = {n: r for n, r in by_pattern(history).items() if len(r) >= ENOUGH_REACTIONS}
    slowest_first = sorted(known, key=lambda name: median(known[name]) or 0, reverse=True)
    return slowest_first[: WEAKEST if len(known) > WEAKEST else 1]


def report(totals: Totals, history: History) -> Json:
    overall = totals.overall()
    skills = {**OPTIONS["skill"].choices, CUSTOM_SKILL: "Custom"}
    reactions = by_pattern(history)
    medians = (median(all_reactions(game.reactions)) for game in history.games)
    return {
        "games": overall.game_count,
        "results": [
            {"skill": label, "wins": overall.wins.get(name, 0), "games": overall.games.get(name, 0)}
            for name, label in skills.items()
            if name in SKILLS or name in overall.games
        ],
        "slaps": {kind: overall.slaps.get(kind, 0) for kind in ("won", "lost", "missed", "wrong")},
        "patterns": [
            {
                **pattern_card(pattern),
                "median": median(reactions[name]),
                "best": overall.best_ms[name],
            }
            for name, pattern in BY_NAME.items()
            if name in overall.best_ms
        ],
        "recentMedian": median(recent_reactions(history)),
        "trend": list(filter(None, medians))[-CHARTED_GAMES:],
        "skills": NAMED_SKILLS,
    }
