"""Derives the cut for the installed Pyodide, and pins that Pyodide if the runtime's tests pass."""

import json
import textwrap

from . import pinned, site
from .environment import PYTHON, run
from .python_parts import RUNTIME

print(f"Changed since the last cut: {', '.join(pinned.changed_files()) or 'nothing'}.")
old_pins = pinned.PINS.read_bytes()
pinned.pin()
try:
    site.build()
    for name, found in json.loads((RUNTIME / "cut.json").read_bytes()).items():
        print(textwrap.fill(f"{name}: {found}", 100, subsequent_indent="  "), flush=True)
    run(PYTHON, "-m", "pytest", "-q", "-n", "2", "tests/runtime")
except BaseException:
    pinned.PINS.write_bytes(old_pins)
    raise
print("Pinned. Commit tools/runtime/pinned.json.")
