import json
import sys

import pytest

from ersgame.cli import main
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
