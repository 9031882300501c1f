"""Stands in for inspect, which brings in a dozen modules. These are all that dataclasses uses."""

from typing import Any


def signature(*_: object, **__: object) -> None:
    """Asked for only to write a missing docstring."""
    raise ValueError("inspect is left out of this build")


def unwrap(function: Any) -> Any:
    return unwrap(function.__wrapped__) if hasattr(function, "__wrapped__") else function
