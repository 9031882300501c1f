"""Touches and keys."""

from playwright.sync_api import expect

from .table import DOUBLE, PHONE, PLAIN, TABLET, WIRETAP


def moves(table):
    """Those that people have made since the last call, each with its seat."""
    requests = table.page.evaluate("calls.splice(0).map((call) => call.request)")
    return [
        (request["command"], request["args"]["seat"])
        for request in requests
        if request["command"] in ("play", "slap", "pass")
    ]


def type_key(table, key, code):
    """A key as another layout sends it."""
    devtools = table.page.context.new_cdp_session(table.page)
    for kind in ("keyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def test_after_a_toolbar_action_or_esc_the_keys_are_the_games(visit):
    table = visit(script=WIRETAP).tool("New game")
    seed = table.seed()
    table.press("Enter", "Space")
    assert (table.seed(), moves(table)) == (seed, [("slap", 0), ("play", 0)])

    while table.focused() != "new-game":
        table.press("Shift+Tab")
    assert table.press("Enter").seed() != seed
    assert table.focused() == "new-game"  # a screen reader keeps its place
    seed = table.seed()
    assert (table.press("Space").seed(), moves(table)) == (seed, [("play", 0)])
    expect(table.find(".table")).to_be_focused()

    assert moves(table.open("Rules").close().press("Space")) == [("play", 0)]
    table.button("Rules").press("Enter")
    expect(table.dialog).to_be_visible()
    assert table.press("Tab").close().focused() == "rules"
    assert moves(table.press("Enter")) == [("slap", 0)]

    table.button("Pause").press("Enter")
    table.expect_phase("paused").press("Enter")
    expect(table.button("Pause")).to_have_attribute("aria-pressed", "false")
    table.press("p").button("Resume").press("Enter")
    expect(table.find(".table")).to_be_focused()


def test_a_select_pauses_play_while_it_may_be_open_and_then_gives_the_keys_back(visit):
    table = visit(DOUBLE, script=WIRETAP).until_pile(2)
    speed, skill = table.field("Computer speed"), table.field("Computer skill")
    moves(table)
    speed.click()
    assert (table.wait(9000)["phase"], table["pile"]) == ("paused", 2)
    expect(table.button("Resume")).to_be_visible()
    table.press("Escape").expect_phase("lead-in").press("s", "f")
    expect(table.button("Fullscreen")).to_have_attribute("aria-pressed", "true")
    expect(speed).to_have_value("normal")

    skill.focus()
    table.expect_phase("paused").press("ArrowDown", "ArrowDown").expect_phase("lead-in")
    expect(skill).to_have_value("expert")
    speed.press("ArrowDown")
    table.wait(1100).press("s")
    expect(speed).to_have_value("fast")
    assert (moves(table), table["hands"]) == ([("slap", 0)] * 2, [5, 3])


def test_each_person_has_their_keys_on_any_layout(visit):
    table = visit("seed=1&people=4&opponents=0", script=WIRETAP)
    table.press("a", "s", "k", "l", "5", "6", "ArrowLeft", "ArrowRight")
    assert moves(table) == [(move, seat) for seat in range(4) for move in ("play", "slap")]
    for key, code, expected in (
        ("ы", "KeyS", [("slap", 0)]),  # Russian
        ("s", "Semicolon", [("slap", 0)]),  # Dvorak
        ("o", "KeyS", []),
        ("a", "KeyQ", [("play", 0)]),  # AZERTY
        ("q", "KeyA", []),
        ("-", "Digit6", [("slap", 2)]),
    ):
        type_key(table, key, code)
        assert moves(table) == expected, key


def test_one_touch_is_one_move_and_a_double_click_burns_one_card(visit):
    table = visit(PLAIN, size=PHONE, touch=True, script=WIRETAP).until_pile(2)
    table.button("SLAP!").tap()
    table.button("Play card").tap()
    table.button("SLAP!").dispatch_event("click")  # a screen reader's
    assert moves(table) == [("play", 0), ("slap", 0), ("play", 0), ("slap", 0)]
    table.wait(400).button("SLAP!").dblclick()
    assert table["hands"][0] == 1


def test_the_pile_slaps_on_touch_down_while_another_finger_rests_on_the_deck(visit):
    table = visit(DOUBLE, size=PHONE, touch=True)
    table.fingers.down("#play")
    table.until(lambda state: state["pile"] == 2).wait(20).fingers.down(".pile-zone")
    expect(table.find('[data-seat="0"]')).to_have_attribute("data-cards", "5")


def test_among_people_no_resting_hand_blocks_anyone_and_the_pile_slaps_for_nobody(visit):
    query = "seed=1&people=4&opponents=0&deal=72/73/45/68"
    table = visit(query, size=TABLET, touch=True, script=WIRETAP)
    table.fingers.down(".bar", "[data-status]", '[data-slap="2"]', '[data-play="0"]')
    table.wait(1000).fingers.down('[data-play="1"]')
    table.wait(3000).fingers.tap(".pile-zone").down('[data-slap="3"]')
    table.wait(5).fingers.down('[data-slap="0"]')
    assert moves(table) == [("slap", 2), ("play", 0), ("play", 1), ("slap", 3), ("slap", 0)]
    assert table.wait(300)["hands"] == [1, 1, 2, 4]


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
    seen = table.page.evaluate("[visualViewport.scale, String(getSelection()), menu]")
    assert seen == [1, "", False]
    for target in ("#slap", "#play", ".pile-zone", ".table"):
        expect(table.find(target)).to_have_css("touch-action", "none")


def test_held_keys_combinations_and_plays_out_of_turn_do_nothing(visit):
    table = visit("seed=1&deal=2s4h6c8d/As5c7d")
    assert table.press("Control+Space", "Alt+Space", "Meta+Space")["pile"] == 0
    assert table.press("Space", "Space")["pile"] == 1
    table.until(lambda state: state["myTurn"])
    for _ in range(3):
        table.page.keyboard.down("Space")
    assert table["pile"] == 3


def test_n_deals_at_once_and_undo_is_in_reach_until_play_is_under_way(visit):
    table = visit(DOUBLE, size=PHONE, touch=True).until_pile(2).press("n").wait(60_000)
    assert table["hands"] == [26, 26]  # the computer's slap has not landed on the new deal
    assert "deal=" not in table.page.url
    notice = table.find(".notice").bounding_box()
    for target in ("[data-pile]", "#play", "#slap"):
        box = table.find(target).bounding_box()
        assert notice["y"] + notice["height"] <= box["y"] or box["y"] + box["height"] <= notice["y"]

    table.press("Space").button("Undo").tap()
    assert table.expect_phase("lead-in")["fan"] == ["7s", "7h"]
    expect(table.find(".table")).to_be_focused()

    table.press("n")
    expect(table.button("Undo")).to_be_visible()
    table.until(lambda _: not table.press("Space").button("Undo").count(), step=400)
    assert sum(abs(26 - cards) for cards in table["hands"]) <= 8


def test_an_undo_that_was_offered_in_a_dialog_outlasts_it(visit):
    table = visit(DOUBLE).until_pile(2).open("Rules")
    table.dialog.get_by_role("button", name="Party").click()
    expect(table.dialog.get_by_role("button", name="Undo")).to_be_visible()
    table.close().button("Undo").click()
    expect(table.find("[data-card]")).to_have_count(2)


def test_a_remapped_key_replaces_the_usual_ones_and_is_remembered(visit):
    table = visit(DOUBLE).open("Settings").unfold("Keys")
    table.find("#key-slap").click()
    type_key(table, "é", "Digit2")
    expect(table.find("#key-slap")).to_have_text("É")
    table.close().reload().until_pile(2)
    assert table.press("s", "Enter")["pile"] == 2
    type_key(table, "é", "Digit2")
    assert table["pile"] == 0
