"""Computers playing each other on the real engine, without waiting."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from .deal import deal
from .events import Offered
from .game import Game
from .match.match import Match
from .match.seats import Computer
from .rng import MAX_SEED
from .settings import Settings
from .skills import skill_from

BATCH = 50

#: Counts by (what, seat). Those of the whole table have the seat None.
Tally = Counter[tuple[str, int | None]]


@dataclass(frozen=True)
class Simulation:
    """Game n is dealt from `seed + n`, so the result does not depend on how the work is shared."""

    values: dict[str, str]
    #: Each seat's skill: a name, or a mean reaction in milliseconds.
    seats: list[str]
    seed: int
    deal_text: str = ""

    def play(self, games: range) -> Tally:
        rules = Settings(self.values)
        seats = [Computer(skill_from(skill), rules.pace_ms) for skill in self.seats]
        tally = Tally()
        for number in games:
            seed = (self.seed + number) & MAX_SEED
            game = Game(rules, deal(rules, seed, self.deal_text))
            Match(game, seats, seed).play_out()
            _count(game, tally)
        return tally

    def run(
        self, games: int, jobs: int = 0, on_progress: Callable[[int], object] = lambda _: None
    ) -> dict[str, Any]:
        """Totals over `games` games, played on `jobs` cores or on all of them."""
        total = Tally()
        for tally in self._batches(games, jobs or os.cpu_count() or 1):
            total += tally
            on_progress(tally["games", None])
        table = {
            what: total[what, None] for what in ("games", "cards", "piles", "stopped_at_limit")
        }
        seats = [_seat_report(total, seat, skill) for seat, skill in enumerate(self.seats)]
        return {**table, "seed": self.seed, "seats": seats}

    def _batches(self, games: int, jobs: int) -> Iterator[Tally]:
        batches = (range(first, min(first + BATCH, games)) for first in range(0, games, BATCH))
        if jobs == 1 or games <= BATCH:
            yield from map(self.play, batches)
            return
        import signal  # noqa: PLC0415
        from multiprocessing import Pool  # noqa: PLC0415 (Pyodide has none)

        # Ctrl+C is the parent's to handle, or every worker prints a traceback.
        with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap_unordered(self.play, batches)


def _count(game: Game, tally: Tally) -> None:
    assert game.outcome
    tally["games", None] += 1
    tally["cards", None] += game.cards_laid
    tally["piles", None] += game.piles_taken
    tally["stopped_at_limit", None] += game.outcome.reason == "limit"
    for seat in game.outcome.winners:
        tally["wins", seat] += 1
    offers = [event for event in game.events if type(event) is Offered]
    for seat in game.seats:
        reactions = [offer.reaction_ms for offer in offers if offer.seat == seat]
        tally["chances", seat] += len(reactions)
        tally["missed", seat] += reactions.count(None)
        tally["reaction_ms", seat] += sum(filter(None, reactions))


def _seat_report(total: Tally, seat: int, skill: str) -> dict[str, Any]:
    slaps = total["chances", seat] - total["missed", seat]
    return {
        "skill": int(skill) if skill.isdigit() else skill,
        **{what: total[what, seat] for what in ("wins", "chances", "missed")},
        "mean_reaction_ms": round(total["reaction_ms", seat] / slaps, 1) if slaps else None,
    }
