"""A walk through every dialog, empty and full."""

from playwright.sync_api import expect

from tools.bench.browser import filling_storage
from tools.bench.veteran import veteran_storage

from .table import DOUBLE


def each_dialog(visit, **options):
    """Yields a name and the table, with each dialog open in turn."""
    table = visit(**options)
    yield "empty stats", table.open("Stats")
    yield "empty practice", table.close().open("Practice")

    no_clipboard = "; navigator.clipboard.writeText = () => Promise.reject()"
    table = visit(
        f"{DOUBLE}&limit=5", script=filling_storage(veteran_storage(100)) + no_clipboard, **options
    )
    yield "rules", table.open("Rules")
    yield "house rules", table.unfold("More house rules")
    yield "settings", table.close().open("Settings").unfold("Keys").unfold("Licences")
    yield "share", table.close().open("Share")
    expect(table.close().open("Stats").find(".chart canvas")).to_be_visible()
    yield "stats", table
    table.button("Reset stats").click()
    yield "reset", table
    table.close().field("Computer skill").select_option("custom", force=True)
    expect(table.button("Match me")).to_be_visible()
    yield "custom skill", table

    table.close().until_pile(2).wait(300).press("s").finish()
    expect(table.find(".chart canvas")).to_be_visible()
    yield "review", table
    table.dialog.get_by_role("button", name="Closest race").click()
    yield "replay", table.wait(2000)

    yield "practice", table.close().open("Practice").unfold("Choose patterns")
    table.button("Start drill").click()
    yield "drill result", table.wait(64_000).await_result()
