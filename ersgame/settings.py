"""One game's option values, checked, and in the forms that the rules read."""

from dataclasses import dataclass, field

from .cards import CHANCES
from .errors import InputError
from .options import DEFAULTS, Values, obstacles, parse_option
from .patterns import JOKER_ON_TOP, PATTERNS
from .skills import PACES, skill_from

_SKIP_RANKS = {"off": "", "7": "7", "10": "T", "both": "7T"}


@dataclass
class Settings:
    """`Settings({"preset": "party", "decks": "2"})`. What is left out is as in Classic."""

    values: Values = field(default_factory=dict)

    def __post_init__(self) -> None:
        values = DEFAULTS.copy()
        for name, text in self.values.items():
            values |= parse_option(name, text)
        if reasons := obstacles(values):
            raise InputError(" ".join(reasons.values()))
        self.values = values

        self.seats = int(values["opponents"]) + 1
        self.skill = skill_from(values["skill"])
        self.pace_ms = PACES[values["speed"]]
        self.decks = int(values["decks"])
        self.jokers = values["jokers"]
        patterns = [pattern for pattern in PATTERNS if values[pattern.name] == "on"]
        if self.jokers == "slap":
            patterns.append(JOKER_ON_TOP)
        # Easiest first: of several on one pile, that is the one spotted and called.
        self.patterns = sorted(patterns, key=lambda pattern: pattern.effort)
        self.slap_in = values["slap-in"] == "on"
        extra = values["chances"] == "long"
        self.chances = {rank: chances + extra for rank, chances in CHANCES.items()}
        self.skip_ranks = _SKIP_RANKS[values["skip"]]
        self.penalty = values["penalty"]
        self.penalty_cards = int(values["penalty-cards"])
        self.slapback = values["slapback"] == "on"
        self.jail = values["jail"] == "on"
        self.teams = values["teams"] == "on"
        self.time_limit_ms = int(values["time-limit"].replace("off", "0")) * 1000
        self.blind_pile = values["blind"] == "pile"
        self.limit = int(values["limit"])


def reconciled(values: Values) -> tuple[Settings, dict[str, str]]:
    """Settings without the options that cannot apply, and the reason for each one dropped."""
    values = DEFAULTS | values
    dropped = obstacles(values)
    return Settings(values | {name: DEFAULTS[name] for name in dropped}), dropped
