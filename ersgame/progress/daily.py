"""The daily deal: the same seed and rules for everyone on a date."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from ..errors import InputError, quote
from ..options import DEFAULTS, Values
from ..storage.saves import DATE
from ..storage.schema import LARGEST

#: The pattern added to Classic, from Monday to Sunday.
_WEEK = ("", "marriage", "top-bottom", "tens", "divorce", "flush", "hoagie")
_CARD_LIMIT = 300  # a few minutes


def parse_date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(DATE, text.strip()):
            return date.fromisoformat(text.strip())
    raise InputError(f"daily cannot be {quote(text)}: use a date such as 2027-01-31.")


def daily_deal(text: str) -> tuple[str, int, Values]:
    """The date, its seed and all of its settings."""
    day = parse_date(text)
    extra = _WEEK[day.weekday()]
    values = DEFAULTS | {"limit": str(_CARD_LIMIT)} | ({extra: "on"} if extra else {})
    return day.isoformat(), int(day.isoformat().replace("-", "")), values


@dataclass
class DailyResult:
    date: str
    won: bool
    slaps_won: int
    slap_chances: int
    best_ms: int | None
    #: Days in a row up to this one. Kept here so that old results can be dropped.
    streak: int = 1

    def __post_init__(self) -> None:
        self.day = parse_date(self.date).toordinal()

    def to_share(self) -> str:
        parts = [
            "🏆 Won" if self.won else "🐀 Lost",
            f"✋ {self.slaps_won}/{self.slap_chances} slaps",
        ]
        if self.best_ms:
            parts.append(f"⚡ {self.best_ms} ms")
        parts.append(f"🔥 {self.streak}-day streak")
        return f"Egyptian Rat Screw, daily deal {self.date}\n{' · '.join(parts)}"


def with_streaks(results: list[DailyResult]) -> list[DailyResult]:
    """In order of date, with only the first result given for each."""
    by_day: dict[int, DailyResult] = {}
    for result in sorted(results, key=lambda result: result.day):
        first = by_day.setdefault(result.day, result)
        before = by_day.get(result.day - 1)
        first.streak = max(
            first.streak, result.streak, min(before.streak + 1, LARGEST) if before else 1
        )
    return list(by_day.values())


def current_streak(results: list[DailyResult], today: str) -> int:
    """A streak lives until a whole day has been missed."""
    day = parse_date(today).toordinal()
    return next((r.streak for r in reversed(results) if day - 1 <= r.day <= day), 0)
