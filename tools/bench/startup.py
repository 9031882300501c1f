"""Time to a playable table, against the stock Pyodide recipe."""

from collections import defaultdict
from functools import partial
from statistics import median

from playwright.sync_api import BrowserContext, Page, Playwright

from ..environment import SITE
from ..site import BUDGETS
from ..static_host import Link, StaticHost
from ..stock_pyodide import stock_files
from .browser import SETTLE_MS, SINGLE_FILE_URL, filling_storage, new_profile, script
from .report import Report
from .responding import heaviest_storage

#: Each row's name, our kind of visit, the baseline's, and how many times as fast ours must be.
ROWS = (
    ("First visit, 10 Mbit/s and 40 ms", "broadband", "broadband", 4.0),
    ("First visit, 1.6 Mbit/s and 150 ms, CPU slowed 4x", "phone", "phone", 3.5),
    ("First visit, loopback", "first", "first", 4.0),
    ("Repeat visit", "repeat", "repeat", 5.0),
    ("dist/ers.html", "file", "first", 2.5),
)


def visit(page: Page, host: StaticHost, url: str) -> tuple[float, list[int]]:
    """Seconds until it is playable, and the size of each file that it fetched by then."""
    page.wait_for_timeout(500)
    host.served.clear()
    page.goto(url, wait_until="commit")
    playable = page.evaluate("playable")
    asked_for = page.evaluate(
        """(playable) => performance.getEntriesByType("resource")
             .filter((each) => each.responseEnd <= playable).map((each) => each.name)""",
        playable,
    )
    sizes = [
        size
        for name, size in host.served
        if name.endswith(".html") or any(each.endswith(name) for each in asked_for)
    ]
    return playable / 1000, sizes


def leave(page: Page) -> None:
    """As a player would who comes back later."""
    page.keyboard.press("n")  # or the next visit would resume this game, after a lead-in
    page.wait_for_timeout(SETTLE_MS)
    page.close()


def slowed_page(context: BrowserContext) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def measure(playwright: Playwright, report: Report, runs: int) -> None:
    seconds: dict[tuple[str, str], list[float]] = defaultdict(list)
    sizes: dict[tuple[str, str], list[int]] = {}
    new_visitor = partial(new_profile, playwright, script("playable.js"))
    with StaticHost(SITE) as host:
        wheel = next(SITE.glob("*.whl")).name
        baseline = script("baseline.html").replace("{wheel}", wheel)
        host.overrides = {**stock_files(), "baseline.html": baseline.encode()}
        urls = {"stock": host.url + "baseline.html", "ours": host.url}

        def record(page: Page, kind: str, who: str, link: Link | None = None) -> Page:
            host.link = link
            url = SINGLE_FILE_URL if kind == "file" else urls[who]
            time, sizes[kind, who] = visit(page, host, url)
            seconds[kind, who].append(time)
            return page

        with new_visitor() as context:  # the host compresses each file once
            for url in urls.values():
                visit(context.new_page(), host, url)
        for run in range(runs):
            for who in urls:
                with new_visitor() as context:
                    leave(record(context.new_page(), "first", who))
                    record(context.new_page(), "repeat", who)
                with new_visitor() as context:
                    record(context.new_page(), "broadband", who, Link(10e6, 0.040))
                if run % 3 == 0:  # it takes a minute, and the link leaves it little to vary
                    with new_visitor() as context:
                        record(slowed_page(context), "phone", who, Link(1.6e6, 0.150))
            with new_visitor() as context:
                record(context.new_page(), "file", "ours")

    for name, kind, against, target in ROWS:
        ours, stock = median(seconds[kind, "ours"]), median(seconds[against, "stock"])
        result = f"{ours:.2f} s against {stock:.2f} s: {stock / ours:.2f}x"
        result += f", of {len(seconds[kind, 'ours'])}"
        report.row(name, result, f"{target}x", stock / ours >= target)
    report_bytes(report, sizes)


def with_full_storage(playwright: Playwright, report: Report, runs: int) -> None:
    """A new deal on a repeat visit, which lists every stored game first."""
    with StaticHost(SITE) as host:
        for name, stored in (("nothing", {}), ("50 games and 10,000 results", heaviest_storage())):
            with new_profile(
                playwright, filling_storage(stored) + script("playable.js")
            ) as context:
                seconds = []
                for _ in range(1 + runs):
                    page = context.new_page()
                    seconds.append(visit(page, host, f"{host.url}?fresh=on")[0])
                    leave(page)
            report.row(f"Repeat visit, {name} stored", f"{median(seconds[1:]):.2f} s")


def report_bytes(report: Report, sizes: dict[tuple[str, str], list[int]]) -> None:
    waited = len(sizes["repeat", "ours"])
    report.row("Requests that a repeat visit waits for", str(waited), "0", not waited)
    ours, stock = (sum(sizes["first", who]) for who in ("ours", "stock"))
    budget = BUDGETS["until it is playable"]
    result = f"{ours / 1e6:.2f} MB against {stock / 1e6:.2f} MB"
    report.row("Bytes until playable", result, f"{budget / 1e6} MB", ours <= budget)
    page, budget = sizes["first", "ours"][0], BUDGETS["until the table is drawn"]
    result = f"{page / 1e3:.0f} KB"
    report.row("Bytes until the table is drawn", result, f"{budget / 1e3:.0f} KB", page <= budget)
