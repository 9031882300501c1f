"""Runs first as Python starts, and spares it work."""

import gc

# Start-up makes next to no garbage. web/src/boot/python.js switches collection back on.
gc.disable()

import zipimport  # noqa: E402
from functools import lru_cache  # noqa: E402

# zipimport unmarshals each module twice: the first time only to learn its file name.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]

import dataclasses  # noqa: E402

import _precompiled  # type: ignore[import-not-found]  # noqa: E402

vars(dataclasses)["exec"] = _precompiled.run
