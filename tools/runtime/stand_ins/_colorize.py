"""Stands in for the colour themes of tracebacks, which are slow to build and need a terminal."""


class _Plain:
    def __getattr__(self, name: str) -> "str | _Plain":
        return self if name == "traceback" else ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Plain:
    return _Plain()
