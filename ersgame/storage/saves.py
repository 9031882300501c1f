"""Games in progress. A save is checked whole before anything is played from it."""

import re
from dataclasses import dataclass, field

from ..deal import deal
from ..game import Game
from ..match import PLAYER, Match
from ..patterns import BY_NAME
from ..settings import Settings
from .record import Moment, Record
from .schema import require
from .store import Store
from .totals import new_id

PREFIX = "game:"
KEPT = 8
DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

_LONGEST_WAIT_MS = 60_000


@dataclass
class Save:
    match: Match
    deal_text: str = ""
    #: The date, if this is a daily deal.
    daily: str = ""
    id: str = field(default_factory=new_id)
    record: Record = field(default_factory=Record)
    #: The match's time when it was saved.
    clock: int = 0
    #: Milliseconds since 1970.
    saved_at: int = 0
    #: Changes the stored text on opening, which tells any other tab to let go of the game.
    times_opened: int = 0

    def __post_init__(self) -> None:
        require(re.fullmatch("[0-9a-f]{12}", self.id), "its name is not valid")
        require(re.fullmatch(f"({DATE})?", self.daily), "its date is not valid")
        _check_game(self.match.game, self.match.seed, self.deal_text)
        _check_match(self.match, self.clock)
        _check_record(self.record, self.match.game)

    @classmethod
    def dealt(cls, rules: Settings, seed: int, deal_text: str = "", daily: str = "") -> "Save":
        game = Game(rules, deal(rules, seed, deal_text))
        save = cls(Match.start(game, seed), deal_text, daily)
        save.record.sample(game)
        return save

    @property
    def key(self) -> str:
        return PREFIX + self.id


def read_saves(store: Store) -> list[Save]:
    """The latest first."""
    saves = []
    for key in store.keys(PREFIX):
        if save := store.read(key, Save, "A saved game", shared=False):
            if save.key != key:  # a copy under another name would outlive the game
                store.write(save.key, save)
                store.remove(key)
            saves.append(save)
    return sorted(saves, key=lambda save: -save.saved_at)


def keep_latest(store: Store) -> None:
    if len(store.keys(PREFIX)) > KEPT:
        for save in read_saves(store)[KEPT:]:
            store.remove(save.key)


def _check_seats(game: Game, *seats: int | None) -> None:
    require({*seats} <= {*game.seats, None}, "it names a seat that is not at the table")


def _check_game(game: Game, seed: int, deal_text: str) -> None:
    require(seed >= 0 and len(game.hands) == game.rules.seats, "its table does not fit its rules")
    dealt = [card for hand in deal(game.rules, seed, deal_text) for card in hand]
    held = [card for cards in (*game.hands, game.pile, game.burned) for card in cards]
    require(sorted(held) == sorted(dealt), "its cards are not the ones that were dealt")
    _check_seats(game, game.turn, game.last_to_play, game.challenger, *game.barred, *game.tried)
    _check_seats(game, game.collection.seat if game.collection else None)
    for debt in game.debts:
        _check_seats(game, debt.seat, debt.creditor)
    require(min(game.cards_laid, game.piles_taken, game.chances) >= 0, "it has a negative count")
    if game.outcome:
        require(game.outcome.winners in map(game.team, game.seats), "its winner is not valid")
    elif game.collection:
        require(game.pile or game.burned, "it has no pile to collect")
    else:
        require(game.hands[game.turn], "the seat whose turn it is has no card")
        require((game.challenger is None) == (game.chances == 0), "its challenge is not valid")


def _check_match(match: Match, clock: int) -> None:
    game = match.game
    _check_seats(game, *(seat for _, seat in match.slaps), *(seat for seat, _ in match.fouls))
    for race in filter(None, (match.race, match.last_won, match.last_covered)):
        _check_seats(game, race.winner, *race.entrants)
        require(race.patterns and {*race.patterns} <= BY_NAME.keys(), "it has an unknown pattern")
        require(race.size >= BY_NAME[race.patterns[0]].fewest_cards, "a pattern in it is too short")
    planned = [match.move_at or 0, match.held_until, match.waiting_since, *dict(match.slaps)]
    require(
        0 <= (match.shown_at or 0) <= match.now <= clock
        and max(planned) <= clock + _LONGEST_WAIT_MS
        and match.time_used >= 0,
        "its times are not valid",
    )
    waiting = game.outcome or match.shown_at is None or match.awaiting_call
    if waiting:
        require(match.due is None, "it plans a move that cannot be made")
    elif game.collection or game.turn != PLAYER:
        require(match.move_at is not None, "it plans no move")
    racing = bool(game.patterns) and match.shown_at is not None
    require(
        (match.race.size if match.race else None) == (len(game.pile) if racing else None),
        "its race does not fit its pile",
    )


def _check_record(record: Record, game: Game) -> None:
    _check_seats(game, *record.pile_seats)
    require(
        len(record.pile_seats) == len(game.pile)
        and all(len(row) == 1 + len(game.hands) for row in record.samples)
        and min(record.offered, record.won, record.lost, record.wrong) >= 0
        and min(record.best_ms.values(), default=0) >= 0
        and {*record.reactions, *record.best_ms} <= BY_NAME.keys(),
        "its record of the game is not valid",
    )
    _check_moment(record.biggest, game, racers=0)
    _check_moment(record.fastest, game, racers=1)
    _check_moment(record.latest_slap, game, racers=1)
    _check_moment(record.closest, game, racers=2)


def _check_moment(moment: Moment | None, game: Game, racers: int) -> None:
    if moment:
        _check_seats(game, moment.taker, *moment.seats, *dict(moment.times))
        pattern = BY_NAME.get(moment.pattern)
        require(
            len(moment.cards) == len(moment.seats)
            and len(moment.times) >= racers
            and (len(moment.cards) >= pattern.fewest_cards if pattern else not racers),
            "a replay in it is not valid",
        )
