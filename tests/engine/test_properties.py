"""Seeded slices of the long checks. ERS_ROUNDS=20000 runs that many games of each kind."""

import os

import pytest

from . import chaos

ROUNDS = int(os.environ.get("ERS_ROUNDS", "0"))
SHARES = 4


@pytest.mark.parametrize("share", range(SHARES))
def test_under_any_rules_cards_are_conserved_and_some_seat_can_act_until_the_end(share):
    for seed in range(share, ROUNDS or 600, SHARES):
        chaos.play_any_seat_at_random(seed)


@pytest.mark.parametrize("share", range(SHARES))
def test_under_any_rules_ticks_and_restores_change_nothing_and_every_game_ends(share):
    for seed in range(share, ROUNDS or 80, SHARES):
        chaos.play_with_reloads(seed)


def test_restoring_at_every_step_changes_nothing():
    for seed in range(1000, 1005):
        chaos.play_with_reloads(seed, reload_share=1)
