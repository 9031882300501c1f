"""Imports the engine in the page, and spares it work while it does."""

import gc

# Start-up makes next to no garbage.
gc.disable()

import dataclasses  # noqa: E402

import _precompiled  # type: ignore[import-not-found]  # noqa: E402

vars(dataclasses)["exec"] = _precompiled.run

from ersgame.bridge import call  # noqa: E402

__all__ = ["call"]

# What exists now lives for good, so later collections need not pause play to look at it.
gc.freeze()
gc.enable()
