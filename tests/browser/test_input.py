import pytest
from playwright.sync_api import expect

from .table import DOUBLE, PHONE, WIRETAP

PLAIN = "seed=1&deal=2s4h6c8d3s/9h5c7dTs"


def commands(table):
    return table.page.evaluate("calls.map((call) => call.request.command)")


def test_keys_after_a_clicked_button_work_the_table_but_a_tabbed_button_still_works(visit):
    table = visit(script=WIRETAP).tool("New game")
    seed = table.seed()
    table.press("Enter", "Space")
    assert (table.seed(), table["pile"], commands(table)[-2:]) == (seed, 1, ["slap", "play"])

    while table.page.evaluate("document.activeElement.id") != "new-game":
        table.press("Shift+Tab")
    assert table.press("Enter").seed() != seed


def test_keys_after_closing_a_clicked_dialog_work_the_table(visit):
    table = visit(PLAIN).open("Rules").close()
    assert table.press("Space")["pile"] == 1


@pytest.mark.parametrize("changed", [True, False])
def test_keys_after_pointing_at_a_select_work_the_table(visit, changed):
    table = visit(PLAIN)
    speed = table.field("Computer speed")
    speed.click()
    table.press("Escape")
    if changed:
        speed.select_option("fast")
    table.press("Space").wait(20).press("s", "f")
    assert table["pile"] == 2
    expect(table.button("Fullscreen")).to_have_attribute("aria-pressed", "true")
    expect(speed).to_have_value("fast" if changed else "normal")


def test_one_touch_is_one_slap_and_a_double_click_burns_one_card(visit):
    table = visit(PLAIN, size=PHONE, touch=True, script=WIRETAP).until_pile(2)
    table.button("SLAP!").tap()
    table.button("Play card").tap()
    assert [command for command in commands(table) if command in ("slap", "play")] == [
        "play",
        "slap",
        "play",
    ]
    table.wait(400).button("SLAP!").dblclick()
    assert table["hands"][0] == 1


def test_a_slap_counts_on_touch_down_while_another_finger_rests_on_the_deck(visit):
    table = visit(DOUBLE, size=PHONE, touch=True)
    touch = table.page.context.new_cdp_session(table.page)
    fingers = []
    for name in ("Play card", "SLAP!"):
        x, y = table.centre_of(name)
        fingers.append({"x": x, "y": y, "id": len(fingers)})
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        if name == "Play card":
            table.until(lambda state: state["pile"] == 2).wait(20)
    expect(table.find('[data-seat="0"]')).to_have_attribute("data-cards", "5")


def test_the_pile_is_a_slap_target_too(visit):
    table = visit(DOUBLE).until_pile(2)
    table.find("[data-pile]").click()
    assert table["hands"] == [5, 3]


def test_rapid_taps_and_long_presses_do_not_zoom_select_or_open_a_menu(visit):
    table = visit(PLAIN, size=PHONE, touch=True)
    touch = table.page.context.new_cdp_session(table.page)
    table.page.evaluate(
        "addEventListener('contextmenu', (e) => (window.menu = !e.defaultPrevented))"
    )
    for target in ("#slap", "#play", ".pile-zone", "[data-status]"):
        box = table.find(target).bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch.send(
            "Input.synthesizeTapGesture", {**spot, "tapCount": 2, "gestureSourceType": "touch"}
        )
        table.page.mouse.dblclick(**spot)
        table.page.mouse.click(**spot, button="right")
    assert table.page.evaluate("[visualViewport.scale, String(getSelection()), menu]") == [
        1,
        "",
        False,
    ]
    for target in ("#slap", "#play", ".pile-zone"):
        expect(table.find(target)).to_have_css("touch-action", "none")


def test_held_keys_combinations_and_plays_out_of_turn_do_nothing(visit):
    table = visit("seed=1&deal=2s4h6c8d/As5c7d")
    assert table.press("Control+Space", "Alt+Space", "Meta+Space")["pile"] == 0
    assert table.press("Space", "Space")["pile"] == 1
    table.until(lambda state: state["myTurn"])
    for _ in range(3):
        table.page.keyboard.down("Space")
    assert table["pile"] == 3


def test_p_pauses_and_hides_the_faces_until_the_lead_in_ends(visit):
    table = visit(DOUBLE).until_pile(2).press("p").wait(60_000)
    face = table.find("[data-card] svg").last
    expect(face).to_be_hidden()
    table.press("p").wait(900).press("s")
    assert (table["phase"], table["pile"]) == ("lead-in", 2)
    expect(face).to_be_hidden()
    assert table.wait(200).press("s")["hands"] == [5, 3]


def test_a_hidden_page_pauses(visit):
    table = visit(DOUBLE).until_pile(2)
    table.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", {value: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert (table.wait(9000)["phase"], table["pile"]) == ("paused", 2)


def test_n_deals_and_no_slap_lands_on_the_new_deal(visit):
    table = visit(DOUBLE).until_pile(2).press("n").wait(5000)
    assert table["hands"] == [26, 26]
    assert "deal=" not in table.page.url


def test_a_remapped_key_replaces_the_usual_ones_and_is_remembered(visit):
    table = visit(DOUBLE).open("Settings").unfold("Keys")
    table.button("Slap S or Enter").click()
    table.press("j")
    expect(table.button("Slap J")).to_be_visible()
    table.close().reload().until_pile(2)
    assert table.press("s", "Enter")["pile"] == 2
    assert table.press("j")["pile"] == 0
