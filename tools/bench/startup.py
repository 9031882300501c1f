"""Time to a playable table, against the stock Pyodide recipe."""

from collections import defaultdict
from functools import partial
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from ..environment import SITE
from ..site import BUDGETS
from ..static_host import Link, StaticHost
from ..stock_pyodide import stock_files
from .browser import SETTLE_MS, SINGLE_FILE_URL, new_profile, script
from .report import Report


def visit(context: BrowserContext, host: StaticHost, url: str) -> tuple[float, list[int]]:
    """Seconds until it is playable, and the size of each file that it fetched by then."""
    page = context.new_page()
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
    page.keyboard.press("n")  # or the next visit would resume this game, after a lead-in
    page.wait_for_timeout(SETTLE_MS)
    page.close()
    return playable / 1000, sizes


def measure(playwright: Playwright, report: Report, runs: int) -> None:
    seconds: dict[tuple[str, str], list[float]] = defaultdict(list)
    sizes: dict[tuple[str, str], list[int]] = {}
    with StaticHost(SITE) as host:
        wheel = next(SITE.glob("*.whl")).name
        baseline = script("baseline.html").replace("{wheel}", wheel)
        host.overrides = {**stock_files(), "baseline.html": baseline.encode()}
        pages = {"stock": host.url + "baseline.html", "ours": host.url}

        def record(context: BrowserContext, kind: str, who: str, url: str) -> None:
            time, sizes[kind, who] = visit(context, host, url)
            seconds[kind, who].append(time)

        new_visitor = partial(new_profile, playwright, script("playable.js"))
        with new_visitor() as context:  # the host compresses each file once
            for url in pages.values():
                visit(context, host, url)
        for _ in range(runs):
            for who, url in pages.items():
                with new_visitor() as context:
                    record(context, "first", who, url)
                    record(context, "repeat", who, url)
                host.link = Link(10e6, 0.040)
                with new_visitor() as context:
                    record(context, "slow", who, url)
                host.link = None
            with new_visitor() as context:
                record(context, "file", "ours", SINGLE_FILE_URL)

    for name, kind, against, target in (
        ("First visit, 10 Mbit/s and 40 ms", "slow", "slow", 2.0),
        ("First visit, loopback", "first", "first", 2.5),
        ("Repeat visit", "repeat", "repeat", 4.0),
        ("dist/ers.html", "file", "first", 2.5),
    ):
        ours, stock = median(seconds[kind, "ours"]), median(seconds[against, "stock"])
        result = f"{ours:.2f} s against {stock:.2f} s: {stock / ours:.2f}x"
        report.row(name, result, f"{target}x", stock / ours >= target)
    waited = len(sizes["repeat", "ours"])
    report.row("Requests that a repeat visit waits for", str(waited), "0", not waited)
    ours, stock = (sum(sizes["first", who]) for who in ("ours", "stock"))
    result = f"{ours / 1e6:.2f} MB against {stock / 1e6:.2f} MB"
    report.row("Bytes until playable", result, "4.1 MB", ours <= BUDGETS["until it is playable"])
    page = sizes["first", "ours"][0]
    report.row("Bytes until the table is drawn", f"{page / 1e3:.0f} KB", "60 KB", page <= 60_000)
