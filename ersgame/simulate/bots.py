"""Other people's programs as players: what they are shown, and what is made of their answers."""

import sys
from collections.abc import Callable
from functools import partial
from inspect import unwrap
from numbers import Real
from pathlib import Path
from random import Random
from reprlib import repr as briefly
from typing import NamedTuple

from ..cards import Card
from ..errors import InputError
from ..table import Table

SLOWEST_MS = 60_000


class BotError(InputError):
    """A bot did not load, raised an error or returned nonsense."""


class View(NamedTuple):
    """What everyone at the table can see. It is a copy, so changing it changes nothing."""

    #: The face-up cards, top last. Under `blind=pile`, the top one alone.
    pile: list[Card]
    #: The names of the patterns that those cards show, easiest first.
    patterns: list[str]
    #: The size of each hand.
    counts: list[int]
    seat: int
    random: Random
    #: With the hidden and the burned cards.
    pile_size: int
    burned: int
    cards_laid: int
    last_to_play: int
    last_to_take: int | None
    challenger: int | None
    #: Each seat's wrong slaps on this pile, under the strikes rule.
    strikes: list[int]


React = Callable[[View], float | None]


def view_of(table: Table, seat: int, random: Random) -> View:
    pile = table.pile[-1:] if table.rules.blind_pile else table.pile.copy()
    return View(
        pile,
        [pattern.name for pattern in table.patterns if pattern.fewest_cards <= len(pile)],
        [len(hand) for hand in table.hands],
        seat,
        random,
        len(table.pile) + len(table.burned),
        len(table.burned),
        table.cards_laid,
        table.last_to_play,
        table.last_to_take,
        table.challenger,
        [table.strikes.count(each) for each in table.seats],
    )


class Bot:
    """A function, or the path of a file that defines `react`."""

    def __init__(self, source: React | str) -> None:
        self.react: React | None = None
        self.file: Path | None = None
        if isinstance(source, str):
            self.name, self.file = source, Path(source).absolute()
            if not self.file.is_file():
                raise BotError(f"There is no bot's file at {self.file}.")
            self.place = (str(self.file), 1)
        else:
            self.name, self.react = getattr(source, "__name__", type(source).__name__), source
            # Noted now, since a function loses its file's name on the way to a worker.
            self.place = _place_of(source)

    def loaded(self) -> "Bot":
        if not self.file:
            return self
        from runpy import run_path  # noqa: PLC0415 (slow to import)

        if str(self.file.parent) not in sys.path:
            sys.path.append(str(self.file.parent))  # it may import the files beside it
        try:
            react = run_path(str(self.file), run_name="ersgame_bot").get("react")
        except (Exception, SystemExit) as fault:
            raise BotError(f"{self._where(fault)}: the bot did not load: {_told(fault)}") from fault
        if not callable(react):
            raise BotError(f"{self._where()}: the bot needs a function `react(view)`.")
        return Bot(react)

    def ask(self, view: View, seed: int) -> int | None:
        assert self.react
        try:
            answer = self.react(view)
        except (Exception, SystemExit) as fault:
            raise BotError(
                f"{self._where(fault)}: the bot raised {_told(fault)} {_when(view, seed)}"
            ) from fault
        if answer is None:
            return None
        if isinstance(answer, Real) and not isinstance(answer, bool) and 0 <= answer <= SLOWEST_MS:
            return round(answer)
        raise BotError(
            f"{self._where()}: the bot returned {briefly(answer)} {_when(view, seed)}. "
            f"Return the milliseconds until it slaps, from 0 to {SLOWEST_MS}, or None."
        )

    def _where(self, fault: BaseException | None = None) -> str:
        """The last line that ran in the bot's own file, or else the start of its function."""
        from traceback import extract_tb  # noqa: PLC0415

        file, line = self.place
        running = _place_of(self.react)[0] if self.react else file
        for frame in extract_tb(fault.__traceback__) if fault else ():
            if frame.filename == running:
                line = frame.lineno or line
        if isinstance(fault, SyntaxError) and fault.filename == file:
            line = fault.lineno or line
        return f"{file}, line {line}"


def _place_of(react: Callable[..., object]) -> tuple[str, int]:
    if isinstance(react, partial):
        return _place_of(react.func)
    function = unwrap(react)
    if not hasattr(function, "__code__"):
        function = type(function).__call__
    code = getattr(function, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else (repr(react), 1)


def _told(fault: BaseException) -> str:
    return f"{type(fault).__name__}: {fault}" if str(fault) else type(fault).__name__


def _when(view: View, seed: int) -> str:
    return f"(seed {seed}, card {view.cards_laid})"
