from pathlib import Path

import pytest
from playwright.sync_api import expect

from .screens import each_dialog
from .table import DOUBLE, PHONE

SIZES = [
    (320, 480),
    (360, 640),
    (390, 844),
    (400, 500),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1180, 540),
    (1440, 900),
    (2560, 1440),
]
FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
CROWDED = "preset=party&teams=on&top-bottom=on&time-limit=2&limit=500&chances=long&decks=3"


def faults(table):
    return table.page.evaluate(FAULTS)


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})


@pytest.mark.parametrize(
    "query",
    [
        "opponents=1",
        "opponents=3",
        "opponents=5",
        f"opponents=3&{CROWDED}",
        f"opponents=5&{CROWDED}",
    ],
    ids=["2 seats", "4 seats", "6 seats", "4 crowded", "6 crowded"],
)
def test_nothing_scrolls_overlaps_or_moves_through_a_game_at_any_size(visit, query):
    table = visit(f"seed=8&speed=fast&skill=expert&{query}")
    for size in SIZES:
        resize(table, size)
        places = set()
        for step in range(14):
            table.press("s" if step % 7 == 6 else "Space").wait(480)
            assert faults(table) == [], (size, table["status"])
            places.add(
                table.page.evaluate(
                    "JSON.stringify([play.getBoundingClientRect(), slap.getBoundingClientRect()])"
                )
            )
        assert len(places) == 1, size


def test_left_handed_untimed_play_fits_too_with_slap_on_the_left(visit):
    table = visit("seed=8&opponents=5").open("Settings")
    for label in ("Left-handed", "Untimed play"):
        table.field(label).check()
    table.close().until_pile(1)
    for size in SIZES:
        resize(table, size)
        assert faults(table) == [], size
        assert table.centre_of("SLAP!")[0] < table.centre_of("Play card")[0]


@pytest.mark.parametrize("size", [(320, 480), (844, 390)], ids=str)
def test_every_dialog_fits(visit, size):
    for name, table in each_dialog(visit, size=size):
        assert faults(table) == [], name


def test_the_pile_is_the_largest_thing_on_a_phone_and_the_toolbar_folds_away(visit):
    table = visit(DOUBLE, size=PHONE, touch=True).until_pile(2)
    heights = [
        table.find(each).last.bounding_box()["height"] for each in ("[data-card]", "#play", "#slap")
    ]
    assert heights[0] > 1.4 * max(heights[1:])
    expect(table.field("Opponents")).to_be_hidden()
    table.button("Menu").tap()
    expect(table.field("Opponents")).to_be_visible()
    assert table["phase"] == "paused"
    assert table.tool("New game")["phase"] == "playing"


def test_the_controls_keep_clear_of_a_notch_and_a_home_bar(visit):
    table = visit(size=(844, 390), touch=True)
    insets = {"left": 47, "right": 47, "bottom": 21}
    table.page.context.new_cdp_session(table.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    for target in ("#play", "#slap", "#menu-button", ".chip"):
        box = table.find(target).bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"]
        assert box["y"] + box["height"] <= 390 - 21
