"""How quickly the page answers: inputs in play, then dialogs and a backup import."""

from functools import partial
from statistics import median

from playwright.sync_api import Page, Playwright

from ersgame.progress.backup import export_backup
from ersgame.storage.store import Store

from .browser import SINGLE_FILE_URL, filling_storage, game_page, script
from .report import Report, percentile
from .veteran import late_party_game, veteran_storage

INPUTS_A_RUN = 100
TARGET_MS = 4
FIRST_TAP_MS = 200  # a quick reaction to the table being ready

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
  document.querySelector("#backup-file").files = files.files;
}"""


def measure(playwright: Playwright, report: Report, runs: int) -> None:
    heaviest = veteran_storage(10_000) | late_party_game()
    classic = partial(game_page, playwright, "seed=1")
    late_party = partial(game_page, playwright, "", filling_storage(heaviest))
    for name, open_game, slowdown in (
        ("Classic", classic, 1),
        ("Classic, ers.html", partial(classic, url=SINGLE_FILE_URL), 1),
        ("heaviest", late_party, 1),
        ("Classic, CPU slowed 4x", classic, 4),
        ("heaviest, CPU slowed 4x", late_party, 4),
    ):
        handled, drawn = [], []
        for _ in range(runs):
            with open_game() as page:
                times = _time_inputs(page, INPUTS_A_RUN, slowdown)
            handled += times["handled"]
            drawn += times["drawn"]
        worst, target = percentile(handled, 0.99), TARGET_MS * slowdown
        result = f"median {median(handled):.1f} ms, p99 {worst:.1f} ms of {len(handled)}"
        report.row(f"Input handled, {name}", result, f"p99 {target} ms", worst < target)
        result = f"median {median(drawn):.0f} ms, p99 {percentile(drawn, 0.99):.0f} ms"
        report.row("  until the next frame has drawn it", result)

    first_cards = []
    for _ in range(runs):
        with classic(settle_ms=FIRST_TAP_MS) as page:
            first_cards += _time_inputs(page, 1)["handled"]
    result = f"median {median(first_cards):.1f} ms, worst {max(first_cards):.1f} ms"
    report.row("The first card, tapped as soon as it can be", result)

    backup = export_backup(Store(heaviest.copy()))
    timings = []
    for _ in range(runs):
        with late_party() as page:
            timings.append(_time_dialogs(page, backup))
    for name in timings[0]:
        report.row(name, f"{median(timing[name] for timing in timings):.0f} ms")


def _time_inputs(page: Page, inputs: int, slowdown: int = 1) -> dict[str, list[float]]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    times: dict[str, list[float]] = page.evaluate(script("autoplayer.js"), {"inputs": inputs})
    return times


def _time_dialogs(page: Page, backup: str) -> dict[str, float]:
    """Each for the first time in the page, which is the slowest."""

    def until_drawn(trigger: str, result: str, event: str = "click") -> float:
        return float(page.evaluate(_TIME_UNTIL_DRAWN, [trigger, event, result]))

    times = {"Opening Stats, with its chart": until_drawn("#stats", ".chart canvas")}
    page.keyboard.press("Escape")
    until_drawn("#settings", "#backup-file")
    page.evaluate(_CHOOSE_BACKUP, backup)
    times["Importing a backup"] = until_drawn("#backup-file", ".notice", "change")
    page.keyboard.press("Escape")
    times["Opening Rules"] = until_drawn("#rules", ".presets")
    page.get_by_text("More house rules").click()
    page.get_by_label("Card limit").select_option("150")
    page.keyboard.press("Escape")
    while not page.locator(".moment").count():
        page.keyboard.press("Space")
        page.wait_for_timeout(300)
    times["Opening a replay"] = until_drawn(".moment", ".replay .card")
    page.keyboard.press("Escape")
    page.wait_for_timeout(500)
    times["Dealing a new game"] = until_drawn("#new-game", '[data-pile][data-cards="0"]')
    return times
