"""Pyodide as it comes, with micropip: the benchmarks' baseline, and anyone else's page."""

import hashlib
import json

from .environment import NODE_MODULES
from .python_parts import micropip_wheel

_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def stock_files() -> dict[str, bytes | None]:
    package, wheel = NODE_MODULES / "pyodide", micropip_wheel()
    files = {name: (package / name).read_bytes() for name in _FILES}
    files[wheel.name] = wheel.read_bytes()
    lock = json.loads((package / "pyodide-lock.json").read_bytes())
    # The lock file names Pyodide's own build of micropip, which npm does not carry.
    checksum = hashlib.sha256(files[wheel.name]).hexdigest()
    lock["packages"]["micropip"] |= {"file_name": wheel.name, "sha256": checksum}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return {f"stock/{name}": body for name, body in files.items()}
