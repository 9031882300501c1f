import json

import pytest
from playwright.sync_api import expect

from ersgame.bridge import Bridge
from tools.environment import DIST

from .table import DESKTOP, PHONE, WIRETAP, shows_pattern


def controls(table, way):
    """How to play a card, slap, and choose Play again."""
    page, again = table.page, table.button("Play again")
    if way == "keyboard":
        return (
            lambda: table.press("Space"),
            lambda: table.press("s"),
            lambda: table.press("Enter"),
        )
    point = page.touchscreen.tap if way == "touch" else page.mouse.click
    deck, slap = table.centre_of("Play card"), table.centre_of("SLAP!")
    return (
        lambda: point(*deck),
        lambda: point(*slap),
        again.tap if way == "touch" else again.click,
    )


def play_game(table, play, slap, stop=lambda state: False):
    while (state := table.state())["phase"] != "over":
        assert sum(state["hands"]) + state["pile"] == 52
        if stop(state):
            return
        if slap and shows_pattern(state["fan"]):
            table.wait(20)
            slap()
        elif state["myTurn"] and not shows_pattern(state["fan"]):
            play()
            table.wait(20)
        elif state["myTurn"] and table.wait(2500)["myTurn"]:  # the computers missed it too
            play()
        else:
            table.wait(450 if slap else 900)
    table.await_result()


@pytest.mark.parametrize(
    ("way", "opponents", "seeds", "from_disk"),
    [("touch", 1, (0, 38), False), ("mouse", 2, (35, 20), False), ("keyboard", 3, (10, 44), True)],
)
def test_a_win_with_a_reload_in_mid_challenge_then_a_loss(visit, way, opponents, seeds, from_disk):
    options = {"url": (DIST / "ers.html").as_uri(), "offline": True} if from_disk else {}
    if way == "touch":
        options = {"reduced_motion": "no-preference", "installs": True}
    query = f"opponents={opponents}&speed=fast&skill=easy&seed={seeds[0]}"
    table = visit(query, size=PHONE if way == "touch" else DESKTOP, touch=way == "touch", **options)
    play, slap, again = controls(table, way)

    play_game(table, play, slap, stop=lambda state: "chances" in state["status"])
    before = table.state()
    after = table.reload().state()
    assert after["phase"] == "lead-in"
    assert [after[key] for key in ("hands", "fan", "pile")] == [
        before[key] for key in ("hands", "fan", "pile")
    ]
    assert after["status"].split(". ")[-1] == before["status"].split(". ")[-1]

    play_game(table, play, slap)
    expect(table.dialog).to_contain_text("You win!")
    assert table.expect_record(1, 1)["hands"][0] == 52
    again()
    expect(table.dialog).to_be_hidden()
    assert table.seed() != str(seeds[0])
    assert (table["pile"], len(table["hands"])) == (0, opponents + 1)

    table.page.goto(
        table.page.url.replace(f"seed={table.seed()}", f"seed={seeds[1]}").replace("easy", "expert")
    )
    play_game(table.reaches("ready"), play, None)
    expect(table.dialog.get_by_role("heading").first).to_contain_text("Computer")
    again()
    expect(table.dialog).to_be_hidden()
    assert sum(table.expect_record(1, 2)["hands"]) == 52
    assert not [key for key in table.stored() if ":game:" in key]


def test_pyodide_and_cpython_play_the_same_game(visit):
    table = visit("seed=123&opponents=2&preset=party&limit=70&speed=fast", script=WIRETAP)
    table.until_pile(1).press("s").finish()
    calls = table.page.evaluate("calls")
    assert len(calls) > 100
    bridge = Bridge()
    for call in calls:
        reply = json.loads(bridge.call(json.dumps(call["request"])))
        for part in ("view", "cues", "wake", "answer"):
            assert reply[part] == call["reply"][part]
