"""Loading, failing to load, going offline and being updated."""

import hashlib
import re
import shutil
import threading
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tools.environment import SITE
from tools.site import BUDGETS, check_budgets

from .table import DOUBLE, IPHONE, PHONE, QUICK_WIN


def asset(prefix):
    [file] = SITE.glob(f"assets/{prefix}-*")
    return f"assets/{file.name}"


def wait_for_offline_copy(table):
    table.wait(1500).page.evaluate("""async () => {
      await navigator.serviceWorker.ready;
      if (!navigator.serviceWorker.controller) {
        await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      }
    }""")


def test_the_table_and_rules_come_first_and_an_early_tap_is_played(visit, host):
    gate = host.gates[asset("python")] = threading.Event()
    table = visit(DOUBLE, until="loading", size=PHONE, touch=True)
    expect(table.find(".loading")).to_contain_text("Slap a double or sandwich")
    expect(table.find("progress")).to_have_attribute("value", re.compile(r"^0\.1"))
    table.button("Rules").tap()
    table.button("Close").tap()
    table.button("Play card").tap()
    gate.set()
    assert table.reaches("ready")["fan"] == ["7s"]


def test_no_dialog_chart_or_stats_code_is_needed_to_play(visit, host):
    for name in ("dialogs", "uPlot.esm", "ZzFX", "four-colour"):
        host.gates[asset(name)] = threading.Event()
    assert visit(DOUBLE).until_pile(2).press("s")["hands"] == [5, 3]


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("python", lambda body: None, "is missing (HTTP 404)"),
        ("python", lambda body: body[:900_000], "cut short or damaged"),
        ("stdlib", lambda body: b"<html>Not found</html>", "cut short or damaged"),
        ("engine", lambda body: b"", "cut short or damaged"),
        ("pyodide", lambda body: None, "pyodide-"),
    ],
)
def test_a_missing_or_truncated_runtime_gives_the_cause_and_a_retry(
    visit, host, complaints, name, spoil, cause
):
    host.overrides[asset(name)] = spoil(host.read(asset(name)))
    table = visit(until="failed")
    expect(table.find(".halt")).to_contain_text(cause)
    host.overrides.clear()
    table.button("Try again").click()
    table.reaches("ready")
    complaints[:] = [text for text in complaints if "404" not in text]


def test_a_download_that_stalls_is_not_an_endless_wait(visit, host):
    host.gates[asset("python")] = threading.Event()
    table = visit(until="loading")
    expect(table.find("progress")).to_have_attribute("value", re.compile(r"^0\.1"))
    expect(table.wait(31_000).reaches("failed").find(".halt")).to_contain_text("stopped arriving")


def test_it_starts_with_the_runtime_served_as_plain_text(visit, host):
    host.types[".xz"] = "text/plain"
    assert visit()["hands"] == [26, 26]


def test_without_webassembly_it_says_so(visit):
    table = visit(script="delete window.WebAssembly", until="failed")
    expect(table.find(".halt")).to_contain_text("WebAssembly, which is switched off")


def test_it_plays_and_restores_under_an_iphone_user_agent(visit):
    table = visit(DOUBLE, user_agent=IPHONE, size=PHONE, touch=True).until_pile(2)
    table.button("SLAP!").tap()
    assert table.reload()["hands"] == [5, 3]


def test_the_sites_page_opened_from_disk_goes_to_the_single_file(visit):
    table = visit(DOUBLE, url=(SITE / "index.html").as_uri())
    assert (table["hands"], "/ers.html?seed=1" in table.page.url) == ([4, 4], True)


@pytest.mark.parametrize("page", ["", "ers.html"])
def test_each_form_has_a_strict_policy_and_its_notices(visit, host, complaints, page):
    table = visit(url=host.url + page).open("Settings").unfold("Licences")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Adrian Kennard",
        "CC BY 3.0",
        "Open Font License",
    ):
        expect(table.dialog).to_contain_text(words)
    table.page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))"
    )
    assert table.page.evaluate("window.ran") is None
    assert "Content Security Policy" in complaints.pop()


def test_the_hosted_page_offers_the_single_file(visit):
    table = visit().open("Settings")
    with table.page.expect_download() as download:
        table.dialog.get_by_role("link", name="Download ers.html").click()
    assert download.value.path().read_bytes() == (SITE / "ers.html").read_bytes()


def test_after_one_visit_it_can_be_installed_and_all_of_it_works_offline(visit, host):
    table = visit(installs=True)
    wait_for_offline_copy(table)
    devtools = table.page.context.new_cdp_session(table.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    devtools.send("Network.clearBrowserCache")
    table.page.context.set_offline(True)
    host.served.clear()
    table = visit(QUICK_WIN, beside=table).finish()
    expect(table.find(".chart canvas")).to_be_visible()
    for name in ("Stats", "Practice"):
        table.close().open(name)
    assert {name for name, _ in host.served} <= {"sw.js"}


def test_the_build_fails_above_a_byte_budget():
    with pytest.raises(SystemExit, match="Over budget: until it is playable"):
        check_budgets({"until it is playable": BUDGETS["until it is playable"] + 1})


def digest(text):
    return b64encode(hashlib.sha256(text.encode()).digest()).decode()


@pytest.fixture
def next_release(tmp_path):
    """The site with every script and the engine under new names, and Python unchanged."""
    site = shutil.copytree(SITE, tmp_path / "site")
    names = [
        file.name
        for file in site.glob("assets/*")
        if not file.name.startswith(("python", "stdlib", "pyodide"))
    ]
    for name in names:
        (site / "assets" / name).rename(site / "assets" / f"v2{name}")
    for file in (site / "index.html", site / "sw.js", *site.glob("assets/*.js")):
        text = old = file.read_text(encoding="utf-8")
        for name in names:
            text = text.replace(name, f"v2{name}")
        if file.name == "index.html":
            scripts = [
                re.search('<script type="module">(.*)</script>', t, re.S)[1] for t in (old, text)
            ]
            text = text.replace(*map(digest, scripts)).replace("<title>", "<title>v2 ")
            pages = digest(old), digest(text)
        elif file.name == "sw.js":
            text = text.replace(*pages).replace('revision:"', 'revision:"2')
        file.write_text(text, encoding="utf-8", newline="")
    return site


def test_a_cached_page_whose_files_are_gone_moves_to_the_new_release(
    visit, host, next_release, complaints
):
    table = visit(DOUBLE).until_pile(2)
    old_page = host.read("index.html").decode()
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    host.folder = next_release
    table.page.route(
        "**/?seed*", lambda route: route.fulfill(body=old_page, content_type="text/html"), times=1
    )
    table.page.reload(wait_until="commit")
    expect(table.page).to_have_title(re.compile("^v2"))
    assert table.reaches("ready")["fan"] == ["7s", "7h"]
    complaints[:] = [text for text in complaints if "404" not in text]


def test_an_update_waits_for_the_next_visit_and_keeps_the_unchanged_runtime(
    visit, host, next_release
):
    table = visit(DOUBLE, installs=True).until_pile(2).press("p")
    wait_for_offline_copy(table)
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    host.folder = next_release
    host.served.clear()
    table.page.evaluate("""async () => {
      const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    }""")
    table.open("Rules").close()
    assert (table.page.title(), table["pile"]) == ("Egyptian Rat Screw", 2)
    assert (table.reload().page.title(), table["pile"]) == ("v2 Egyptian Rat Screw", 2)
    assert not [name for name, _ in host.served if re.match("assets/(python|stdlib|pyodide)", name)]
