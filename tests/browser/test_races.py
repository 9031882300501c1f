"""The race check on a fake clock. The benchmark runs it with real stalls and real touches."""

import re
from random import Random

from playwright.sync_api import expect

from .table import DOUBLE, WIRETAP

DUE = "calls.at(-1).reply.wake - 1"
LAST_SLAP = "calls.flatMap((call) => call.reply.cues).findLast((cue) => cue.type === 'slap')"
#: Each lead meets its match, and piles go under in pairs, so every pile is a race.
ALL_RACES = "seed=1&decks=2&deal={0}/{0}".format("23456789T" * 3)


def time_until(table, moment):
    return round(moment - table.now())


def test_a_touch_is_judged_by_its_timestamp_however_late_a_stall_delivers_it(visit):
    random = Random(1)
    table = visit(f"{ALL_RACES}&skill=hard&speed=fast", script=WIRETAP)
    for race in range(12):
        due = table.until_pile(2).page.evaluate(DUE)
        margin = random.randint(5, 50) * (-1) ** race
        table.wait(time_until(table, due) - 60)
        # The page stalls across the finish, and the computer's timer fires before the touch arrives.
        table.page.clock.fast_forward(random.randint(120, 300))
        table.wait(random.choice([0, 20])).slap_at(due + margin).wait(200)
        assert table.page.evaluate(LAST_SLAP)["seat"] == (margin > 0), (race, margin)


def test_between_people_the_earlier_touch_wins_in_any_order_and_across_stalls(visit):
    random = Random(1)
    table = visit(f"{ALL_RACES}&people=2&opponents=0", script=WIRETAP)
    for race in range(16):
        first, backwards, stalled = race % 2, race // 2 % 2, race // 4 % 2
        for key in "ak" if race % 2 or not race else "ka":  # the last winner leads
            table.press(key).wait(20)
        margin = random.randint(2, 50)
        touched = table.wait(400).now() - margin
        touches = [(touched, first), (touched + margin, 1 - first)][:: -1 if backwards else 1]
        if stalled:
            table.page.clock.fast_forward(random.randint(100, 300))
        table.slap_at(*touches[0]).wait(40 if stalled else 10).slap_at(*touches[1]).wait(1100)
        slap = table.page.evaluate(LAST_SLAP)
        assert (slap["seat"], table["pile"]) == (first, 0), (race, margin)
        assert abs(slap["bars"][1]["ms"] - slap["bars"][0]["ms"] - margin) <= 1


def test_the_photo_finish_shows_both_times_and_the_pattern(visit):
    table = visit(DOUBLE, script=WIRETAP).until_pile(2)
    shown, due = table.page.evaluate(f"[calls.at(-1).request.at, {DUE}]")
    table.wait(time_until(table, shown + 412)).press("s").wait(20)
    for told in ("[data-status]", ".callout"):
        expect(table.find(told)).to_contain_text(re.compile(f"412 ms.*{round(due - shown)} ms"))
    expect(table.wait(1500).find(".callout .mini.marked")).to_have_text(
        [re.compile("7♠"), re.compile("7♥")]
    )


def test_too_late_shows_the_margin_and_costs_nothing(visit):
    table = visit(DOUBLE, script=WIRETAP).until_pile(2)
    table.wait(time_until(table, table.page.evaluate(DUE) + 135)).press("s").wait(20)
    expect(table.find(".callout")).to_contain_text(re.compile("Too late.*135 ms"))
    assert table["hands"] == [3, 5]


def test_the_last_patterns_name_goes_before_the_next_pile_can_be_mistaken_for_it(visit):
    table = visit(DOUBLE).until_pile(2).wait(200).press("s").until_pile(1)
    expect(table.find(".callout")).to_be_visible()
    expect(table.until_pile(2).find(".callout")).to_be_hidden()
