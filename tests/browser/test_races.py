"""The race check on a fake clock. The benchmark runs it with real stalls and real touches."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from .table import DOUBLE, WIRETAP

DUE = "calls.at(-1).reply.wake - 1"


def time_until(table, moment):
    return round(moment - table.page.evaluate("performance.now()"))


def test_a_touch_is_judged_by_its_timestamp_however_late_a_stall_delivers_it(visit):
    random = Random(1)
    # Each lead meets its match, and piles go under in pairs, so every pile is a race.
    hand = "23456789T" * 3
    table = visit(f"seed=1&decks=2&skill=hard&speed=fast&deal={hand}/{hand}", script=WIRETAP)
    for race in range(20):
        due = table.until_pile(2).page.evaluate(DUE)
        margin = random.randint(5, 50) * (-1) ** race
        table.wait(time_until(table, due) - 60)
        # The page stalls across the finish, and the computer's timer fires before the touch arrives.
        table.page.clock.fast_forward(random.randint(120, 300))
        table.wait(random.choice([0, 20])).slap_at(due + margin).wait(100)
        winner = re.search(r"(You|Computer 1) \d+ ms", table.find(".callout").inner_text())[1]
        assert winner == ("You" if margin < 0 else "Computer 1"), (race, margin)


def test_the_photo_finish_shows_both_times_and_the_pattern(visit):
    table = visit(DOUBLE, script=WIRETAP).until_pile(2)
    shown, due = table.page.evaluate(f"[calls.at(-1).request.at, {DUE}]")
    table.wait(time_until(table, shown + 412)).press("s").wait(20)
    times = f"You 412 ms, Computer 1 {round(due - shown)} ms"
    assert table["status"].startswith(f"Double! {times}.")
    expect(table.find(".callout")).to_contain_text(times)
    expect(table.wait(1500).find(".callout .mini.marked")).to_have_text(
        [re.compile("7♠"), re.compile("7♥")]
    )
    expect(table.wait(1000).find(".callout")).to_be_hidden()


def test_too_late_shows_the_margin_and_costs_nothing(visit):
    table = visit(DOUBLE, script=WIRETAP).until_pile(2)
    table.wait(time_until(table, table.page.evaluate(DUE) + 135)).press("s").wait(20)
    expect(table.find(".callout")).to_contain_text("Too late by 135 ms")
    expect(table.find('[data-seat="1"] .quip')).to_be_visible()
    assert table["hands"] == [3, 5]


def test_the_last_patterns_name_goes_before_the_next_pile_can_be_mistaken_for_it(visit):
    table = visit(DOUBLE).until_pile(2).wait(200).press("s").until_pile(1)
    expect(table.find(".callout")).to_be_visible()
    expect(table.until_pile(2).find(".callout")).to_be_hidden()


@pytest.mark.parametrize("timestamp", ["0", "-5", "performance.now() + 60000"])
def test_an_impossible_timestamp_means_now(visit, timestamp):
    table = visit(DOUBLE).until_pile(2).wait(200).slap_at(timestamp)
    assert 200 <= int(re.search(r"You (\d+) ms", table["status"])[1]) < 300


def test_a_page_that_froze_gives_a_lead_in_instead_of_the_computers_slap(visit):
    table = visit(DOUBLE).until_pile(2)
    table.page.clock.fast_forward(5000)
    assert (table.wait(200)["phase"], table["pile"]) == ("lead-in", 2)
