"""Names that people type."""

from ..errors import InputError, quote
from ..words import say

LONGEST_NAME = 12
_JOINERS = "\u200c\u200d"
_FIRST_SYMBOL = "\u2100"
_VARIATION = "\ufe0f"


def checked_name(text: str, longest: int = LONGEST_NAME) -> str:
    """In any script. Accents, vowel signs and joiners do not count as characters."""
    name = " ".join(text.split())
    if len(name) > 3 * longest or sum(map(_takes_room, name)) > longest:
        raise InputError(say("name.too-long", name=quote(name), most=longest))
    if not all(letter.isprintable() or letter in _JOINERS for letter in name):
        raise InputError(say("name.unprintable", name=quote(name)))
    return name


def _takes_room(letter: str) -> bool:
    return letter.isascii() or letter.isalnum() or _FIRST_SYMBOL <= letter != _VARIATION
