"""The cards of a drill. They are grown from each pattern's example, so a new one needs no code."""

from collections.abc import Iterator
from itertools import chain, count

from ..cards import DECK, JOKER, PLACE, RANKS, Card
from ..patterns import Pattern, find_patterns
from ..rng import draw

_MUTATIONS = 40
_MOST_FILLERS = 1
_MOST_NEAR_MISSES = 2


class Dealer:
    def __init__(self, patterns: list[Pattern], seed: int) -> None:
        self.patterns = patterns
        self._draws: Iterator[int] = (draw(seed, index) for index in count())

    def pile(self) -> list[Card]:
        """Cards to lay in order. Only the last one makes a pattern."""
        pattern = self.patterns[self._below(len(self.patterns))]
        *lead_up, last = ending = self._instance(pattern)
        near_misses = [self._near_miss(pattern) for _ in range(self._below(_MOST_NEAR_MISSES + 1))]
        fillers = [self._any_card() for _ in range(self._below(_MOST_FILLERS + 1))]
        pile: list[Card] = []
        for card in chain(*near_misses, fillers):
            if card not in pile + ending and not find_patterns([*pile, card], self.patterns):
                pile.append(card)
        for card in lead_up:
            pile.append(card)
            if find_patterns(pile, self.patterns):
                return pile
        # A pattern that reads the pile's first card may need another last one.
        while last in pile or not find_patterns([*pile, last], [pattern]):
            last = self._any_card()
        return [*pile, last]

    def _instance(self, pattern: Pattern) -> list[Card]:
        """The example after a random walk that keeps it an example."""
        cards = pattern.example.copy()
        for _ in range(_MUTATIONS):
            if self._below(4):
                changed = cards.copy()
                changed[self._below(len(cards))] = self._any_card()
            else:
                changed = self._transposed(cards)
            if len(set(changed)) == len(changed) and find_patterns(changed, [pattern]):
                cards = changed
        return cards

    def _transposed(self, cards: list[Card]) -> list[Card]:
        """All moved by one step, and all to other suits; a pair may move apart, as tens do."""
        step, suits, apart = self._below(len(RANKS)), self._below(4), self._below(2)
        moved = [_shifted(card, step, suits) for card in cards]
        if apart:
            moved[-1] = _shifted(cards[-1], -step, suits)
        return moved

    def _near_miss(self, pattern: Pattern) -> list[Card]:
        *lead_up, last = self._instance(pattern)
        return [*lead_up, _shifted(last, 1 if self._below(2) else -1, 1)]

    def _any_card(self) -> Card:
        return DECK[self._below(len(DECK))]

    def _below(self, limit: int) -> int:
        return next(self._draws) % limit


def _shifted(card: Card, ranks: int, suits: int) -> Card:
    if card == JOKER:
        return card
    suit = (DECK.index(card) // len(RANKS) + suits) % 4
    return DECK[suit * len(RANKS) + (PLACE[card[0]] + ranks) % len(RANKS)]
