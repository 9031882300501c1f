"""The player's own settings: the rules they last chose, and how they like the table."""

from dataclasses import dataclass, field

from ..errors import InputError, quote
from ..options import OPTIONS, Option, Values
from .schema import require
from .store import Store

KEY = "settings"

# fmt: off
_PREFERENCES = (
    Option("sound", "Sound", "", default="on"),
    Option("vibration", "Vibration", "", "On devices that have it.", default="on"),
    Option("left-handed", "Left-handed", "", "SLAP! goes on the left."),
    Option("four-colour", "Four-colour deck", "", "Each suit has its own colour."),
    Option("untimed", "Untimed play", "",
           "Each card is announced, and play waits for you to slap or pass."),
)
# fmt: on
PREFERENCES = {option.name: option for option in _PREFERENCES}

#: Each action's label and usual keys, named as KeyboardEvent.key names them, in lower case.
ACTIONS = {
    "play": ("Play a card", [" "]),
    "slap": ("Slap", ["s", "enter"]),
    "pass": ("Pass (untimed play)", ["d"]),
    "deal": ("Deal again", ["n"]),
    "pause": ("Pause or resume", ["p"]),
    "fullscreen": ("Fill the screen", ["f"]),
}
_RESERVED_KEYS = ("", "tab", "escape", "control", "alt", "meta", "dead", "unidentified")


@dataclass
class Profile:
    """Holds only what the player has changed."""

    values: Values = field(default_factory=dict)
    preferences: Values = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for chosen, table in ((self.values, OPTIONS), (self.preferences, PREFERENCES)):
            for name, value in chosen.items():
                require(name in table, f"it has an unknown setting {quote(name)}")
                chosen[name] = table[name].parse(value)
        require(self.keys.keys() <= ACTIONS.keys(), "it has a key for an unknown action")

    @classmethod
    def read(cls, store: Store) -> "Profile":
        return store.read(KEY, cls, "The file of your settings") or cls()

    def write(self, store: Store) -> None:
        store.write(KEY, self)

    def prefers(self, name: str) -> bool:
        return self.preferences.get(name, PREFERENCES[name].default) == "on"

    def keys_for(self, action: str) -> list[str]:
        if action in self.keys:
            return [self.keys[action]]
        return [key for key in ACTIONS[action][1] if key not in self.keys.values()]

    def bind(self, action: str, key: str) -> None:
        if key in _RESERVED_KEYS:
            raise InputError("That key is kept for moving around the page. Choose another.")
        for other, (label, _) in ACTIONS.items():
            if other != action and self.keys_for(other) == [key]:
                raise InputError(f"That is the only key for “{label}”. Change that one first.")
        self.keys[action] = key
