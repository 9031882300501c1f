"""English made 40% longer, with an accent on every vowel so that a plain one is untranslated."""

import re

from ersgame.words import catalogue

PSEUDO = "xa"
LONGER = 1.4
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_GRAMMAR = ("language.plural-forms", "language.plural-rule")


def lengthened(message):
    """Its words take all the growth, which leaves no more places to break a line."""
    parts = re.split(r"(\{\w+\})", message)
    text = "".join(parts[::2])
    letters, extra = sum(map(str.isalpha, text)), round(len(text) * (LONGER - 1))
    repeats = (extra * (n + 1) // letters - extra * n // letters for n in range(letters))
    for n in range(0, len(parts), 2):
        longer = (sign * (1 + next(repeats)) if sign.isalpha() else sign for sign in parts[n])
        parts[n] = "".join(longer).translate(_ACCENTED)
    return "".join(parts)


def pseudo_language():
    return {k: text if k in _GRAMMAR else lengthened(text) for k, text in catalogue("en").items()}
