"""Runs inside Pyodide at build time, so that the bytecode is for the Python that will load it."""

import importlib.util
import marshal
import site
import sys
import zipfile
from pathlib import Path

STAND_INS = Path(__file__).with_name("stand_ins")
ENGINE = "ersgame/"
PRECOMPILED = "_precompiled.py"
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def sources() -> dict[str, bytes]:
    """Pyodide's library with the stand-ins in place, and the engine as micropip installed it."""
    found = {}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for name in library.namelist():
            if name.endswith(".py"):
                found[name] = library.read(name)
    for root, pattern in (
        (STAND_INS, "**/*.py"),
        (Path(site.getsitepackages()[0]), ENGINE + "**/*.py"),
    ):
        for file in root.glob(pattern):
            found[file.relative_to(root).as_posix()] = file.read_bytes()
    return found


def write_zip(target: str, files: dict[str, bytes]) -> None:
    # Stored, not deflated: xz does better over the whole, and importing needs no inflating.
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def write_everything(folder: str) -> None:
    """A library for the trial run that finds what the game imports."""
    write_zip(f"{folder}/trial.zip", sources())


def write_imported(folder: str, imported: str, precompiled: str) -> None:
    everything = sources()
    everything[PRECOMPILED] += precompiled.encode()
    # The library first, so that its bytes never depend on the engine's.
    for target, is_engine in (("stdlib.zip", False), ("engine.zip", True)):
        names = sorted(
            name for name in imported.split() if name.startswith((ENGINE, PRECOMPILED)) == is_engine
        )
        write_zip(f"{folder}/{target}", {f"{n}c": bytecode(n, everything[n]) for n in names})
