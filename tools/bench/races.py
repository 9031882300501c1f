"""Slap races in real time, with real touches and a page that stalls across the finish."""

import re
import time
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page, Playwright

from .browser import game_page, script
from .report import Report, percentile

STALLED_RACES = 200
CALM_RACES = 120
FRAME_MS = 1000 / 60
_RACES_A_GAME = 40

# Each lead meets its match, and piles go under in pairs, so every pile is a race.
_HAND = "23456789T" * 6
_GAME = f"decks=3&skill=600&speed=fast&deal={_HAND}/{_HAND}"


class _Racer:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        box = page.locator("#slap").bounding_box()
        assert box
        self._finger = {"x": box["x"] + 60, "y": box["y"] + 60}
        self._epoch_ms: float = page.evaluate("performance.timeOrigin")
        sent = time.time() * 1000 - self._epoch_ms
        self._touch(sent)  # the browser's two clocks differ a little, and this shows by how much
        self._epoch_ms += sent - page.evaluate("race.touched")

    def _touch(self, at: float) -> None:
        moment = (self._epoch_ms + at) / 1000
        time.sleep(max(0, moment - time.time()))
        for kind, fingers in (("touchStart", [self._finger]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": fingers, "timestamp": moment}
            self._devtools.send("Input.dispatchTouchEvent", touch)

    def race(self, margin: float | None, stall: tuple[float, float] = (0, 0)) -> dict[str, Any]:
        """Touches `margin` ms after the computer's slap is due, or not at all."""
        due = self.page.evaluate("(stall) => race.next(stall)", list(stall))
        if margin is not None:
            self._touch(due + margin)
        return {"due": due, **self.page.evaluate("race.result")}


def _racers(playwright: Playwright, races: int) -> Iterator[_Racer]:
    for game in range(races // _RACES_A_GAME):
        with game_page(playwright, f"seed={game}&{_GAME}", script("race_watcher.js")) as page:
            yield from [_Racer(page)] * _RACES_A_GAME


def measure(playwright: Playwright, report: Report, _runs: int) -> None:
    random = Random(0)
    misjudged, errors = 0, []
    for number, racer in enumerate(_racers(playwright, STALLED_RACES)):
        margin = random.uniform(5, 50) * (-1) ** number
        stall, share = random.uniform(0, 300), random.random()
        result = racer.race(margin, (stall * share, stall * (1 - share)))
        misjudged += (result["seat"] == 0) != (margin < 0)
        if reported := re.match(r"You (\d+) ms", result["detail"]):
            errors.append(abs(int(reported[1]) - (result["due"] + margin - result["cardDrawn"])))
    report.row(
        "Races misjudged across a stall", f"{misjudged} of {STALLED_RACES}", "0", not misjudged
    )
    figures = f"median {median(errors):.1f} ms, worst {max(errors):.1f} ms of {len(errors)}"
    report.row(
        "Reported reaction against the injected one", figures, "one frame", max(errors) <= FRAME_MS
    )

    results = [racer.race(None) for racer in _racers(playwright, CALM_RACES)]
    delays = [result["drawn"] - result["due"] for result in results]
    worst = percentile(delays, 0.99)
    figures = f"median {median(delays):.0f} ms, p99 {worst:.0f} ms of {len(delays)}"
    report.row("A computer's slap shown after it is due", figures, "p99 50 ms", worst <= 50)
