import json

import pytest
from playwright.sync_api import expect

from ersgame.bridge import Bridge
from tools.environment import DIST

from .table import DESKTOP, PHONE, TABLET, WIRETAP, shows_pattern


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


KEYS = [{"play": "a", "slap": "s"}, {"play": "k", "slap": "l"}]
NEW_CUES = "calls.flatMap((call) => call.reply.cues.splice(0))"


@pytest.mark.parametrize(
    ("query", "size", "people"),
    [
        ("people=2&opponents=0", PHONE, [0, 1]),
        ("people=4&opponents=0", TABLET, [0, 1, 2, 3]),
        ("people=2&opponents=0", DESKTOP, [0, 1]),
        ("people=2&opponents=2&teams=on&partners=on&skill=easy&speed=fast", TABLET, [0, 2]),
    ],
    ids=["two on a phone", "four on a tablet", "two on a keyboard", "two against two computers"],
)
def test_people_play_a_whole_game_with_a_reload_in_mid_race(visit, query, size, people):
    touch = size != DESKTOP
    table = visit(f"seed=123&limit=40&{query}", size=size, touch=touch, script=WIRETAP)

    def press(move, seats):
        """Each finger stays down while the next lands."""
        for seat in seats:
            if touch:
                table.fingers.down(f'[data-{move}="{seat}"]')
            else:
                table.page.keyboard.down(KEYS[people.index(seat)][move])
            table.wait(5)
        if touch:
            table.fingers.lift(*(f'[data-{move}="{seat}"]' for seat in seats))
        for seat in () if touch else seats:
            table.page.keyboard.up(KEYS[people.index(seat)][move])

    firsts, winners = [], []
    while (state := table.state())["phase"] != "over":
        assert sum(state["hands"]) + state["pile"] == 52
        if shows_pattern(state["fan"]):
            if len(firsts) == 1:
                after = table.reload().state()
                assert [after[key] for key in ("hands", "fan")] == [state["hands"], state["fan"]]
                table.wait(1100)
            start = len(firsts) % len(people)
            firsts.append(people[start])
            table.wait(200)
            press("slap", people[start:] + people[:start])
            cues = table.wait(300).page.evaluate(NEW_CUES)
            winners += [cue["seat"] for cue in cues if cue["type"] == "slap"]
        elif state["myTurn"]:
            seats = table.page.evaluate("calls.at(-1).reply.view.seats")
            press("play", [seat for seat in people if seats[seat]["canPlay"]])
            table.wait(20)
        else:
            table.wait(300)
    assert len(firsts) >= len(people)
    assert winners == firsts

    expect(table.await_result().dialog.get_by_role("heading").first).to_contain_text("win")
    table.button("Play again").click()
    assert (table["pile"], len(table["hands"])) == (0, len(state["hands"]))
    expect(table.find("[data-slap]")).to_have_count(len(people))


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
