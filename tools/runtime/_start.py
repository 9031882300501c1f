"""Imports the engine in the page."""

import dataclasses
import gc

import _precompiled  # type: ignore[import-not-found]

vars(dataclasses)["exec"] = _precompiled.run

from ersgame.bridge import call  # noqa: E402

__all__ = ["call"]

# What exists now lives for good, so later collections need not pause play to look at it.
gc.freeze()
