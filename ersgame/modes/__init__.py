"""The ways to play. Adding one is a file here, and a row in this table."""

from importlib import import_module

from .mode import Mode

#: Each mode's class, in the module of the mode's name. They are imported when first played.
MODES = {"free": "Free", "daily": "Daily", "drill": "Drill", "lesson": "Lesson", "ladder": "Ladder"}


def mode_named(name: str) -> type[Mode]:
    mode: type[Mode] = getattr(import_module(f"{__name__}.{name}"), MODES[name])
    return mode
