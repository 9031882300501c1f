"""What moves comes to rest, and leaves nothing behind."""

import pytest
from playwright.sync_api import expect

from .table import QUICK_WIN

MOVING = ".under-pile > *, .over-pile > *, .effects > *, .gain"

#: Collects every card element that is ever on the table.
WATCH_CARDS = """
  window.cards = new Set();
  new MutationObserver(() => document.querySelectorAll(".table .card").forEach((card) => cards.add(card)))
    .observe(document, { childList: true, subtree: true });
"""


def come_to_rest(table):
    """Animations run on the real clock, so they are taken to their ends."""
    table.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(table.find(MOVING)).to_have_count(0)
    return table


def test_a_card_is_drawn_once_however_often_it_is_laid(visit):
    table = visit(
        "seed=1&speed=fast&deal=23456789/23456789",
        script=WATCH_CARDS,
        reduced_motion="no-preference",
    )
    for _ in range(24):
        come_to_rest(table.until_pile(2).press("s").wait(20))
        if table["hands"][1] < 2:  # let the computer win some back
            for _ in range(5):
                come_to_rest(table.until_pile(2).until(lambda state: not state["pile"]).wait(20))
    faces = table.page.evaluate("[...cards].map((card) => card.dataset.face)")
    assert len(faces) == len(set(faces)) == 16


def test_copies_of_one_card_each_show_its_face(visit):
    table = visit("seed=1&decks=3&deal=7h7h4c/7h2d5c", reduced_motion="no-preference")
    expect(table.until_pile(2).find('[data-card="7h"] svg')).to_have_count(2)
    table.press("s").wait(20).press("Space")  # while the pair is still on its way
    assert come_to_rest(table)["fan"] == ["7h"]
    expect(table.find(".table .card svg")).to_have_count(1)


@pytest.mark.parametrize(
    ("query", "motion", "celebrated"),
    [
        (QUICK_WIN, "no-preference", True),
        (QUICK_WIN, "reduce", False),
        ("seed=1&deal=23/J4", "no-preference", False),
    ],
)
def test_only_a_win_is_celebrated(visit, query, motion, celebrated):
    watch = """new MutationObserver(() => (window.thrown ||= !!document.querySelector(".confetti")))
      .observe(document, { childList: true, subtree: true })"""
    table = visit(query, script=watch, reduced_motion=motion).finish()
    assert table.page.evaluate("thrown") == celebrated
    come_to_rest(table)
