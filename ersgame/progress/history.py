"""Recent games, drills and daily deals. The totals are exact; this keeps only the latest."""

from dataclasses import dataclass, field
from typing import TypeVar

from ..match import PLAYER
from ..patterns import BY_NAME
from ..skills import SKILLS
from ..storage.saves import Save
from ..storage.schema import require
from ..storage.store import Store
from ..storage.totals import Ledger, Totals
from .daily import DailyResult, with_streaks

KEY = "history"
CUSTOM_SKILL = "custom"
MOST_GAMES = 100
MOST_REACTIONS = 6000
MOST_DRILLS = 30
MOST_DAILIES = 60


@dataclass
class PastGame:
    id: str
    ended_at: int
    #: By pattern.
    reactions: dict[str, list[int]]

    def __post_init__(self) -> None:
        require(self.reactions.keys() <= BY_NAME.keys(), "it has an unknown pattern")


@dataclass
class PastDrill:
    id: str
    ended_at: int
    score: int


Past = TypeVar("Past", PastGame, PastDrill)


def all_reactions(reactions: dict[str, list[int]]) -> list[int]:
    return [reaction for of_pattern in reactions.values() for reaction in of_pattern]


@dataclass
class History:
    """Oldest first."""

    games: list[PastGame] = field(default_factory=list)
    drills: list[PastDrill] = field(default_factory=list)
    best_drill: int = 0
    dailies: list[DailyResult] = field(default_factory=list)

    @classmethod
    def read(cls, store: Store) -> "History":
        return store.read(KEY, cls, "The file of your recent games") or cls()

    def write(self, store: Store) -> None:
        del self.games[:-MOST_GAMES]
        reactions = sum(len(all_reactions(game.reactions)) for game in self.games)
        while reactions > MOST_REACTIONS:
            reactions -= len(all_reactions(self.games.pop(0).reactions))
        del self.drills[:-MOST_DRILLS]
        self.dailies = with_streaks(self.dailies)[-MOST_DAILIES:]
        store.write(KEY, self)

    def merge(self, other: "History") -> None:
        self.games = _union(self.games, other.games)
        self.drills = _union(self.drills, other.drills)
        self.best_drill = max(self.best_drill, other.best_drill)
        self.dailies += other.dailies

    def daily_on(self, date: str) -> DailyResult | None:
        return next((result for result in self.dailies if result.date == date), None)


def _union(mine: list[Past], theirs: list[Past]) -> list[Past]:
    return sorted(
        {past.id: past for past in mine + theirs}.values(), key=lambda past: past.ended_at
    )


def count_game(store: Store, save: Save) -> None:
    """Add a finished game to the stats, once, and remove its save."""
    totals = Totals.read(store)
    if store.left_alone:
        return  # the save stays, for the newer release to count
    if save.id not in totals.counted:
        game, record = save.match.game, save.record
        assert game.outcome
        won = PLAYER in game.outcome.winners
        skill = game.rules.values["skill"]
        skill = skill if skill in SKILLS else CUSTOM_SKILL
        missed = max(0, record.offered - record.won - record.lost)
        slaps = {"won": record.won, "lost": record.lost, "missed": missed, "wrong": record.wrong}
        totals.count(save.id, Ledger({skill: 1}, {skill: int(won)}, slaps, record.best_ms))
        totals.write(store)

        history = History.read(store)
        history.games.append(PastGame(save.id, save.saved_at, record.reactions))
        if save.daily:
            best = min(record.best_ms.values(), default=None)
            history.dailies.append(DailyResult(save.daily, won, record.won, record.offered, best))
        history.write(store)
    store.remove(save.key)
