"""What is on the table: a game, or (in progress/drill.py) a drill in its place."""

from typing import Protocol

from ..match import PLAYER
from ..patterns import BY_NAME
from ..storage.saves import Save
from .clock import Clock
from .cues import cue
from .json_types import Json
from .menu import pattern_card
from .narration import narrate
from .view import table_view


class Timeline(Protocol):
    """Takes inputs in game time. See Match for what each one means."""

    now: int
    shown_at: int | None

    @property
    def due(self) -> int | None: ...
    def advance(self, to: int) -> None: ...
    def show(self, at: int) -> None: ...
    def play(self, at: int) -> None: ...
    def slap(self, at: int) -> None: ...
    def decline(self, at: int) -> None: ...
    def interrupt(self) -> None: ...


class Activity(Protocol):
    clock: Clock

    @property
    def timeline(self) -> Timeline: ...
    @property
    def over(self) -> bool: ...
    @property
    def needs_lead_in(self) -> bool: ...
    def take_cues(self) -> list[Json]: ...
    def view(self, now: int) -> Json: ...
    def legend(self) -> list[Json]: ...


class Sitting:
    """The player at a game."""

    def __init__(self, save: Save) -> None:
        self.save = save
        self.timeline = self.match = save.match
        self.game = save.match.game
        self.clock = Clock(save.clock)
        self._cues: list[Json] = [] if self.begun else [{"type": "deal", "seat": PLAYER}]
        self._news = "Your game is as you left it." if self.begun else "Win every card to win."
        self._bulletins = 0
        #: The save is out of date.
        self.changed = False
        self.saved = self.begun

    @property
    def begun(self) -> bool:
        return bool(self.game.cards_laid or self.game.burned)

    @property
    def over(self) -> bool:
        return self.game.outcome is not None

    @property
    def needs_lead_in(self) -> bool:
        return bool(self.game.pile) or not self.game.can_play(PLAYER)

    def take_cues(self) -> list[Json]:
        """Record and narrate the events since the last call."""
        events, self.game.events = self.game.events, []
        self.changed |= bool(events)
        for event in events:
            self.save.record.note(event, self.game)
        if told := narrate(events, self.match):
            self._news = told
            self._bulletins += 1
        cues, self._cues = self._cues, []
        return cues + [each for event in events if (each := cue(event, self.match))]

    def skip_to_result(self) -> None:
        def keep_record() -> None:
            for event in self.game.events:
                self.save.record.note(event, self.game)
            self.game.events.clear()

        self.match.decline(self.match.now)
        self.match.play_out(keep_record)
        self._news, self.changed = "Skipped to the result.", True

    def view(self, now: int) -> Json:
        view = table_view(self.match, now)
        news = self._news
        if self.clock.phase != "playing" and self.game.pile and not self.over:
            news = "The pile is face down."  # the news may name its top card
        elif self.match.awaiting_call and not self._bulletins:
            news += f" {view['pile']['label']}."
        return {"mode": "game", "news": news, "bulletin": self._bulletins, **view}

    def legend(self) -> list[Json]:
        return [
            pattern_card(pattern)
            for pattern in BY_NAME.values()
            if pattern in self.game.rules.patterns
        ]
