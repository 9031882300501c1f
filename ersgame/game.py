"""The rules. A game has no clock, and does not know which seats are people."""

from collections.abc import Sequence
from functools import cache

from .cards import JOKER
from .events import Claim, Event, Laid, Paid, Ruled, Took
from .patterns import Pattern, find_patterns
from .settings import Settings
from .table import Collection, Debt, Outcome, Table

SLAPBACK_CARDS = 2

_laid = cache(Laid)  # there are few of them, and making one is a tenth of a simulated move


class Game(Table):
    """Each move adds to `events`. A move that is not allowed changes nothing."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.events: list[Event] = []

    # Moves

    def play(self, seat: int) -> None:
        if not self.can_play(seat):
            return
        rules = self.rules
        if rules.jail:
            self._spend_jail_tries()
        card = self.hands[seat].pop(0)
        self.pile.append(card)
        self.cards_laid += 1
        self.last_to_play = seat
        self.barred.clear()
        self.events.append(_laid(seat, card))
        if self.cards_laid >= rules.limit:
            self._end_at_limit()
            return

        self.patterns = find_patterns(self.pile, rules.patterns)
        if self.debts:
            self._settle([debt for debt in self.debts if debt.due <= self.cards_laid])

        rank = card[0]
        if rank in rules.chances:
            self._challenge(seat, rules.chances[rank])
        elif rank == JOKER and rules.jokers == "win":
            self.challenger, self.chances = None, 0
            self.collection = Collection(seat, "joker")
            self.read_pile()
        elif self.challenger is not None:
            self.chances -= 1
            if not self.chances or not self.hands[seat]:
                self._win_challenge(self.challenger)
        elif rank in rules.skip_ranks and self.hands[seat]:
            self.events.append(Ruled(seat, "skipped"))
        else:
            self._pass_turn(seat)

    def slap(self, seat: int) -> None:
        """A slap at the pile as it stands. A match judges by what was on screen instead."""
        if not self.can_slap(seat) or not self.pile:
            return
        if self.patterns:
            self.award_slap(seat, self.patterns)
        else:
            self.penalise_slap(seat)

    def award_slap(self, seat: int, patterns: Sequence[Pattern]) -> None:
        for debt in self._debts_of(seat):
            self.debts.remove(debt)
            self.events.append(Ruled(seat, "waived"))
        if any(pattern.reverses for pattern in patterns):
            self.direction = -1 if self.direction == 1 else 1
            self.events.append(Ruled(seat, "reversed"))
        self._take(self._neediest_teammate(seat) if self.rules.teams else seat, "slap")

    def penalise_slap(self, seat: int) -> None:
        if not self.hands[seat] or self.rules.penalty == "none":
            return
        owed = self._debts_of(seat)
        if self.rules.slapback and not owed:
            self.debts.append(Debt(seat, self.last_to_play, self.cards_laid + SLAPBACK_CARDS))
            self.events.append(Ruled(seat, "deferred"))
            return
        self._settle(owed)
        self._pay(seat, self.last_to_play, late=False)
        if self.can_play(seat) and not self.hands[seat]:
            self._lose_turn(seat)

    def time_out(self, seat: int) -> None:
        if self.can_play(seat):
            self.events.append(Ruled(seat, "timed-out"))
            self.burned.append(self.hands[seat].pop(0))
            self.events.append(Paid(seat, 1, []))
            self._lose_turn(seat)

    def collect(self) -> None:
        """End the pause: the seat with the claim takes the pile."""
        if self.collection:
            self._take(self.collection.seat, self.collection.claim)

    def change_rules(self, rules: Settings) -> None:
        """Rules that deal again need a new game instead."""
        self.rules = rules
        if not rules.jail:
            self.tried.clear()
        if not rules.patterns or rules.penalty == "none":
            self.debts.clear()
        self.read_pile()

    # Turns and challenges

    def _pass_turn(self, seat: int) -> None:
        following = self.next_with_cards(seat)
        if following is not None:
            self.turn = following
        elif not any(self.can_slap_in(other) for other in self.others(seat)):
            self._take(seat, "unopposed")
        elif not self.hands[seat]:
            self.collection = Collection(seat, "unopposed")

    def _lose_turn(self, seat: int) -> None:
        """The seat whose turn it is has burned its last card, or run out of time."""
        if self.challenger is not None:
            self._win_challenge(self.challenger)
        elif (following := self.next_with_cards(seat)) is not None:
            self.turn = following
        elif not self.hands[seat]:
            self.collection = Collection(self.last_to_play, "unopposed")

    def _challenge(self, seat: int, chances: int) -> None:
        self.challenger, self.chances = seat, chances
        answering = self.next_with_cards(seat, opponent=True)
        if answering is None:
            self._win_challenge(seat)
        else:
            self.turn = answering

    def _win_challenge(self, challenger: int) -> None:
        self.chances = 0
        if self.next_with_cards(challenger, opponent=True) is not None or (
            self.patterns and any(self.can_slap(other) for other in self.others(challenger))
        ):
            self.collection = Collection(challenger, "challenge")
        else:
            self._take(challenger, "challenge")

    # Taking the pile, and the end

    def _take(self, seat: int, claim: Claim) -> None:
        if self.rules.jail:
            self._spend_jail_tries()
        if self.debts:
            self._settle(self.debts.copy())
        cards = self.burned[::-1] + self.pile
        self.events.append(Took(seat, claim, self.pile, len(cards)))
        self._receive(seat, cards)
        self.pile, self.burned, self.patterns = [], [], []
        self.challenger, self.chances, self.collection = None, 0, None
        self.barred.clear()
        self.piles_taken += 1
        self.turn = seat
        if self.next_with_cards(seat, opponent=True) is None:
            self.outcome = Outcome(self.team(seat), "all-cards")

    def _receive(self, seat: int, cards: list[str]) -> None:
        self.hands[seat] += cards
        if seat in self.tried:
            self.tried.remove(seat)

    def _neediest_teammate(self, slapper: int) -> int:
        team = self.team(slapper)
        partners = [seat for seat in self.others(slapper) if seat in team and not self.is_out(seat)]
        return min([slapper, *partners], key=lambda seat: len(self.hands[seat]))

    def _end_at_limit(self) -> None:
        self.outcome = Outcome(self.team(max(self.seats, key=self.team_total)), "limit")
        self.read_pile()

    # Penalties and jail

    def _debts_of(self, seat: int) -> list[Debt]:
        return [debt for debt in self.debts if debt.seat == seat]

    def _settle(self, debts: list[Debt]) -> None:
        for debt in debts:
            self.debts.remove(debt)
            self._pay(debt.seat, debt.creditor, late=True)

    def _pay(self, seat: int, creditor: int, *, late: bool) -> None:
        hand, penalty = self.hands[seat], self.rules.penalty
        cards = hand[: self.rules.penalty_cards]
        if not cards:
            return
        if penalty == "give" and creditor != seat and not self.is_out(creditor):
            self._receive(creditor, cards)
            self.events.append(Paid(seat, len(cards), [], to=creditor))
        elif penalty == "burn-up" and not late:
            self.pile += cards
            self.barred.append(seat)
            self.read_pile()
            self.events.append(Paid(seat, len(cards), cards))
        else:
            self.burned += cards
            self.events.append(Paid(seat, len(cards), []))
        del hand[: len(cards)]

    def _spend_jail_tries(self) -> None:
        """The pile is about to be covered or taken. If it could be slapped, that was their try."""
        if self.patterns:
            self.tried += [s for s in self.seats if self.is_jailed(s) and s not in self.barred]
