"""The ladder's twelve rivals. After any change, check the balance as docs/ladder.md describes."""

from ..options import DEFAULTS, Values
from ..skills import PACES, skill_from
from .habits import Habit
from .seats import Computer

EVERY_MATCH = {"strikes": "2", "limit": "150"}


class Rival:
    def __init__(self, name: str, emblem: str, mean_ms: int, habit: Habit, rules: Values) -> None:
        #: Its words are under `rival.<name>` in the catalogue.
        self.name = name
        self.emblem = emblem
        #: The mean reaction of a player who wins half of its matches.
        self.par_ms = mean_ms
        self.computer = Computer(skill_from(str(mean_ms)), PACES["normal"], name, (habit,))
        #: What its match adds to Classic, or swaps.
        self.rules = rules

    @property
    def values(self) -> Values:
        """Every option of its match."""
        return DEFAULTS | EVERY_MATCH | self.rules | {"skill": str(self.computer.skill.mean_ms)}


# fmt: off
RIVALS = (
    Rival("scarab", "scarab-beetle", 1400, Habit("sandwich", 1.5), {"any-ten": "on"}),
    Rival("frog", "frog", 1180, Habit("always", jumpy=0.3), {"jokers": "slap"}),
    Rival("camel", "camel-head", 950, Habit("tall-pile", 1.5), {"marriage": "on"}),
    Rival("monkey", "monkey", 820, Habit("burst", 1.5, pace=0.6), {"skip": "7"}),
    Rival("ibis", "ibis", 720, Habit("doubles", 1.5), {"stopper": "10"}),
    Rival("vulture", "vulture", 640, Habit("short-pile", 1.5), {"penalty": "give"}),
    Rival("scorpion", "scorpion", 630, Habit("lost-a-pile", 0.67), {"penalty": "give"}),
    Rival("cobra", "cobra", 490, Habit("own-card", 1.5), {"jokers": "challenge"}),
    Rival("crocodile", "croc-jaws", 430, Habit("ahead", 1.5), {"divorce": "on"}),
    Rival("cat", "bastet", 380, Habit("challenge", 1.5), {"short-run": "on"}),
    Rival("jackal", "anubis", 360, Habit("heart", 1.5), {"top-bottom": "on"}),
    Rival("sphinx", "egyptian-sphinx", 330, Habit("opening", 1.3), {"hoagie": "on"}),
)
# fmt: on
