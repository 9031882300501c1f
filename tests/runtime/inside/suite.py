"""Runs pytest on the shipped engine and library. Whatever else pytest needs is read from files."""

import builtins
import json
import os
import sys
from _imp import is_builtin, is_frozen
from fnmatch import fnmatch
from importlib.machinery import FrozenImporter, PathFinder
from types import SimpleNamespace

import _start  # noqa: F401 (first, so that the engine is bound to the stand-ins)

#: Cut modules that pytest and the tests import, with all that they use of them.
FOR_PYTEST = {
    "unicodedata": SimpleNamespace(
        category=lambda _: "L", east_asian_width=lambda _: "N", normalize=lambda _, text: text
    ),
    # random.Random hashes a seed that is text. Any number will do.
    "hashlib": SimpleNamespace(sha512=lambda _: SimpleNamespace(digest=bytes)),
    "select": SimpleNamespace(select=None),
    "decimal": SimpleNamespace(
        Decimal=type("Decimal", (float,), {"from_float": float}), FloatOperation=None
    ),
}


def prefer_files_to(stand_ins):
    """From now on. pytest needs the real modules."""

    def find_spec(name, path=None, _=None):
        return PathFinder.find_spec(name, path) if name in stand_ins else None

    sys.meta_path.insert(0, SimpleNamespace(find_spec=find_spec))
    for name in stand_ins:
        del sys.modules[name]


def is_shipped(frame):
    return getattr(frame.f_globals.get("__spec__"), "loader", None) is FrozenImporter


def refuse_unshipped_imports(not_for_the_page):
    """The files are not there in the page, so the engine and the library that it calls go without."""
    real_import = builtins.__import__

    def checked_import(name, globals=None, locals=None, fromlist=(), level=0):
        if not (
            level or is_frozen(name) or is_builtin(name) or name in ("collections.abc", "os.path")
        ):
            frame = sys._getframe(1)
            while is_shipped(frame) and not any(fnmatch(name, each) for each in not_for_the_page):
                if frame.f_code.co_filename.startswith("ersgame/"):
                    raise ModuleNotFoundError(f"The page's Python has no {name}")
                frame = frame.f_back
        return real_import(name, globals, locals, fromlist, level)

    builtins.__import__ = checked_import


def run(text):
    job = json.loads(text)
    os.environ.update(job["environment"])
    os.chdir(sys._stdlib_dir)
    prefer_files_to(job["stand_ins"])
    sys.modules.update(FOR_PYTEST)
    import pytest  # noqa: PLC0415

    refuse_unshipped_imports(job["not_for_the_page"])
    return pytest.main(job["arguments"]).name
