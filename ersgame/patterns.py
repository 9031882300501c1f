"""The piles that can be slapped. A new pattern is one row in PATTERNS, and its words."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import itemgetter

from .cards import CHANCES, JOKER, PLACE, RANKS, Card

FIRST = 0  # as a position: the pile's first face-up card


class Pattern:
    def __init__(
        self,
        name: str,
        example: str,
        at: tuple[int, ...],
        test: Callable[[Sequence[Card]], bool],
        effort: float,
        reverses: bool = False,
    ) -> None:
        self.name = name
        self.example = example.split()
        #: The positions that `test` reads, bottom to top. -1 is the top card.
        self.at = at
        self.test = test
        #: How long a computer takes to spot it, against its skill's mean.
        self.effort = effort
        self.reverses = reverses
        self.fewest_cards = max(len(at), -min(at))
        self.below_top_two = FIRST in at or min(at) < -2
        #: A position that must have the top card's rank. It rules out most piles cheaply.
        self.twin = at[0] if test is same_rank else -1
        self.pick: Callable[[Sequence[Card]], Sequence[Card]] = (
            itemgetter(*at) if len(at) > 1 else itemgetter(slice(at[0], None))
        )

    def __repr__(self) -> str:
        return f"<Pattern {self.name}>"


def same_rank(cards: Sequence[Card]) -> bool:
    return cards[0][0] == cards[-1][0] and (len(cards) == 2 or len({c[0] for c in cards}) == 1)


def same_suit(cards: Sequence[Card]) -> bool:
    return len({card[-1] for card in cards}) == 1


def king_and_queen(cards: Sequence[Card]) -> bool:
    return {card[0] for card in cards} == {"K", "Q"}


def total_ten(cards: Sequence[Card]) -> bool:
    # An ace is 1. J, Q and K are over 10 alone, so they never count.
    return JOKER not in cards and sum(PLACE[card[0]] + 1 for card in cards) == 10


def ten_around_face(cards: Sequence[Card]) -> bool:
    return cards[1][0] in CHANCES and total_ten(cards[::2])


def in_sequence(cards: Sequence[Card]) -> bool:
    if JOKER in cards:
        return False
    steps = {(PLACE[b[0]] - PLACE[a[0]]) % len(RANKS) for a, b in pairwise(cards)}
    return steps in ({1}, {len(RANKS) - 1})


def is_ten(cards: Sequence[Card]) -> bool:
    return cards[0][0] == "T"


def all_jacks(cards: Sequence[Card]) -> bool:
    return all(card[0] == "J" for card in cards)


PATTERNS = (
    Pattern("doubles", "7s 7h", (-2, -1), same_rank, 0.93),
    Pattern("sandwich", "5d 9c 5s", (-3, -1), same_rank, 1.08),
    Pattern("top-bottom", "8h 3s Jd 6c 8s", (FIRST, -1), same_rank, 1.3),
    Pattern("marriage", "Ks Qh", (-2, -1), king_and_queen, 1.05),
    Pattern("tens", "4c 6d", (-2, -1), total_ten, 1.25),
    Pattern("four-of-a-kind", "8s 8h 8c 8d", (-4, -3, -2, -1), same_rank, 1.15),
    Pattern("reversed-sandwich", "5s 5h 9c 5d", (-4, -3, -1), same_rank, 1.2),
    Pattern("split-tens", "Ah Ks 9d", (-3, -2, -1), ten_around_face, 1.4),
    Pattern("run", "Qc Kd As 2h", (-4, -3, -2, -1), in_sequence, 1.35),
    Pattern("hoagie", "6s 2h 9c 6d", (-4, -1), same_rank, 1.3),
    Pattern("divorce", "Qd 4c Ks", (-3, -1), king_and_queen, 1.2),
    Pattern("flush", "3h 9h Qh", (-3, -2, -1), same_suit, 1.25),
    Pattern("reverse", "Jc Jd", (-2, -1), all_jacks, 0.92, reverses=True),
    Pattern("short-run", "4c 5d 6s", (-3, -2, -1), in_sequence, 1.3),
    Pattern("sandwich-tens", "3s 8h 7d", (-3, -1), total_ten, 1.4),
    Pattern("any-ten", "Td", (-1,), is_ten, 0.9),
)

#: Switched on by `jokers=slap`, so it has no box of its own.
JOKER_ON_TOP = Pattern("joker", JOKER, (-1,), lambda cards: JOKER in cards, 0.85)

BY_NAME = {pattern.name: pattern for pattern in (*PATTERNS, JOKER_ON_TOP)}


def find_patterns(pile: Sequence[Card], patterns: Sequence[Pattern]) -> list[Pattern]:
    """Those of `patterns` that the face-up pile shows, in the order given."""
    found = []
    size = len(pile)
    rank = pile[-1][0] if pile else ""
    for pattern in patterns:
        if size < pattern.fewest_cards or pile[pattern.twin][0] != rank:
            continue
        cards = pattern.pick(pile)
        # A joker has no rank or suit, so it matches nothing: not even another joker.
        if pattern.test(cards) and (JOKER not in cards or pattern is JOKER_ON_TOP):
            found.append(pattern)
    return found


def fan_width(patterns: Sequence[Pattern]) -> int:
    """How many cards must show for every one of these patterns to be seen."""
    return max([3, *(pattern.fewest_cards for pattern in patterns)])


_ONE_APART = {a: {b for b in RANKS if a + b in RANKS or b + a in RANKS} for a in RANKS + JOKER}


def is_near_miss(pile: Sequence[Card]) -> bool:
    """Whether a pile that cannot be slapped looks as though it can."""
    size = len(pile)
    if size < 2:
        return False
    top = pile[-1][0]
    return pile[-2][0] in _ONE_APART[top] or (size > 3 and pile[-4][0] == top != JOKER)
