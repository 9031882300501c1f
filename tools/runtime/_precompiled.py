"""The methods that dataclasses writes as text, compiled at build time instead of at each start."""

import marshal
from types import CodeType
from typing import Any

#: By source text. pack.py adds a line below that fills it.
compiled: dict[str, CodeType] = {}


def run(source: str, *scopes: dict[str, Any]) -> None:
    if source not in compiled:
        compiled[source] = compile(source, "<dataclass>", "exec")
    exec(compiled[source], *scopes)


def line_to_add() -> str:
    return f"compiled = marshal.loads({marshal.dumps(compiled)!r})\n"
