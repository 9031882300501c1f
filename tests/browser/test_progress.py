"""Stats, the review, the drill, the daily deal and the custom skill."""

import re

from playwright.sync_api import expect

from tools.bench.browser import filling_storage
from tools.bench.veteran import veteran_storage

from .table import DOUBLE, TODAY, WIRETAP, shows_pattern

#: Doubles on each of the first five leads.
PAIRS = "seed=1&deal=23456T9/2345689&limit=11"


def slap_after(table, reaction):
    shown = table.page.evaluate(
        "calls.findLast((call) => call.request.command === 'shown').request.at"
    )
    return table.wait(round(shown + reaction - table.page.evaluate("performance.now()"))).press("s")


def scripted_game(visit):
    table = visit(PAIRS, script=WIRETAP)
    for reaction in (350, 110, 300, 1300, 420):  # a guess, and one too late
        slap_after(table.until_pile(2), reaction)
    return table.finish()


def test_a_scripted_player_gets_exactly_their_figures(visit):
    table = scripted_game(visit).close().open("Stats")
    expect(table.dialog.get_by_role("row", name="Doubles").get_by_role("cell")).to_have_text(
        ["385 ms", "300 ms"]
    )
    expect(table.dialog.locator(".tiles dd")).to_have_text(["4", "1", "0", "0"])
    expect(table.dialog.get_by_role("row", name="Medium").get_by_role("cell")).to_have_text(
        ["1", "1"]
    )


def test_the_review_replays_its_moments_and_suggests_a_skill(visit):
    table = scripted_game(visit)
    expect(table.find(".chart")).to_have_accessible_name(re.compile("You from 7 to "))
    table.dialog.get_by_role("button", name="Fastest slap 300 ms").click()
    expect(table.find(".replay .card")).to_have_count(1)
    expect(table.wait(700).find(".replay .card")).to_have_count(2)
    table.button("Next card").click()
    expect(table.find(".replay")).to_contain_text("Double! You 300 ms")
    expect(table.field("Computer skill")).to_have_value("medium")
    table.button("Try 380 ms").click()
    expect(table.field("Computer skill")).to_have_value("380")
    assert table["hands"] == [26, 26]


def test_match_me_sets_a_custom_skill_that_the_address_keeps(visit):
    table = scripted_game(visit).close()
    table.field("Computer skill").select_option("Custom…")
    table.field("Mean reaction in ms").fill("99")
    table.button("Use this skill").click()
    table.expect_notice("a number from 250 to 2500").button("Match me").click()
    table.button("Use this skill").click()
    expect(table.reload().field("Computer skill")).to_have_value("385")
    expect(visit("skill=620").field("Computer skill").locator(":checked")).to_have_text("620 ms")


def test_reset_asks_first(visit):
    c_locale = "Object.defineProperty(navigator, 'language', {value: 'C'});"
    table = visit(script=c_locale + filling_storage(veteran_storage(60)))
    expect(table.expect_record(30, 60).open("Stats").find(".chart canvas")).to_be_visible()
    expect(table.find(".chart-key li")).to_have_text(["You", "Easy", "Medium", "Hard", "Expert"])
    for answer, games in (("Keep them", 60), ("Erase them", 0)):
        table.button("Reset stats").click()
        table.button(answer).click()
        table.expect_record(games // 2, games)


def test_a_drill_is_scored_and_leaves_the_game_untouched(visit):
    table = visit(DOUBLE, script=WIRETAP).until_pile(2)
    before = table.state()
    table.open("Practice").button("Start drill").click()
    slaps = 0
    while (state := table.wait(350).state())["phase"] != "over":
        if shows_pattern(state["fan"]):
            slaps += not slap_after(table.wait(20), 400)["pile"]
    tiles = table.await_result().dialog.locator(".tiles dd")
    expect(tiles).to_have_text([str(160 * slaps), "400 ms", "100%", str(slaps), "0", "0"])
    table.button("Back to your game").click()
    assert table.until(lambda state: state["phase"] == "playing").state() == before
    assert table.until(lambda state: not state["pile"])["hands"] == [3, 5]


def test_the_daily_deal_keeps_a_streak_and_the_other_game(visit):
    table = visit(DOUBLE, permissions=["clipboard-read", "clipboard-write"]).until_pile(2)
    table.open("Practice").button("Play today’s deal").click()
    expect(table.dialog).to_be_hidden()
    assert f"daily={TODAY}" in table.page.url
    friend = visit(f"daily={TODAY}&opponents=4")
    assert table.press("Space").state() == friend.press("Space").state()

    for _ in range(25):  # burning cards is the quickest way to the end
        table.wait(350).press("s")
    table.finish().button("Share result").click()
    table.expect_notice("Result copied")
    shared = table.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        rf"Egyptian Rat Screw, daily deal {TODAY}\n.*1-day streak\nhttp.*\?daily={TODAY}", shared
    )
    table.button("Back to your game").click()
    expect(table.dialog).to_be_hidden()
    assert table["fan"] == ["7s", "7h"]
    expect(table.open("Practice").dialog).to_contain_text("Streak: 1 day")
