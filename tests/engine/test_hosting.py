"""`ersgame export` and `ersgame play`."""

import errno
import os
import socket
import stat
from pathlib import Path

import pytest

from ersgame.cli import main
from ersgame.hosting import EXPORT_LIST

pytestmark = pytest.mark.cpython_only

SINGLE_FILE = '<meta name="generator" content="ersgame 1"><meta data-path="" content="">'


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site/assets").mkdir(parents=True)
    (tmp_path / "site/assets/old.js").write_text("old")
    (tmp_path / "site/index.html").write_text("one")
    (tmp_path / "site/ers.html").write_text(SINGLE_FILE)
    return tmp_path / "site"


@pytest.fixture
def refusal(capsys):
    def run(*words, site=None):
        with pytest.raises(SystemExit) as stopped:
            main([str(word) for word in words], site)
        assert stopped.value.code == 2
        return capsys.readouterr().err

    return run


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != EXPORT_LIST)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_an_export_replaces_its_own_files_and_keeps_everyone_elses(site, tmp_path):
    target = tmp_path / "out"
    main(["export", str(target)], site)
    (target / "assets/mine.txt").write_text("mine")
    (site / "assets/old.js").rename(site / "assets/new.js")
    (site / "index.html").write_text("two")
    main(["export", str(target)], site)
    assert contents(target) == contents(site) | {"assets/mine.txt": "mine"}


@pytest.mark.parametrize("path", ["", "index.html"])
def test_it_will_not_overwrite_a_file_that_it_did_not_write(site, tmp_path, refusal, path):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html exists" in refusal("export", tmp_path / path, site=site)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_its_list_of_files_cannot_reach_outside_the_folder(site, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "precious").touch()
    (tmp_path / "out" / EXPORT_LIST).write_text('["../precious"]')
    main(["export", str(tmp_path / "out")], site)
    assert (tmp_path / "precious").exists()


def test_a_name_ending_in_html_gets_the_single_file(site, tmp_path):
    for _ in range(2):
        main(["export", str(tmp_path / "new/game.HTML")], site)
    assert (tmp_path / "new/game.HTML").read_text() == SINGLE_FILE


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_it_leaves_modes_alone(site, tmp_path):
    target = tmp_path / "out"
    modes = {target: 0o700, target / "assets": 0o750, target / "index.html": 0o600}
    main(["export", str(target)], site)
    for path, mode in modes.items():
        path.chmod(mode)
    main(["export", str(target)], site)
    assert {path: stat.S_IMODE(path.stat().st_mode) for path in modes} == modes


@pytest.mark.parametrize(
    ("path", "writes"), [*(("site", count) for count in range(5)), ("game.html", 0)]
)
def test_a_full_disk_gets_one_line_and_the_second_run_works(
    site, tmp_path, refusal, monkeypatch, path, writes
):
    room = iter(range(writes))

    def fill_the_disk(file, content):
        full = next(room, None) is None
        with file.open("wb") as opened:
            opened.write(content[:2] if full else content)
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")

    out = tmp_path / "out"
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        [line] = refusal("export", out / path, site=site).splitlines()
    assert "No space left on device" in line
    (site / "index.html").write_text("two")
    main(["export", str(out / path)], site)
    expected = {f"site/{name}": text for name, text in contents(site).items()}
    assert contents(out) == (expected if path == "site" else {path: SINGLE_FILE})


@pytest.mark.parametrize(("path", "page"), [("out", "out/ers.html"), ("game.html", "game.html")])
def test_the_sites_address_goes_into_each_form_as_text(site, tmp_path, path, page):
    main(["export", str(tmp_path / path), '--site-url=https://example.org/"a"&b'], site)
    assert 'content="https://example.org/&quot;a&quot;&amp;b/">' in (tmp_path / page).read_text()


@pytest.mark.parametrize(
    "url", ["", "example.org", "javascript:x", "https:///", "https://[", "https://example.org/?a"]
)
def test_a_bad_address_is_named_and_nothing_is_written(site, tmp_path, refusal, url):
    message = refusal("export", tmp_path / "out", f"--site-url={url}", site=site)
    assert f'address cannot be "{url}"' in message
    assert not (tmp_path / "out").exists()


def test_a_port_in_use_is_explained(refusal, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("--no-browser", f"--port={port}", site=tmp_path)
    assert f"cannot serve on port {port}" in message


def test_without_a_bundled_site_play_says_what_to_do(refusal):
    assert "only the engine" in refusal()
