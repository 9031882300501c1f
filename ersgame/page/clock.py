"""Game time, which stops in pauses, against the page's time, which does not."""

from typing import Literal

LEAD_IN_MS = 1000

Phase = Literal["paused", "lead-in", "playing"]


class Clock:
    """Starts paused."""

    def __init__(self, time: int = 0) -> None:
        self.phase: Phase = "paused"
        self.lead_in_ends = 0.0
        self._time = time
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def read(self, at: float) -> int:
        if self._running_since is None:
            return self._time
        return self._time + max(0, round(at - self._running_since))

    def was_running(self, at: float) -> bool:
        return self._running_since is not None and at >= self._running_since

    def page_time(self, time: int) -> float:
        assert self._running_since is not None
        return self._running_since + time - self._time

    def stop(self, time: int) -> None:
        self.phase, self._time, self._running_since = "paused", time, None

    def lead_in(self, at: float) -> None:
        self.phase, self.lead_in_ends = "lead-in", at + LEAD_IN_MS

    def reveal(self) -> None:
        """End the lead-in. Time starts again only once the pile is back on screen."""
        self.phase = "playing"

    def start(self, at: float) -> None:
        self.phase, self._running_since = "playing", at
