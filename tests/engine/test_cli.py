import json
import socket
import sys

import pytest

from ersgame.cli import main
from ersgame.hosting import EXPORT_LIST
from ersgame.options import OPTIONS, TOOLBAR

PAULHUS = "--deal=------------KAQ----J------/-JQQK---K----JK--QA-A-JA--"


@pytest.fixture
def simulate(capsys):
    def run(*words):
        main(["simulate", "--json", *words])
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def refusal(capsys):
    def run(*words, site=None):
        with pytest.raises(SystemExit) as stopped:
            main(words, site)
        assert stopped.value.code == 2
        return capsys.readouterr().err

    return run


def test_json_has_the_documented_shape(simulate):
    totals = simulate(PAULHUS, "--preset", "no-slap", "--rule", "limit=5000")
    assert (totals["games"], totals["cards"], totals["piles"]) == (1, 4791, 670)
    assert totals["seats"][0] == {
        "skill": "medium",
        "wins": 1,
        "chances": 0,
        "missed": 0,
        "mean_reaction_ms": None,
    }


def test_results_do_not_depend_on_the_number_of_cores(simulate):
    words = ["--games", "120", "--seed", "4", "--seats", "550, Hard,easy"]
    assert simulate(*words, "--jobs", "1") == simulate(*words, "--jobs", "2")


@pytest.mark.parametrize(
    "option", [o for o in OPTIONS.values() if o.group != TOOLBAR], ids=lambda o: o.name
)
def test_every_rule_reaches_the_simulation(simulate, option):
    words = ["--games=12", "--seed=1", "--seats=easy,easy,easy,easy", "--rule=decks=2"]
    if option.name in ("four-of-a-kind", "reversed-sandwich"):  # a double would come first
        words += ["--rule=doubles=off", "--rule=sandwich=off", "--games=60"]
    if option.name == "time-limit":  # it hurries only the computers' wrong slaps and their cards
        words += ["--seats=2500,2500", "--rule=penalty=burn-up", "--games=100"]
    value = next(value for value in reversed(list(option.choices)) if value != option.default)
    assert simulate(*words, f"--rule={option.name}={value}") != simulate(*words)


def test_the_summary_is_a_readable_table(capsys):
    main(["simulate", "--games", "3", "--seed", "1", "--seats", "easy,expert"])
    heading, _, columns, easy, expert = capsys.readouterr().out.splitlines()
    assert heading.startswith("3 games from seed 1: ")
    assert (columns.split()[:3], easy.split()[:3], expert.split()[:4]) == (
        ["Seat", "Skill", "Wins"],
        ["0", "easy", "0"],
        ["1", "expert", "3", "100.0%"],
    )


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr("ersgame.cli._PROGRESS_AFTER_S", 0)
    main(["simulate", "--games", "60", "--json"])
    output = capsys.readouterr()
    assert "/60" in output.err
    assert json.loads(output.out)["games"] == 60


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("--rule=decks=99", 'decks cannot be "99"'),
        ("--seats=<b>,easy", 'skill cannot be "<b>"'),
        ("--seats=easy", "two to six"),
        ("--seed=abc", 'seed cannot be "abc"'),
        ("--deal=AAA/AA", "more aces"),
        ("--rule=limit=" + "9" * 100_000, "100,000 characters"),
        ("--rule=tens", "NAME=VALUE"),
        ("--rule=wild=on", 'no rule "wild"'),
        ("--rule=teams=on", "four or six seats"),
        ("--preset=wild", "classic, traditional, party or no-slap"),
        ("--games=0", "--games cannot be"),
    ],
    ids=lambda text: text[:18],
)
def test_a_bad_value_gets_a_short_message_naming_the_cause(refusal, word, cause):
    message = refusal("simulate", word)
    assert cause in message
    assert len(message) < 500


class TestExport:
    @pytest.fixture
    def site(self, tmp_path):
        (tmp_path / "site/assets").mkdir(parents=True)
        (tmp_path / "site/assets/old.js").write_text("old")
        (tmp_path / "site/index.html").write_text("one")
        (tmp_path / "site/ers.html").write_text('<meta name="generator" content="ersgame 1">')
        return tmp_path / "site"

    def test_it_replaces_its_own_files_and_keeps_everyone_elses(self, site, tmp_path):
        target = tmp_path / "out"
        main(["export", str(target)], site)
        (target / "assets/mine.txt").write_text("mine")
        (site / "assets/old.js").rename(site / "assets/new.js")
        (site / "index.html").write_text("two")
        main(["export", str(target)], site)
        assert sorted(file.name for file in (target / "assets").iterdir()) == ["mine.txt", "new.js"]
        assert (target / "index.html").read_text() == "two"

    @pytest.mark.parametrize("path", ["", "index.html"])
    def test_it_will_not_overwrite_a_file_that_it_did_not_write(
        self, site, tmp_path, refusal, path
    ):
        (tmp_path / "index.html").write_text("mine")
        assert "index.html exists" in refusal("export", str(tmp_path / path), site=site)
        assert (tmp_path / "index.html").read_text() == "mine"

    def test_its_list_of_files_cannot_reach_outside_the_folder(self, site, tmp_path):
        (tmp_path / "out").mkdir()
        (tmp_path / "precious").touch()
        (tmp_path / "out" / EXPORT_LIST).write_text('["../precious"]')
        main(["export", str(tmp_path / "out")], site)
        assert (tmp_path / "precious").exists()

    def test_a_name_ending_in_html_gets_the_single_file(self, site, tmp_path):
        for _ in range(2):
            main(["export", str(tmp_path / "new/game.HTML")], site)
        assert (tmp_path / "new/game.HTML").read_text() == (site / "ers.html").read_text()


def test_a_port_in_use_is_explained(refusal, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot serve on port {port}" in refusal(
            "--no-browser", f"--port={port}", site=tmp_path
        )


def test_without_a_bundled_site_play_says_what_to_do(refusal):
    assert "only the engine" in refusal()
