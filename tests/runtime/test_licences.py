"""What the built site says of the code in it."""

import zipfile

from tools.environment import SITE


def test_the_notices_cover_the_wasm_and_lead_to_the_source_of_our_changes():
    notices = (SITE / "licences.txt").read_text(encoding="utf-8")
    for name in ("musl", "mimalloc", "Lucent", "Mersenne Twister", "zlib", "pyodide-changes.zip"):
        assert name in notices
    with zipfile.ZipFile(SITE / "pyodide-changes.zip") as changes:
        assert {"glue.js", "web/build/cut/cut.js", "tools/runtime/pack.py"} < {*changes.namelist()}


def test_the_engines_own_wheel_is_only_mit():
    with zipfile.ZipFile(next(SITE.glob("*.whl"))) as wheel:
        [metadata] = (name for name in wheel.namelist() if name.endswith("/METADATA"))
        assert b"License-Expression: MIT\n" in wheel.read(metadata)
