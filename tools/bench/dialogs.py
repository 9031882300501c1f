"""How quickly dialogs open, a backup is imported and a game is dealt, with the heaviest storage."""

from statistics import median

from playwright.sync_api import Page, Playwright

from .browser import filling_storage, game_page, open_game, script
from .report import Report
from .responding import heaviest_storage

TARGETS_MS = {"Opening Your games": 100}

_TIME_UNTIL_DRAWN = """async ([trigger, event, result]) => {
  const start = performance.now();
  document.querySelector(trigger).dispatchEvent(new Event(event, {bubbles: true}));
  do await new Promise(requestAnimationFrame); while (!document.querySelector(result));
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""

_CHOOSE_BACKUP = """(text) => {
  const files = new DataTransfer();
  files.items.add(new File([text], "backup.json"));
  document.querySelector("input[type=file]").files = files.files;
}"""


def measure(playwright: Playwright, report: Report, runs: int) -> None:
    timings = []
    with game_page(playwright, "", filling_storage(heaviest_storage())) as page:
        for run in range(runs):
            if run:
                page.evaluate("localStorage.clear()")  # the next page fills it again
                open_game(page, "")
            timings.append(_time_dialogs(page))
        open_game(page, "seed=1&limit=150")
        page.evaluate(script("autoplayer.js"), {"inputs": 1000})
        page.reload()
        page.wait_for_selector("#moment-0")
        replay = _until_drawn(page, "#moment-0", ".replay .card")
    for name in timings[0]:
        took, target = median(timing[name] for timing in timings), TARGETS_MS.get(name)
        report.row(
            name, f"{took:.0f} ms", f"{target} ms" if target else "", took <= (target or took)
        )
    report.row("Opening a replay", f"{replay:.0f} ms")


def _until_drawn(page: Page, trigger: str, result: str, event: str = "click") -> float:
    return float(page.evaluate(_TIME_UNTIL_DRAWN, [trigger, event, result]))


def _time_dialogs(page: Page) -> dict[str, float]:
    """Each for the first time in the page, which is the slowest. The first loads their code."""
    times = {}
    for name, button, result in (
        ("Opening Your games", "#your-games", "#dialog[open]"),
        ("Opening Stats, with its chart", "#stats", ".chart canvas"),
        ("Opening Rules", "#rules", "#dialog[open]"),
        ("Opening the ways to play", "#ways", "#dialog[open]"),
    ):
        times[name] = _until_drawn(page, button, result)
        page.keyboard.press("Escape")
    _until_drawn(page, "#settings", "#dialog[open]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export backup").click()
    page.evaluate(_CHOOSE_BACKUP, download.value.path().read_text(encoding="utf-8"))
    imported = ".notice[data-topic=import]"
    times["Importing a backup"] = _until_drawn(page, "input[type=file]", imported, "change")
    page.keyboard.press("Escape")
    times["Dealing a new game"] = _until_drawn(page, "#new-game", '[data-pile][data-cards="0"]')
    return times
