"""What a game's review and the stats will need, noted as it is played. Its size is bounded."""

from dataclasses import dataclass, field, replace

from ..cards import Card
from ..events import Event, Fouled, Laid, Offered, Paid, Slapped, Took, TooLate
from ..match import PLAYER
from ..table import Table

GUESS_MS = 120  # nobody reacts faster: a slap this early was a gamble
MOST_SAMPLES = 64
MOST_REACTIONS = 200  # of each pattern


@dataclass
class Moment:
    """A pile worth seeing again."""

    cards: list[Card]
    #: Who put each card there.
    seats: list[int]
    taker: int
    #: With the burned cards.
    size: int = 0
    pattern: str = ""
    #: (seat, reaction), the winner first.
    times: list[tuple[int, int]] = field(default_factory=list)

    @property
    def margin_ms(self) -> int:
        return self.times[1][1] - self.times[0][1]


@dataclass
class Record:
    #: Rows of the cards laid, then each seat's cards.
    samples: list[list[int]] = field(default_factory=list)
    cards_between_samples: int = 1
    pile_seats: list[int] = field(default_factory=list)
    #: The player's chances to slap, and what became of them.
    offered: int = 0
    won: int = 0
    lost: int = 0
    wrong: int = 0
    reactions: dict[str, list[int]] = field(default_factory=dict)
    best_ms: dict[str, int] = field(default_factory=dict)
    fastest: Moment | None = None
    biggest: Moment | None = None
    closest: Moment | None = None
    #: A late slap can still make it the closest race.
    latest_slap: Moment | None = None

    def note(self, event: Event, table: Table) -> None:
        match event:
            case Laid(seat):
                self.pile_seats.append(seat)
            case Paid(seat, face_up=cards):
                self.pile_seats += [seat] * len(cards)
            case Took(seat, _, cards, size):
                if not self.biggest or size > self.biggest.size:
                    self.biggest = Moment(cards, self.pile_seats, seat, size)
                self.pile_seats = []
                self.sample(table)
            case Offered(seat) if seat == PLAYER:
                self.offered += 1
            case Fouled(seat) if seat == PLAYER:
                self.wrong += 1
            case Slapped():
                self._note_slap(event)
            case TooLate(seat, first=True) if seat == PLAYER:
                self._note_late_slap(event)

    def sample(self, table: Table) -> None:
        if self.samples and table.cards_laid < self.samples[-1][0] + self.cards_between_samples:
            return
        self.samples.append([table.cards_laid, *map(len, table.hands)])
        if len(self.samples) > MOST_SAMPLES:
            self.samples = self.samples[::2]
            self.cards_between_samples = table.cards_laid // len(self.samples)

    def _note_slap(self, slap: Slapped) -> None:
        reaction = slap.times[0][1]
        measured = slap.timed and reaction >= GUESS_MS
        if slap.seat == PLAYER:
            self.won += 1
            self._note_reaction(slap.pattern, reaction, slap.timed)
        self.latest_slap = None
        if measured:
            seats = self.pile_seats[: len(slap.face_up)]
            moment = Moment(slap.face_up, seats, slap.seat, pattern=slap.pattern, times=slap.times)
            self.latest_slap = moment
            self.fastest = min(self.fastest or moment, moment, key=_speed)
            self._note_race(moment)

    def _note_late_slap(self, late: TooLate) -> None:
        self.lost += 1
        self._note_reaction(late.pattern, late.reaction_ms, late.timed)
        if late.timed and late.winner is not None and self.latest_slap:
            winner = self.latest_slap.times[0]
            mine = (PLAYER, max(late.reaction_ms, winner[1]))
            self._note_race(replace(self.latest_slap, times=[winner, mine]))

    def _note_race(self, moment: Moment) -> None:
        if len(moment.times) > 1:
            self.closest = min(self.closest or moment, moment, key=_closeness)

    def _note_reaction(self, pattern: str, reaction: int, timed: bool) -> None:
        if timed and reaction >= GUESS_MS:
            reactions = self.reactions.setdefault(pattern, [])
            reactions.append(reaction)
            del reactions[:-MOST_REACTIONS]
            self.best_ms[pattern] = min(reaction, self.best_ms.get(pattern, reaction))


# The player's own moments come before any between computers.
def _speed(moment: Moment) -> tuple[bool, int]:
    return moment.taker != PLAYER, moment.times[0][1]


def _closeness(moment: Moment) -> tuple[bool, int]:
    return PLAYER not in dict(moment.times[:2]), moment.margin_ms
