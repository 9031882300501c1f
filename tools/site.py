"""Builds dist/site and dist/ers.html. The steps that need npm's packages are in web/build/."""

import gzip
import json
import lzma
import os
import shutil
import sys
from pathlib import Path
from unittest import mock

from hatchling.builders.wheel import WheelBuilder

from ersgame.hosting import SINGLE_FILE

from . import pages
from .environment import (
    CACHE,
    DIST,
    NODE_MODULES,
    PYTHON,
    ROOT,
    SITE,
    WEB,
    digest,
    run,
    unless_fresh,
)

MICROPIP = "micropip==0.11.1"
RUNTIME = CACHE / "runtime"

# Budgets in bytes. All but the last two are as sent, with gzip.
BUDGETS = {
    "until the table is drawn": 60_000,
    "until it is playable": 4_100_000,
    SINGLE_FILE: 7_000_000,
    "embed.js": 3_000,
}


def engine_wheel() -> Path:
    folder = CACHE / "wheel"
    shutil.rmtree(folder, ignore_errors=True)
    with mock.patch.dict(os.environ, HATCH_BUILD_NO_HOOKS="1"):
        return Path(
            next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))
        )


def micropip_wheel() -> Path:
    folder = CACHE / "micropip"

    def download() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        only_for_pyodide = ("--no-deps", "--only-binary=:all:", "--python-version=3.14")
        run(PYTHON, "-m", "pip", "download", "-qq", *only_for_pyodide, "-d", folder, MICROPIP)

    unless_fresh(folder / "downloaded", MICROPIP, download)
    return next(folder.glob("*.whl"))


def build_runtime(wheel: Path) -> None:
    """Python, the parts of its library that the game imports, and the engine, each as xz."""

    def pack() -> None:
        print("Installing the engine into Pyodide", flush=True)
        RUNTIME.mkdir(parents=True, exist_ok=True)
        run("node", script, micropip_wheel(), wheel, RUNTIME)

    script = WEB / "build/runtime.js"
    sources = [*(ROOT / "ersgame").rglob("*.py"), *(ROOT / "tools/runtime").rglob("*.py")]
    unless_fresh(RUNTIME / "packed", digest([*sources, script, WEB / "package-lock.json"]), pack)
    compress(NODE_MODULES / "pyodide/pyodide.asm.wasm", RUNTIME / "python.xz")
    compress(RUNTIME / "stdlib.zip", RUNTIME / "stdlib.xz")
    compress(RUNTIME / "engine.zip", RUNTIME / "engine.xz")


def compress(source: Path, target: Path) -> None:
    def write() -> None:
        # The decoder allocates the whole dictionary, so it is no larger than helps.
        preset = 9 | lzma.PRESET_EXTREME
        xz = {"id": lzma.FILTER_LZMA2, "preset": preset, "dict_size": 1 << 23, "pb": 0}
        target.write_bytes(lzma.compress(source.read_bytes(), check=lzma.CHECK_CRC32, filters=[xz]))

    unless_fresh(target.with_suffix(".from"), digest([source, Path(__file__)]), write)


def bundle(wheel: Path) -> list[str]:
    """Returns the files that the page needs before it is playable."""
    pages.write_facts()
    art = [WEB / "build/cards.js", WEB / "package-lock.json"]
    unless_fresh(CACHE / "cards.built", digest(art), lambda: run("node", art[0]))
    shutil.rmtree(SITE, ignore_errors=True)
    run("node", WEB / "build/site.js")
    pages.finish()
    shutil.copyfile(wheel, SITE / wheel.name)
    shutil.copyfile(SITE / SINGLE_FILE, DIST / SINGLE_FILE)
    needed: list[str] = json.loads((CACHE / "needed.json").read_bytes())
    return needed


def measure(needed: list[str]) -> dict[str, int]:
    def sent(name: str) -> int:
        return len(gzip.compress((SITE / name).read_bytes(), compresslevel=6))

    sizes = (
        sent("index.html"),
        sum(map(sent, needed)),
        (SITE / SINGLE_FILE).stat().st_size,
        (SITE / "embed.js").stat().st_size,
    )
    return dict(zip(BUDGETS, sizes, strict=True))


def check_budgets(sizes: dict[str, int]) -> None:
    for what, size in sizes.items():
        if size > BUDGETS[what]:
            sys.exit(f"Over budget: {what} takes {size:,} bytes, and may take {BUDGETS[what]:,}.")


def main() -> None:
    wheel = engine_wheel()
    build_runtime(wheel)
    sizes = measure(bundle(wheel))
    check_budgets(sizes)
    figures = ", ".join(f"{what} {size:,}" for what, size in sizes.items())
    print(f"Built dist/site and dist/{SINGLE_FILE}. Bytes: {figures}.")


if __name__ == "__main__":
    main()
