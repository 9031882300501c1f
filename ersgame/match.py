"""A game in time: the computers' plans, slap races and the countdown.

A match never reads a clock. Each input brings its time in milliseconds, and so does the moment at
which each card reached the screen. Nothing is scheduled past a card that has not been shown.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from . import computer
from .events import Fouled, Offered, Slapped, TooLate
from .game import Game
from .patterns import BY_NAME, is_near_miss
from .settings import Settings
from .skills import Skill

PLAYER = 0

# A slap that is not valid costs nothing this soon after:
AFTER_WINNING_SLAP_MS = 1000
AFTER_COVERING_CARD_MS = 250
AFTER_OWN_FOUL_MS = 300


@dataclass
class Race:
    """A pile that could be slapped, from the moment it was on screen."""

    patterns: list[str]
    #: How many cards were face up.
    size: int
    start: int
    entrants: list[int]
    #: Seen without a pause or a reload, so that a slap measures a reaction.
    timed: bool
    #: When it was slapped, or when its going was on screen.
    end: int | None = None
    winner: int | None = None


@dataclass
class Match:
    game: Game
    seed: int
    #: The time of the latest thing that happened.
    now: int = 0
    #: When the pile's top card reached the screen. None until it has.
    shown_at: int | None = 0
    #: (time, seat) of each slap that a computer means to make, earliest first.
    slaps: list[tuple[int, int]] = field(default_factory=list)
    #: When the next card is laid, the pile is collected or the player's time runs out.
    move_at: int | None = None
    waiting_since: int = 0
    #: No computer covers or collects the pile before this.
    held_until: int = 0
    #: How much of the player's time limit went before the countdown last stopped.
    time_used: int = 0
    race: Race | None = None
    last_won: Race | None = None
    last_covered: Race | None = None
    #: (seat, time) of recent penalised slaps.
    fouls: list[tuple[int, int]] = field(default_factory=list)
    untimed: bool = False
    #: Untimed play is waiting for Slap or Pass.
    awaiting_call: bool = False

    def __post_init__(self) -> None:
        self._seat_computers()

    @classmethod
    def start(cls, game: Game, seed: int, skills: Sequence[Skill] = ()) -> "Match":
        """The player against computers or, given a skill for each seat, computers only."""
        match = cls(game, seed)
        if skills:
            match.computers = dict(enumerate(skills))
        match._schedule()
        return match

    @property
    def due(self) -> int | None:
        """When something next happens without an input."""
        if self.slaps and (self.move_at is None or self.slaps[0][0] <= self.move_at):
            return self.slaps[0][0]
        return self.move_at

    @property
    def counting_down(self) -> bool:
        game = self.game
        return self.move_at is not None and not game.collection and game.turn not in self.computers

    # Inputs

    def advance(self, to: int) -> None:
        """Carry out what was due strictly before `to`, so that a dead heat is the player's."""
        while (due := self.due) is not None and due < to:
            self._step()

    def show(self, at: int) -> None:
        """The pile's top card has reached the screen."""
        if self.shown_at is not None:
            return
        self.now = self.shown_at = at = at if at > self.now else self.now
        if self.last_covered and self.last_covered.end is None:
            self.last_covered.end = at
        if self.game.patterns:
            self._open_race()
        if self.untimed and self.game.pile and not self.game.is_out(PLAYER):
            self.awaiting_call = not self.game.outcome
        else:
            self._react()

    def play(self, at: int) -> None:
        self.advance(at)
        self.decline(at)
        if self.untimed and self.slaps:
            return  # having passed, the player cannot whip the pattern away
        game = self.game
        if game.patterns and game.last_to_play != PLAYER and self._unseen(at):
            return  # an eager tap must not cover a pattern that the player has yet to see
        if game.can_play(PLAYER):
            self.now = max(self.now, at)
            self._lay(PLAYER)

    def slap(self, at: int) -> None:
        # A collection is no race. Until it is carried out, the pattern is there to be slapped.
        if self.slaps or not (self.race and self.game.collection):
            self.advance(at)
        self._slap(PLAYER, at)
        self.decline(at)

    def decline(self, at: int) -> None:
        """Pass, in untimed play: the computers may now react."""
        if self.awaiting_call:
            self.awaiting_call = False
            self.now = max(self.now, at)
            self._react()

    def interrupt(self) -> None:
        """The pile has been out of sight, so a slap at it no longer measures a reaction."""
        for race in (self.race, self.last_won, self.last_covered):
            if race:
                race.timed = False

    def change_rules(self, rules: Settings, at: int) -> None:
        self.advance(at)
        game = self.game
        self._stop_countdown(at)
        if rules.time_limit_ms != game.rules.time_limit_ms:
            self.time_used = 0
        game.change_rules(rules)
        self._seat_computers()
        if self.shown_at is not None:
            self._follow_rules()
        self._schedule()

    def set_untimed(self, untimed: bool, at: int) -> None:
        self.advance(at)
        if untimed == self.untimed or self.game.outcome:
            return
        self._stop_countdown(at)
        self.interrupt()
        self.untimed = untimed
        if untimed and self.shown_at is not None and self.game.pile:
            self.awaiting_call = not self.game.is_out(PLAYER)
            if self.awaiting_call:
                self.slaps = []
        else:
            self.decline(at)
        self._schedule()

    def play_out(self, after_each_move: Callable[[], object] | None = None) -> None:
        """Run on without waiting, until the game ends or needs the player."""
        self.show(self.now)
        while self.move_at is not None or self.slaps:
            self._step()
            self.show(self.now)
            if after_each_move:
                after_each_move()

    # Moves

    def _step(self) -> None:
        game, move_at = self.game, self.move_at
        if self.slaps and (move_at is None or self.slaps[0][0] <= move_at):
            at, seat = self.slaps.pop(0)
            self._slap(seat, at)
            return
        assert move_at is not None
        self.now = move_at
        if game.collection:
            game.collect()
            self._pile_taken()
        elif game.turn in self.computers:
            self._lay(game.turn)
        else:
            game.time_out(game.turn)
            if game.pile or game.burned:
                self._begin_turn()
            else:
                self._pile_taken()

    def _lay(self, seat: int) -> None:
        self.game.play(seat)
        self.time_used = 0
        if self.game.pile:
            self._top_changed()
        else:
            self._pile_taken()

    def _top_changed(self) -> None:
        if self.race:
            self.last_covered, self.race = self.race, None
        self.slaps = []
        self.shown_at = self.move_at = None
        self.awaiting_call = False

    def _pile_taken(self) -> None:
        self._top_changed()
        self.shown_at = self.held_until = self.now
        if self.last_covered and self.last_covered.end is None:
            self.last_covered.end = self.now
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.waiting_since, self.time_used = self.now, 0
        self._schedule()

    # Slaps

    def _slap(self, seat: int, at: int) -> None:
        """Judge a slap against the pile that was on screen at the time."""
        game = self.game
        unseen = self._unseen(at)
        race = self._race_under_unseen_card(at) if unseen else self.race
        if race and (seat in race.entrants if unseen else game.can_slap(seat)):
            self._win(seat, at, race)
        elif not game.can_slap(seat):
            return
        elif lost := self._race_just_lost(seat, at):
            self._too_late(seat, at, lost)
        elif len(game.pile) > unseen and not self._is_double_tap(seat, at):
            self._foul(seat, at, unseen)

    def _unseen(self, at: int) -> bool:
        return self.shown_at is None or at < self.shown_at

    def _race_under_unseen_card(self, at: int) -> Race | None:
        race = self.last_covered
        if not race or self.game.outcome or at < race.start:
            return None
        # Once the pile has been taken the result is final.
        same_pile = race.end is None or (at < race.end == self.shown_at and bool(self.game.pile))
        return race if same_pile else None

    def _race_just_lost(self, seat: int, at: int) -> Race | None:
        for race, grace in (
            (self.last_covered, AFTER_COVERING_CARD_MS),
            (self.last_won, AFTER_WINNING_SLAP_MS),
        ):
            if race and race.winner != seat and (race.end is None or at <= race.end + grace):
                return race
        return None

    def _is_double_tap(self, seat: int, at: int) -> bool:
        return any(who == seat and at <= when + AFTER_OWN_FOUL_MS for who, when in self.fouls)

    def _win(self, seat: int, at: int, race: Race) -> None:
        game = self.game
        self.now = max(self.now, at)
        rivals = [(other, due - race.start) for due, other in self.slaps if race is self.race]
        times = [(seat, at - race.start), *rivals]
        face_up = game.pile[: race.size]
        game.events.append(Slapped(seat, race.patterns[0], face_up, times, race.timed))
        game.award_slap(seat, [BY_NAME[name] for name in race.patterns])
        race.end, race.winner = at, seat
        self.race, self.last_covered, self.last_won = None, None, race
        self._pile_taken()

    def _too_late(self, seat: int, at: int, race: Race) -> None:
        first = seat in race.entrants
        if first:
            race.entrants.remove(seat)
        margin = 0 if race.end is None else max(0, at - race.end)
        self.game.events.append(
            TooLate(seat, race.patterns[0], at - race.start, margin, race.winner, race.timed, first)
        )

    def _foul(self, seat: int, at: int, unseen: bool) -> None:
        game = self.game
        seen = game.pile[:-1] if unseen else game.pile
        game.events.append(Fouled(seat, seen[-4:], early=bool(game.patterns)))
        self.fouls = [*(foul for foul in self.fouls if foul[0] != seat), (seat, at)]
        self._stop_countdown(at)
        face_up, mover = len(game.pile), (game.turn, game.collection)
        game.penalise_slap(seat)
        if not game.pile:
            self._pile_taken()
            return
        if len(game.pile) != face_up:
            self._top_changed()
        if (game.turn, game.collection) != mover:
            self._begin_turn()
        else:
            self._schedule()

    # Plans

    def _seat_computers(self) -> None:
        self.computers = {seat: self.game.rules.skill for seat in self.game.seats if seat != PLAYER}

    def _open_race(self) -> None:
        game = self.game
        entrants = [seat for seat in game.seats if game.can_slap(seat)]
        names = [pattern.name for pattern in game.patterns]
        self.race = Race(names, len(game.pile), self.now, entrants, timed=not self.untimed)
        if PLAYER in entrants and PLAYER not in self.computers:
            game.events.append(Offered(PLAYER, None))

    def _react(self) -> None:
        """The computers see the top card."""
        game = self.game
        self.waiting_since = self.held_until = now = self.now
        if self.race:
            self._plan_slaps(self.race.entrants)
        elif is_near_miss(game.pile):
            for seat, skill in self.computers.items():
                reaction = computer.near_miss_reaction(self.seed, seat, skill, game)
                if reaction is not None and game.can_slap(seat):
                    self.slaps = sorted([*self.slaps, (now + reaction, seat)])
                    self.held_until = self.slaps[-1][0]
        self._schedule()

    def _plan_slaps(self, seats: list[int]) -> None:
        now, held_until = self.now, self.held_until
        for seat, skill in self.computers.items():
            held_until = max(held_until, now + int(computer.PATTERN_HOLD * skill.mean_ms))
            if seat in seats:
                reaction = computer.pattern_reaction(self.seed, seat, skill, self.game)
                self.game.events.append(Offered(seat, reaction))
                if reaction is not None:
                    self.slaps.append((now + reaction, seat))
                    held_until = max(held_until, now + reaction)
        self.slaps.sort()
        self.held_until = held_until

    def _follow_rules(self) -> None:
        """Start or cancel reactions to the pile now showing. Those under way keep their times."""
        game, race = self.game, self.race
        if bool(race) != bool(game.patterns):
            self.race, self.slaps, self.held_until = None, [], self.now
        self.slaps = [slap for slap in self.slaps if game.can_slap(slap[1])]
        if not game.patterns:
            return
        racing = race.entrants if race else []
        if race:
            race.patterns = [pattern.name for pattern in game.patterns]
            race.entrants = [seat for seat in game.seats if game.can_slap(seat)]
        else:
            self._open_race()
        self.interrupt()
        joining = [seat for seat in game.seats if game.can_slap(seat) and seat not in racing]
        if (joining or not race) and not self.awaiting_call:
            self._plan_slaps(joining)

    def _stop_countdown(self, at: int) -> None:
        self.now = max(self.now, at)
        if self.move_at is not None and self.counting_down:
            self.time_used = self.game.rules.time_limit_ms - (self.move_at - self.now)

    def _schedule(self) -> None:
        game = self.game
        if game.outcome or self.shown_at is None or self.awaiting_call:
            self.move_at = None
        elif game.collection or game.turn in self.computers:
            ready = self.waiting_since + computer.wait_to_move(self.seed, game)
            self.move_at = max(ready, self.held_until, self.now)
        elif game.rules.time_limit_ms and not game.patterns and not self.untimed:
            self.move_at = self.now + game.rules.time_limit_ms - self.time_used
        else:
            self.move_at = None
