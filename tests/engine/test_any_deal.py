import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ersgame.deal import deal
from ersgame.errors import InputError
from ersgame.rng import MAX_SEED

from .helpers import dealt, rules

pytestmark = pytest.mark.cpython_only


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, MAX_SEED), st.integers(1, 5))
def test_any_seed_deals_one_whole_deck(seed, opponents):
    cards = [card for hand in deal(rules(opponents=opponents), seed) for card in hand]
    assert len(set(cards)) == len(cards) == 52


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text("A23510TJQKXxshdc-/ ,z") | st.text())
def test_any_deal_text_gives_distinct_cards_or_a_message(text):
    try:
        cards = [card for hand in dealt(text).hands for card in hand if card != "X"]
    except InputError as fault:
        cards = [str(fault)]
        assert cards[0].startswith("deal ")
    assert len(set(cards)) == len(cards)
