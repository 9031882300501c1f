"""All-time totals.

Each browser counts into a ledger of its own, and a backup brings other ledgers in beside it.
A ledger only grows, so merging keeps the fuller copy of each and never counts a game twice.
"""

import os
from dataclasses import dataclass, field

from ..patterns import BY_NAME
from .schema import LARGEST, require
from .store import Store

KEY = "stats"
REMEMBERED_GAMES = 500


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass
class Ledger:
    #: By the computers' skill.
    games: dict[str, int] = field(default_factory=dict)
    wins: dict[str, int] = field(default_factory=dict)
    #: Won, lost, missed and wrong.
    slaps: dict[str, int] = field(default_factory=dict)
    #: By pattern.
    best_ms: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for counts in (self.games, self.wins, self.slaps, self.best_ms):
            require(min(counts.values(), default=0) >= 0, "it has a negative count")
        for skill, wins in self.wins.items():
            require(wins <= self.games.get(skill, 0), "it has more wins than games")
        require(self.best_ms.keys() <= BY_NAME.keys(), "it has an unknown pattern")

    @property
    def game_count(self) -> int:
        return sum(self.games.values())

    def add(self, other: "Ledger") -> None:
        for mine, theirs in zip(
            (self.games, self.wins, self.slaps), (other.games, other.wins, other.slaps), strict=True
        ):
            for name, count in theirs.items():
                mine[name] = min(mine.get(name, 0) + count, LARGEST)
        for pattern, best in other.best_ms.items():
            self.best_ms[pattern] = min(best, self.best_ms.get(pattern, best))


@dataclass
class Totals:
    own_ledger: str = field(default_factory=new_id)
    ledgers: dict[str, Ledger] = field(default_factory=dict)
    #: The latest games counted, so that a copy of one in another tab or a backup is not.
    counted: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, store: Store) -> "Totals":
        return store.read(KEY, cls, "The file of your stats") or cls()

    def write(self, store: Store) -> None:
        del self.counted[:-REMEMBERED_GAMES]
        store.write(KEY, self)

    def count(self, game_id: str, game: Ledger) -> None:
        self.ledgers.setdefault(self.own_ledger, Ledger()).add(game)
        self.counted.append(game_id)

    def merge(self, other: "Totals") -> None:
        for name, ledger in other.ledgers.items():
            if ledger.game_count > self.ledgers.get(name, Ledger()).game_count:
                self.ledgers[name] = ledger
        known = set(self.counted)
        self.counted[:0] = [game_id for game_id in other.counted if game_id not in known]

    def overall(self) -> Ledger:
        overall = Ledger()
        for ledger in self.ledgers.values():
            overall.add(ledger)
        return overall
