from functools import cache
from pathlib import Path

from ersgame import words

LANGUAGES = sorted(each.stem for each in Path(words.__file__).parent.glob("locales/*.json"))
_catalogue = cache(words.catalogue)


def use_language(code):
    words.speak(_catalogue(code))


def take_turns(number):
    """A long check goes round the languages."""
    use_language(LANGUAGES[number % len(LANGUAGES)])
