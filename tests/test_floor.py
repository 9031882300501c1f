"""The oldest browsers that the docs name have all that the page uses."""

import re
import subprocess

from tools.environment import ROOT, WEB


def too_new(*paths):
    command = ["node", WEB / "build/floor.js", *paths]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.returncode == bool(checked.stderr)
    return checked.stderr.splitlines()


def test_the_styles_and_scripts_keep_to_the_floor():
    assert too_new(WEB / "src", WEB / "styles", WEB / "worker") == []


def test_the_check_finds_each_kind_of_new_feature(tmp_path):
    (tmp_path / "new.css").write_text(
        "a:has(b) { field-sizing: content; width: round(1lh, 1px); grid-template-rows: subgrid }"
        "@starting-style { a { & b { inset: 0 } } }"
    )
    (tmp_path / "new.js").write_text(
        "requestIdleCallback(() => Object.groupBy([].toSorted().at(0)));"
        "document.body.showPopover(); AbortSignal.any([AbortSignal.timeout(1)]);"
    )
    assert {re.search(r"new\.\w+: (.*) is not in", line)[1] for line in too_new(tmp_path)} == {
        *(":has", "field-sizing", "field-sizing: content", "round()", "lh", "@starting-style"),
        *("grid-template-rows: subgrid", "requestIdleCallback", "Object.groupBy", ".toSorted"),
        *(".showPopover", "AbortSignal.any"),
    }


def test_the_docs_name_the_floor_that_is_checked():
    floor = re.search(r"FLOOR = \{(.*?)\}", (WEB / "build/bundle.js").read_text("utf-8"))[1]
    docs = (ROOT / "docs/hosting.md").read_text("utf-8")
    for browser, version in re.findall(r'(\w+): "(.*?)"', floor):
        assert f"{browser.title()} {version}" in docs
