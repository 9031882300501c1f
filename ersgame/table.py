"""Where the cards are, and who may do what. The moves are in game.py."""

from dataclasses import dataclass, field
from typing import Literal

from .cards import Card
from .events import Claim
from .patterns import find_patterns
from .settings import Settings


@dataclass
class Collection:
    """The pause before a seat takes the pile."""

    seat: int
    claim: Claim


@dataclass
class Debt:
    """A penalty that waits under Slapback."""

    seat: int
    creditor: int
    #: It is paid when this many cards have been laid.
    due: int


@dataclass
class Outcome:
    #: One seat, or a team.
    winners: list[int]
    reason: Literal["all-cards", "limit"]


@dataclass
class Table:
    rules: Settings
    #: Top card first.
    hands: list[list[Card]]
    #: Face up, top card last.
    pile: list[Card] = field(default_factory=list)
    burned: list[Card] = field(default_factory=list)
    turn: int = 0
    direction: Literal[1, -1] = 1
    last_to_play: int = 0
    cards_laid: int = 0
    piles_taken: int = 0
    challenger: int | None = None
    chances: int = 0
    collection: Collection | None = None
    debts: list[Debt] = field(default_factory=list)
    #: Burned a card face up, and may not slap until another is laid.
    barred: list[int] = field(default_factory=list)
    #: Jailed, and their one try has gone.
    tried: list[int] = field(default_factory=list)
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        self.seats = range(len(self.hands))
        self.read_pile()

    def read_pile(self) -> None:
        dead = self.outcome or (self.collection and self.collection.claim == "joker")
        #: The patterns that can be slapped now, easiest first.
        self.patterns = [] if dead else find_patterns(self.pile, self.rules.patterns)

    def can_play(self, seat: int) -> bool:
        return seat == self.turn and not self.collection and not self.outcome

    def can_slap(self, seat: int) -> bool:
        """Whether a slap by this seat counts at all, right or wrong."""
        if self.outcome or not self.rules.patterns or seat in self.barred:
            return False
        if self.collection and self.collection.claim == "joker":
            return False
        return bool(self.hands[seat]) or self.can_slap_in(seat)

    def can_slap_in(self, seat: int) -> bool:
        return self.rules.slap_in and bool(self.rules.patterns) and seat not in self.tried

    def is_out(self, seat: int) -> bool:
        """Out for good: no cards, no claim on the pile and no slapping back in."""
        has_claim = seat == (self.collection.seat if self.collection else self.challenger)
        return not (self.hands[seat] or has_claim or self.can_slap_in(seat))

    def is_jailed(self, seat: int) -> bool:
        return self.rules.jail and not self.hands[seat] and self.can_slap_in(seat)

    def team(self, seat: int) -> list[int]:
        """The seats that win together with this one."""
        return list(self.seats[seat % 2 :: 2]) if self.rules.teams else [seat]

    def team_total(self, seat: int) -> int:
        return sum([len(self.hands[member]) for member in self.team(seat)])

    def others(self, seat: int) -> list[int]:
        """Every other seat, onward in the direction of play."""
        return [(seat + step * self.direction) % len(self.hands) for step in self.seats[1:]]

    def next_with_cards(self, seat: int, *, opponent: bool = False) -> int | None:
        hands = self.hands
        other = seat
        while (other := (other + self.direction) % len(hands)) != seat:
            if hands[other] and not (opponent and self.rules.teams and other % 2 == seat % 2):
                return other
        return None
