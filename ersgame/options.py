"""The one table of options. Dialogs, addresses and the command line are all made from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .errors import InputError, quote
from .patterns import PATTERNS
from .skills import CUSTOM_MEANS, PACES, SKILLS

#: Option values in their text form, by option name.
Values = dict[str, str]

SWITCH = {"off": "Off", "on": "On"}
TOOLBAR = "Toolbar"
BOXES = "Boxes"


@dataclass(eq=False, repr=False)
class Option:
    name: str
    label: str
    group: str
    hint: str = ""
    #: Each value with its label. The first is the default, unless `default` names another.
    choices: Mapping[str, str] = field(default_factory=SWITCH.copy)
    default: str = ""
    #: Whole numbers that it takes besides its choices.
    numbers: range = range(0)
    deals_again: bool = False
    #: Why it cannot be used beside the other values, if it cannot.
    obstacle: Callable[[Values], str] = lambda _: ""
    #: For each value that changes the game, a sentence for the summary of the rules.
    says: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.default = self.default or next(iter(self.choices))

    def parse(self, text: str) -> str:
        value = text.strip().lower()
        if value in self.choices:
            return value
        if (number := whole_number(value)) is not None and number in self.numbers:
            return str(number)
        raise InputError(f"{self.name} cannot be {quote(text)}: use {self.accepted}.")

    @property
    def accepted(self) -> str:
        forms = [choice for choice in self.choices if not (self.numbers and choice.isdigit())]
        if self.numbers:
            forms.append(f"a number from {self.numbers[0]} to {self.numbers[-1]}")
        return listed(forms, "or")


def whole_number(text: str) -> int | None:
    return int(text) if len(text) <= 20 and text.isascii() and text.isdigit() else None


def listed(words: list[str], last_joint: str) -> str:
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}" if len(words) > 1 else "".join(words)


def _titled(names: Mapping[str, object]) -> Values:
    return {name: name.title() for name in names}


def _needs_slap_in(values: Values) -> str:
    return "" if values["slap-in"] == "on" else "Jail needs Slap in."


def _needs_even_table(values: Values) -> str:
    seats = int(values["opponents"]) + 1
    return "" if seats in (4, 6) else f"Teams need four or six seats, and this table has {seats}."


_CLASSIC_PATTERNS = ("doubles", "sandwich")
_BOXED_PATTERNS = (*_CLASSIC_PATTERNS, "top-bottom", "marriage", "tens")

# fmt: off
_TABLE = (
    Option("opponents", "Opponents", TOOLBAR, deals_again=True,
           choices={str(n): f"{n} computer{'s' * (n > 1)}" for n in range(1, 6)}),
    Option("skill", "Computer skill", TOOLBAR, choices=_titled(SKILLS), default="medium",
           numbers=CUSTOM_MEANS),
    Option("speed", "Computer speed", TOOLBAR, choices=_titled(PACES), default="normal"),
    *(Option(pattern.name, pattern.label,
             BOXES if pattern.name in _BOXED_PATTERNS else "More patterns", pattern.hint,
             default="on" if pattern.name in _CLASSIC_PATTERNS else "off")
      for pattern in PATTERNS),
    Option("slap-in", "Slap in", BOXES, "A seat with no cards may slap to get back in.",
           default="on", says={"off": "A seat that runs out of cards is out for good."}),
    Option("decks", "Decks", "Cards", "The winner needs every card in play.", deals_again=True,
           choices={"1": "One", "2": "Two", "3": "Three"},
           says={"2": "Two decks are in play.", "3": "Three decks are in play."}),
    Option("jokers", "Jokers", "Cards", "Two in each deck.", deals_again=True,
           choices={"off": "None", "slap": "Can be slapped", "win": "Win the pile"},
           says={"win": "Whoever lays a joker takes the pile."}),
    Option("chances", "Challenges", "Cards", "The chances that J, Q, K and A give.",
           choices={"normal": "1, 2, 3, 4", "long": "2, 3, 4, 5"}),
    Option("skip", "Skip cards", "Cards", "Outside a challenge, its player lays another card.",
           choices={"off": "None", "7": "Sevens", "10": "Tens", "both": "Sevens and tens"},
           says={value: f"Lay {cards} outside a challenge and you go again."
                 for value, cards in (("7", "a 7"), ("10", "a 10"), ("both", "a 7 or a 10"))}),
    Option("penalty", "Penalty", "Wrong slaps", "Where the cards go after a wrong slap.",
           choices={"burn": "Under the pile", "burn-up": "Face up on top",
                    "give": "To the last player", "none": "No penalty"}),
    Option("penalty-cards", "Cards paid", "Wrong slaps", "A seat pays what it has.",
           choices={"1": "One", "2": "Two"}),
    Option("slapback", "Slapback", "Wrong slaps",
           "The penalty waits, and is waived if you slap the pile before two more cards land.",
           says={"on": "Slap the pile before two more cards land and a penalty is waived."}),
    Option("jail", "Jail", "The table", "A seat that runs out gets one try at slapping back in.",
           obstacle=_needs_slap_in,
           says={"on": "A seat that runs out is jailed, with one try at slapping back in."}),
    Option("teams", "Teams", "The table", "Two teams, seated alternately.", deals_again=True,
           obstacle=_needs_even_table,
           says={"on": "Every other seat is on your team. A slapped pile goes to the teammate "
                       "with the fewest cards."}),
    Option("time-limit", "Time limit", "The table", "Run out of time and you burn a card.",
           choices={"off": "None", "2": "2 seconds", "1": "1 second"},
           says={value: f"Play within {time} or burn a card and lose your turn."
                 for value, time in (("2", "two seconds"), ("1", "one second"))}),
    Option("blind", "Blind play", "The table", "Hide the pile to spot patterns from memory.",
           choices={"deck": "Decks hidden", "pile": "Pile hidden too"},
           says={"pile": "Only the pile's top card shows: remember the rest."}),
    Option("limit", "Card limit", "The table", "After this many cards, the biggest hand wins.",
           choices={"3000": "3000 (full game)", "500": "500 (short)", "150": "150 (quick)"},
           numbers=range(1, 100_001)),
)
# fmt: on

OPTIONS = {option.name: option for option in _TABLE}
DEFAULTS = {option.name: option.default for option in _TABLE}

_CLASSIC = {option.name: option.default for option in _TABLE if option.group != TOOLBAR}

#: A preset sets every rule, and leaves the opponents, their skill and their speed alone.
PRESETS = {
    "classic": _CLASSIC,
    "traditional": _CLASSIC
    | {"top-bottom": "on", "tens": "on", "four-of-a-kind": "on", "penalty": "give"},
    "party": _CLASSIC
    | {pattern.name: "on" for pattern in PATTERNS}
    | {"jokers": "slap", "penalty-cards": "2", "slapback": "on"},
    "no-slap": _CLASSIC | {pattern.name: "off" for pattern in PATTERNS},
}
PRESET = Option("preset", "Preset", "", choices={name: name.capitalize() for name in PRESETS})


def parse_option(name: str, text: str) -> Values:
    """The values that `name=text` sets."""
    name = name.strip().lower()
    if name == PRESET.name:
        return PRESETS[PRESET.parse(text)].copy()
    if name not in OPTIONS:
        raise InputError(f"There is no rule {quote(name)}: use {listed([*OPTIONS], 'or')}.")
    return {name: OPTIONS[name].parse(text)}


def obstacles(values: Values) -> dict[str, str]:
    """For each option that is in use but cannot apply, the reason."""
    in_use = (option for option in _TABLE if values[option.name] != option.default)
    return {option.name: why for option in in_use if (why := option.obstacle(values))}


def needs_new_deal(before: Values, after: Values) -> bool:
    return any(o.deals_again and before[o.name] != after[o.name] for o in _TABLE)
