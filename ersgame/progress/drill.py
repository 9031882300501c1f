"""A minute of slapping with no opponent. It takes the same inputs as a match."""

from ..cards import Card, card_name
from ..errors import InputError
from ..events import Slapped
from ..match import AFTER_OWN_FOUL_MS, PLAYER
from ..page.clock import Clock
from ..page.cues import foul_cue, slap_cue
from ..page.json_types import Json
from ..page.menu import pattern_card
from ..page.narration import why_wrong
from ..page.view import fan, marked_cards, pile_view
from ..patterns import JOKER_ON_TOP, PATTERNS, find_patterns
from ..settings import Settings
from ..storage.record import GUESS_MS
from ..storage.totals import new_id
from .drill_cards import Dealer
from .stats import median

LENGTH_MS = 60_000
BETWEEN_CARDS_MS = 700
TO_SLAP_MS = 2000
MS_PER_POINT = 10


class Drill:
    def __init__(self, names: list[str], seed: int) -> None:
        values = {pattern.name: "on" if pattern.name in names else "off" for pattern in PATTERNS}
        self.rules = Settings(values | {"jokers": "slap" if JOKER_ON_TOP.name in names else "off"})
        if not self.rules.patterns:
            raise InputError("Choose at least one pattern to practise.")
        self.id = new_id()
        self.clock = Clock()
        self.timeline = self
        self.needs_lead_in = True
        self.over = False
        self.now = 0
        self.shown_at: int | None = 0
        self.pile: list[Card] = []
        self.reactions: list[int] = []
        self.hits = self.missed = self.wrong = 0
        self._dealer = Dealer(self.rules.patterns, seed)
        self._to_lay = self._dealer.pile()
        self._timed = True
        self._fouled_at = -LENGTH_MS
        self._cues: list[Json] = []
        self._news = "Drill: one minute, no opponent."

    @property
    def due(self) -> int | None:
        if self.over or self.shown_at is None:
            return None
        return min(LENGTH_MS, self.shown_at + (BETWEEN_CARDS_MS if self._to_lay else TO_SLAP_MS))

    def advance(self, to: int) -> None:
        while (due := self.due) is not None and due < to:
            self.now = due
            if due == LENGTH_MS:
                self.over, self._news = True, "Time!"
            elif self._to_lay:
                self.pile.append(self._to_lay.pop(0))
                self.shown_at = None
                self._news = f"{card_name(self.pile[-1]).capitalize()}."
                self._cues.append({"type": "lay", "seat": None})
            else:
                self._miss()

    def show(self, at: int) -> None:
        if self.shown_at is None:
            self.now = self.shown_at = at
            self._timed = True

    def slap(self, at: int) -> None:
        self.advance(at)
        seen_at = self.shown_at if self.shown_at is not None and self.shown_at <= at else None
        seen = self.pile if seen_at is not None else self.pile[:-1]
        if self.over or not seen:
            return
        self.now = max(self.now, at)
        if seen_at is not None and not self._to_lay:
            self._hit(at - seen_at)
        elif at > self._fouled_at + AFTER_OWN_FOUL_MS:
            self.wrong += 1
            self._fouled_at = at
            self._announce(foul_cue(PLAYER, why_wrong(seen, self.rules, early=not self._to_lay)))

    def play(self, at: int) -> None:
        """The drill lays its own cards."""

    def decline(self, at: int) -> None:
        """A drill never waits."""

    def interrupt(self) -> None:
        self._timed = False

    def _hit(self, reaction: int) -> None:
        self.hits += 1
        if self._timed and reaction >= GUESS_MS:
            self.reactions.append(reaction)
        name = find_patterns(self.pile, self.rules.patterns)[0].name
        self._announce(
            slap_cue(Slapped(PLAYER, name, self.pile, [(PLAYER, reaction)], self._timed))
        )
        self._sweep(PLAYER)

    def _miss(self) -> None:
        self.missed += 1
        pattern = find_patterns(self.pile, self.rules.patterns)[0]
        missed = {"title": "Missed", "detail": f"That was a {pattern.call.lower()}"}
        self._announce(
            {"type": "late", "seat": PLAYER, "cards": marked_cards(self.pile, pattern), **missed}
        )
        self._sweep(None)

    def _announce(self, cue: Json) -> None:
        self._cues.append(cue)
        self._news = f"{cue['title']}{'' if cue['title'].endswith('!') else '.'} {cue['detail']}."

    def _sweep(self, seat: int | None) -> None:
        swept = {"count": len(self.pile), "fan": fan(self.pile, self.rules), "losers": []}
        self._cues.append({"type": "take", "seat": seat, **swept})
        self.pile, self._to_lay = [], self._dealer.pile()
        self.shown_at = self.now

    @property
    def accuracy(self) -> float:
        return self.hits / max(1, self.hits + self.missed + self.wrong)

    @property
    def score(self) -> int:
        """A point for every 10 ms to spare on each slap, scaled by accuracy."""
        spare = sum(TO_SLAP_MS - reaction for reaction in self.reactions)
        return round(spare / MS_PER_POINT * self.accuracy)

    def result(self) -> Json:
        counts = {"hits": self.hits, "missed": self.missed, "wrong": self.wrong}
        figures = {"accuracy": round(100 * self.accuracy), "median": median(self.reactions)}
        return {"score": self.score, **counts, **figures}

    def take_cues(self) -> list[Json]:
        cues, self._cues = self._cues, []
        return cues

    def legend(self) -> list[Json]:
        return [pattern_card(pattern) for pattern in self.rules.patterns]

    def view(self, now: int) -> Json:
        left = max(0, LENGTH_MS - now)
        return {
            "mode": "drill",
            "news": self._news if self.clock.phase == "playing" or not self.pile else "",
            "bulletin": 0,
            "prompt": "" if self.over else "Slap each pattern as fast as you can.",
            "seats": [],
            "pile": pile_view(self.pile, 0, self.rules),
            "chances": 0,
            "facts": [
                {"kind": "score", "text": f"Score {self.score}"},
            ],
            "countdown": {
                "total": LENGTH_MS,
                "left": left,
                "running": True,
                "text": f"{-(-left // 1000)} s",
            },
            "canPlay": False,
            "canSlap": not self.over,
            "untimed": False,
            "canPass": False,
            "canSkip": False,
        }
