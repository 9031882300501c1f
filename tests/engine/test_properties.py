"""Seeded slices of the long checks. ERS_ROUNDS=20000 runs that many games of each kind."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ersgame.deal import deal
from ersgame.errors import InputError
from ersgame.rng import MAX_SEED

from . import chaos
from .helpers import dealt, rules

ROUNDS = int(os.environ.get("ERS_ROUNDS", "0"))
SHARES = 4


@pytest.mark.parametrize("share", range(SHARES))
def test_under_any_rules_cards_are_conserved_and_some_seat_can_act_until_the_end(share):
    for seed in range(share, ROUNDS or 600, SHARES):
        chaos.play_any_seat_at_random(seed)


@pytest.mark.parametrize("share", range(SHARES))
def test_under_any_rules_ticks_and_restores_change_nothing_and_every_game_ends(share):
    for seed in range(share, ROUNDS or 200, SHARES):
        chaos.play_with_reloads(seed)


def test_restoring_at_every_step_changes_nothing():
    for seed in range(1000, 1012):
        chaos.play_with_reloads(seed, reload_share=1)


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
