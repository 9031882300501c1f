"""Cards. A card is its text: a rank and a suit, as in "7h" or "Td", or "X" for a joker."""

from typing import Annotated

RANKS = "A23456789TJQK"
SUITS = "shdc"
JOKER = "X"
JOKERS_PER_DECK = 2
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

#: The annotation lists every card, for checking saves.
Card = Annotated[str, frozenset((*DECK, JOKER))]

#: The chances that each face card gives the next seat.
CHANCES = {"J": 1, "Q": 2, "K": 3, "A": 4}

#: A rank's place in a run. The joker has none.
PLACE = {rank: place for place, rank in enumerate(RANKS)}

_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king", JOKER: "joker"}
_SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


def rank_name(card: Card) -> str:
    return _RANK_NAMES.get(card[0], card[0])


def card_name(card: Card) -> str:
    return "joker" if card == JOKER else f"{rank_name(card)} of {_SUIT_NAMES[card[1]]}"
