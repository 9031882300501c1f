"""The time limit on a person's turn."""

from ..table import Table


class Countdown:
    def __init__(self, table: Table) -> None:
        self._table = table
        #: How much of the limit had gone when it last stopped.
        self.used = 0
        #: When it runs out. None while it is stopped.
        self.ends: int | None = None

    def start(self, now: int) -> int | None:
        """It waits for the first card, and while the pile can be slapped."""
        table = self._table
        if table.rules.time_limit_ms and table.cards_laid and not table.patterns:
            self.ends = now + self.left(now)
        return self.ends

    def stop(self, now: int) -> None:
        if self.ends is not None:
            self.used, self.ends = self._table.rules.time_limit_ms - self.left(now), None

    def reset(self) -> None:
        self.used, self.ends = 0, None

    def left(self, now: int) -> int:
        if self.ends is None:
            return self._table.rules.time_limit_ms - self.used
        return max(0, self.ends - now)
