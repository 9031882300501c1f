"""The timing model, measured over simulated games."""

from collections import defaultdict
from statistics import mean, median, stdev

import pytest

from ersgame.match import computer
from ersgame.match.seats import Computer
from ersgame.simulate import Simulation
from ersgame.skills import SKILLS, skill_from

from .helpers import after


@pytest.mark.cpython_only
@pytest.mark.parametrize("speed", ["normal", "fast"])
@pytest.mark.parametrize("skill", SKILLS)
def test_classic_games_match_the_table_of_skills(skill, speed):
    totals = Simulation({"speed": speed}, [skill, skill], seed=1).run(150, jobs=1)
    mean_ms, misses = {
        "easy": (1200, 18),
        "medium": (800, 8),
        "hard": (500, 2),
        "expert": (350, 1),
    }[skill]
    for seat in totals["seats"]:
        assert seat["mean_reaction_ms"] == pytest.approx(mean_ms, rel=0.03)
        assert 100 * seat["missed"] / seat["chances"] == pytest.approx(misses, abs=1.5)


def reactions(game, skill="medium", draws=4000):
    return [
        computer.pattern_reaction(seed, 1, Computer(skill_from(skill), 900), game)
        for seed in range(draws)
    ]


@pytest.mark.parametrize("skill", ["easy", "expert", "250"])
def test_reactions_are_skewed_like_a_persons(skill):
    times = list(filter(None, reactions(after(2, "72/73"), skill)))
    assert min(times) >= 180
    assert median(times) < mean(times)
    assert stdev(times) / mean(times) == pytest.approx(0.2, abs=0.03)


def test_doubles_are_spotted_before_sandwiches_and_those_before_sums():
    piles = [after(2, "72/73"), after(3, "772/34"), after(2, "42/63", tens="on")]
    means = [mean(filter(None, reactions(game))) for game in piles]
    assert means == sorted(means)


@pytest.mark.parametrize(
    ("skill", "share"), [("easy", 0.04), ("medium", 0.02), ("hard", 0.01), ("expert", 0.005)]
)
def test_near_misses_are_slapped_at_the_skills_rate(skill, share):
    game = after(2, "72/83")
    slaps = [
        computer.near_miss_reaction(seed, 1, Computer(SKILLS[skill], 900), game)
        for seed in range(30_000)
    ]
    assert 1 - slaps.count(None) / len(slaps) == pytest.approx(share, rel=0.2)


def test_a_blind_pile_hides_only_patterns_that_reach_below_the_top_two():
    missed = defaultdict(dict)
    for blind in ("deck", "pile"):
        missed["double"][blind] = reactions(after(2, "72/73", blind=blind)).count(None)
        missed["sandwich"][blind] = reactions(after(3, "772/34", blind=blind)).count(None)
    assert missed["double"]["pile"] == missed["double"]["deck"]
    assert missed["sandwich"]["pile"] > 3 * missed["sandwich"]["deck"]


def test_computers_know_only_what_is_face_up():
    assert reactions(after(2, "72/73"), draws=50) == reactions(after(2, "7KKA/7Q"), draws=50)


def test_a_custom_skill_lies_between_its_named_neighbours():
    assert skill_from("650") == pytest.approx((650, 0.05, 0.015))
    assert skill_from("800") == pytest.approx(SKILLS["medium"])
    assert (skill_from("250").misses, skill_from("2500").misses) == pytest.approx((0.01, 0.18))
