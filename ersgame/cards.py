"""Cards. A card is its text: a rank and a suit, as in "7h" or "Td", or "X" for a joker."""

from typing import Annotated

from .words import say

RANKS = "A23456789TJQK"
SUITS = "shdc"
JOKER = "X"
JOKERS_PER_DECK = 2
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

#: The annotation lists every card, for checking saves.
Card = Annotated[str, frozenset((*DECK, JOKER))]

#: The chances that each face card gives the next seat.
CHANCES = {"J": 1, "Q": 2, "K": 3, "A": 4}
JOKER_CHANCES = 5

#: A rank's place in a run. The joker has none.
PLACE = {rank: place for place, rank in enumerate(RANKS)}


def rank_name(card: Card) -> str:
    return say(f"rank.{card[0]}")


def card_name(card: Card) -> str:
    """With its article, which in many languages depends on the rank."""
    return say(f"card.{card[0]}", suit="" if card == JOKER else say(f"suit.{card[1]}"))
