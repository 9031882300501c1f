"""Ties the cut and the stand-ins to the one Pyodide that they were checked against."""

import hashlib
import json
import sys
import zipfile
from pathlib import Path

from .environment import NODE_MODULES, ROOT

PYODIDE = NODE_MODULES / "pyodide"
PINS = ROOT / "tools/runtime/pinned.json"
STAND_INS = ROOT / "tools/runtime/stand_ins"


def fingerprints(package: Path = PYODIDE) -> dict[str, str]:
    files = {
        name: (package / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide.asm.mjs")
    }
    # The stand-ins are written for what dataclasses asks of them.
    relied_on = {"dataclasses.py", *(file.name for file in STAND_INS.glob("*.py"))}
    with zipfile.ZipFile(package / "python_stdlib.zip") as library:
        files |= {name: library.read(name) for name in library.namelist() if name in relied_on}
    return {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}


def changed_files(package: Path = PYODIDE) -> list[str]:
    pinned = json.loads(PINS.read_bytes())
    return [name for name, found in fingerprints(package).items() if pinned.get(name) != found]


def refuse_another_pyodide(package: Path = PYODIDE) -> None:
    if changed := changed_files(package):
        sys.exit(
            f"The cut was not made for this Pyodide, which differs in {', '.join(changed)}.\n"
            "Run `python3 build.py recut`: see docs/runtime.md."
        )


def pin() -> None:
    PINS.write_text(json.dumps(fingerprints(), indent=2) + "\n", encoding="utf-8", newline="\n")
