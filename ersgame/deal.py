"""The opening hands, from a seed or from deal text such as "7h7s2c/5d5c"."""

import re
from collections import Counter

from .cards import CHANCES, DECK, JOKER, JOKERS_PER_DECK, SUITS, Card, card_name, rank_name
from .errors import InputError, quote
from .options import OPTIONS, whole_number
from .rng import MAX_SEED, shuffled
from .settings import Settings

ANY_NUMBER = "-"
_LONGEST_TEXT = 2000
_MOST_SEATS = len(OPTIONS["opponents"].choices) + 1
_CARD = "[a2-9tjqk][shdc]?|[x-]"


def parse_seed(text: str) -> int:
    seed = whole_number(text.strip())
    if seed is None or seed > MAX_SEED:
        raise InputError(f"seed cannot be {quote(text)}: use a whole number from 0 to {MAX_SEED}.")
    return seed


def read_deal(text: str) -> list[list[str]]:
    """The hands as written: each entry a card, a bare rank or ANY_NUMBER."""
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"deal is too long: {quote(text)}.")
    hands = "".join(text.lower().replace(",", " ").split()).replace("10", "t").split("/")
    for hand in hands:
        if stray := re.sub(_CARD, "", hand):
            raise InputError(
                f"deal has {quote(stray[0])}, which is not a card: use the ranks A23456789TJQK, "
                "each with an optional suit (s, h, d, c), X for a joker and - for any number card."
            )
    if not 2 <= len(hands) <= _MOST_SEATS:
        raise InputError(
            f"deal needs 2 to {_MOST_SEATS} hands, separated by /, and has {len(hands)}."
        )
    if "" in hands:
        raise InputError(f"deal has no cards in hand {hands.index('') + 1}.")
    return [[card.capitalize() for card in re.findall(_CARD, hand)] for hand in hands]


def write_deal(hands: list[list[str]]) -> str:
    return "/".join("".join(hand) for hand in hands)


def deal(settings: Settings, seed: int, text: str = "") -> list[list[Card]]:
    """Each seat's hand, top card first."""
    if text:
        return _fill_in(read_deal(text), settings, seed)
    jokers = [] if settings.jokers == "off" else [JOKER] * JOKERS_PER_DECK
    cards = shuffled([*DECK, *jokers] * settings.decks, seed)
    return [cards[seat :: settings.seats] for seat in range(settings.seats)]


def _fill_in(written: list[list[str]], settings: Settings, seed: int) -> list[list[Card]]:
    if len(written) != settings.seats:
        raise InputError(
            f"deal has {len(written)} hands, but the table has {settings.seats} seats."
        )
    unused = Counter([*DECK, *[JOKER] * JOKERS_PER_DECK] * settings.decks)
    numbers = shuffled([card for card in DECK if card[0] not in CHANCES] * settings.decks, seed)
    stock = "one deck holds" if settings.decks == 1 else f"{settings.decks} decks hold"

    def choose(entry: str) -> Card:
        if entry == ANY_NUMBER:
            candidates, kind = numbers, "number cards"
        elif entry in unused:
            candidates, kind = [entry], f"copies of the {card_name(entry)}"
        else:
            candidates, kind = [entry + suit for suit in SUITS], f"{rank_name(entry)}s"
        for card in candidates:
            if unused[card]:
                unused[card] -= 1
                return card
        raise InputError(f"deal has more {kind} than {stock}.")

    hands = [hand.copy() for hand in written]
    places = [(entry, hand, i) for hand in hands for i, entry in enumerate(hand)]
    # Whole cards choose first and wildcards last, so that none takes a card that another names.
    for entry, hand, i in sorted(places, key=lambda p: (p[0] == ANY_NUMBER, p[0] not in unused)):
        hand[i] = choose(entry)
    return hands
