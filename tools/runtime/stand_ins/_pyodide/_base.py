"""Stands in for Pyodide's code runner, which brings in ast and tokenize to run snippets."""

from importlib import import_module
from typing import Any

pyimport_impl = import_module
# pyodide.code imports these. The game calls none of them.
CodeRunner = eval_code_async = find_imports = should_quiet = None


def eval_code(source: str, globals: dict[str, Any] | None = None) -> Any:
    """Enough for Pyodide's start-up, whose snippets look like "import sys; sys.path"."""
    statements, _, expression = source.rpartition(";")
    scope = {} if globals is None else globals
    exec(statements, scope)
    return eval(expression, scope)
