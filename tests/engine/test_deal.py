import pytest

from ersgame.deal import deal, parse_seed
from ersgame.errors import InputError
from ersgame.rng import draw

from .helpers import dealt, hands, rules

#: A seed keeps its deal in every release.
SEED_123 = [
    "2s8h4dQhTd8d9c9dJdKd6d4hQcKcQsJc5hTsAh7sTh5c8c8s9s5d",
    "Tc2h2dAcQd3d4c5s3cAdKh7c9h6cAsJs4s6hJh7d7h6sKs3s2c3h",
]


def test_seed_123_keeps_its_deal():
    assert ["".join(hand) for hand in deal(rules(), 123)] == SEED_123


def test_the_generator_is_splitmix64():
    assert [draw(0, index) for index in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("values", "sizes"),
    [
        ({}, [26, 26]),
        ({"opponents": 2}, [18, 17, 17]),
        ({"opponents": 3}, [13] * 4),
        ({"opponents": 5}, [9, 9, 9, 9, 8, 8]),
        ({"decks": 2}, [52, 52]),
        ({"decks": 3, "jokers": "win", "opponents": 4}, [33, 33, 32, 32, 32]),
    ],
)
def test_spare_cards_go_to_the_lowest_seats(values, sizes):
    assert [len(hand) for hand in deal(rules(**values), 5)] == sizes


def test_cards_are_dealt_singly_from_seat_0():
    two, four = deal(rules(), 9), deal(rules(opponents=3), 9)
    assert (four[0], four[2]) == (two[0][::2], two[0][1::2])


def test_deal_text_ignores_case_spaces_and_commas():
    assert dealt(" 7H, 10s x / qD,2C ").hands == [["7h", "Ts", "X"], ["Qd", "2c"]]


def test_bare_ranks_and_wildcards_leave_named_cards_alone():
    game = dealt("-" * 32 + "/7777s")
    cards = [card for hand in game.hands for card in hand]
    assert len(set(cards)) == 36
    assert game.hands[1][-1] == "7s"
    assert not set(hands(game)) & set("JQKA")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AAA/AA", "more aces than one deck holds"),
        ("7h/7h", "more copies of the 7 of hearts"),
        ("XX/X", "joker"),
        ("-" * 37 + "/A", "more number cards"),
        ("7h2z/5", '"z", which is not a card'),
        ("7h", "2 to 6 hands"),
        ("2/3/4/5/6/7/8", "2 to 6 hands"),
        ("7h//5", "no cards in hand 2"),
        ("7" * 100_000, "too long"),
    ],
)
def test_a_bad_deal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        dealt(text)
    assert len(str(caught.value)) < 200


def test_two_decks_hold_five_aces():
    assert hands(dealt("AAA/AA", decks=2)) == "AAA/AA"


@pytest.mark.parametrize("text", ["abc", "", "-1", "1.5", "1e3", "²", str(2**53), "9" * 100_000])
def test_a_bad_seed_is_refused(text):
    with pytest.raises(InputError, match="seed cannot be"):
        parse_seed(text)


def test_the_whole_range_of_seeds_is_taken():
    assert [parse_seed(" 0 "), parse_seed(str(2**53 - 1))] == [0, 2**53 - 1]
