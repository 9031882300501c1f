import pytest

from ersgame.patterns import BY_NAME, fan_width, find_patterns, is_near_miss

from .helpers import rules

CASES = {
    "doubles": (["7s 7h", "2c Ks Kd"], ["7s", "7s 8s", "7s 7h 2c", "X X"]),
    "sandwich": (["5s 9c 5h", "5s X 5h", "5s 5h 5d"], ["5s 5h", "5s 9c 2d 5h", "X 5s X"]),
    "top-bottom": (["8s 8h", "8s 2c 3c 4c 8h"], ["8s", "2c 8s 3c 8h", "X 2c X"]),
    "marriage": (["Ks Qh", "Qs Kh"], ["Ks Kh", "Ks 2c Qh", "Ks Jh"]),
    "tens": (["4s 6h", "As 9h", "5s 5h"], ["Ts", "Ts Jh", "Ts X", "Js As", "3s 3h 4d", "Ts As"]),
    "four-of-a-kind": (["8s 8h 8d 8c"], ["8s 8h 8d", "8s 2h 8d 8c", "X X X X"]),
    "reversed-sandwich": (["5s 5h 9c 5d", "5s 5h X 5d"], ["5s 9c 5h 5d", "5s 4h 9c 5d"]),
    "split-tens": (["As Kh 9c", "4s Ah 6c"], ["4s 2h 6c", "4s Kh 5c", "4s X 6c", "Ts Kh X"]),
    "run": (
        ["2s 3h 4d 5c", "9s 8h 7d 6c", "Qs Kh Ad 2c", "2s Ah Kd Qc"],
        ["2s 3h 4d", "2s 3h 4d 3c", "2s 4h 3d 5c", "2s 3h X 5c"],
    ),
    "hoagie": (["6s 2h 9c 6d"], ["6s 2h 6d", "6s 2h 9c 3c 6d"]),
    "divorce": (["Qs 4h Kd", "Ks X Qd"], ["Qs Kd", "Ks 4h Kd"]),
    "flush": (["2h 9h Kh"], ["2h 9h", "2h 9d Kh", "X X X", "2h X Kh"]),
    "reverse": (["Js Jh"], ["Qs Qh", "Js 2h Jd"]),
    "short-run": (["4s 5h 6d", "As Kh Qd"], ["4s 5h", "4s 6h 5d", "4s X 6d"]),
    "sandwich-tens": (["3s 8h 7d", "As X 9d"], ["3s 7d", "3s 7h 8d", "Ts 2h X"]),
    "any-ten": (["Ts", "2c Th"], ["Ts 2c", "4s 6h"]),
    "joker": (["X", "5s X"], ["X 5s"]),
}


@pytest.mark.parametrize("name", BY_NAME)
def test_pattern(name):
    pattern = BY_NAME[name]
    slappable, not_slappable = CASES[name]
    for pile in [*slappable, " ".join(pattern.example)]:
        assert find_patterns(pile.split(), [pattern]), pile
    for pile in not_slappable:
        assert not find_patterns(pile.split(), [pattern]), pile


def test_the_easiest_pattern_on_a_pile_comes_first():
    found = find_patterns(["5s", "5h", "5d"], rules(tens="on").patterns)
    assert [pattern.name for pattern in found] == ["doubles", "sandwich", "tens"]


def test_the_fan_widens_only_for_a_pattern_that_needs_four_cards():
    assert fan_width(rules(top_bottom="on", flush="on").patterns) == 3
    assert fan_width(rules(hoagie="on").patterns) == 4


def test_near_misses():
    assert all(is_near_miss(pile.split()) for pile in ["7s 8h", "Qs Jh", "4s 9h Kd 4c"])
    assert not any(is_near_miss(pile.split()) for pile in ["7s", "7s 9h", "X 9h Kd X", "7s 8h 2c"])
