"""The error for input that a person can put right."""

_LONGEST_QUOTE = 30


class InputError(ValueError):
    """Bad input. The message names the cause and is fit to show."""


def quote(text: str) -> str:
    """Someone's input, short and printable enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:_LONGEST_QUOTE])
    return f'"{shown}..." ({len(text):,} characters)' if len(text) > len(shown) else f'"{shown}"'
