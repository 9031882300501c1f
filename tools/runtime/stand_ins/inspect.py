"""Stands in for inspect. dataclasses asks it for a signature, only to write a missing docstring."""

# Pyodide imports these. The game calls none of them.
Parameter = Signature = iscoroutinefunction = None


def signature(*_: object, **__: object) -> None:
    raise ValueError("inspect is left out of this build")
