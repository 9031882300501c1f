"""Runs inside Pyodide at build time, so that the bytecode is for the Python that will load it."""

import ast
import marshal
import site
import struct
import sys
import zipfile
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path

from .shipping import NOT_FOR_THE_PAGE

HERE = Path(__file__).parent
#: The import system, which Python needs before it can read any file, under its names for that.
BOOTSTRAP = {
    "_frozen_importlib": "importlib/_bootstrap.py",
    "_frozen_importlib_external": "importlib/_bootstrap_external.py",
}
#: These change with the engine, and travel with it.
WITH_THE_ENGINE = ("ersgame", "_start", "_precompiled")


def _sources() -> dict[str, bytes]:
    """Pyodide's library with the stand-ins in place, and the engine as micropip installed it."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        found = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    # Python imports these if it can, and does as well without.
    del found["zipimport.py"], found["traceback.py"]
    for root, pattern in (
        (HERE, "*.py"),
        (HERE / "stand_ins", "*.py"),
        (Path(site.getsitepackages()[0]), "ersgame/**/*.py"),
    ):
        for file in root.glob(pattern):
            found[file.relative_to(root).as_posix()] = file.read_bytes()
    return found


SOURCES = _sources()
FILES = BOOTSTRAP | {
    file.removesuffix(".py").removesuffix("/__init__").replace("/", "."): file for file in SOURCES
}


def _imports(node: ast.AST) -> Iterator[str]:
    """Every absolute import that can run, inside functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
    elif not (isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)


def _for_the_page(names: Iterable[str]) -> list[str]:
    return sorted(n for n in names if not any(fnmatch(n, each) for each in NOT_FOR_THE_PAGE))


def modules_to_try() -> str:
    engine = _for_the_page(name for name in FILES if name.startswith("ersgame"))
    imported = {name for each in engine for name in _imports(ast.parse(SOURCES[FILES[each]]))}
    return " ".join(engine + _for_the_page(imported))


def _frozen(name: str) -> bytes:
    """One module, as `addModules` in web/src/boot/interpreter.js reads it."""
    file = FILES[name]
    # importlib knows its own frames by this name, and leaves them out of tracebacks.
    shown = f"<frozen {file[:-3].replace('/', '.')}>" if name in BOOTSTRAP else file
    code = marshal.dumps(compile(SOURCES[file], shown, "exec", dont_inherit=True, optimize=2))
    header = struct.pack("<B?I", len(name) + 1, file.endswith("/__init__.py"), len(code))
    return header + name.encode() + b"\0" + code


def write_modules(target: str, names: Iterable[str] = BOOTSTRAP) -> None:
    Path(target).write_bytes(b"".join(map(_frozen, sorted(names))))


def write_imported(folder: str, trial_result: str) -> None:
    imported, precompiled = trial_result.split("\n", 1)
    SOURCES["_precompiled.py"] += precompiled.encode()
    engine = {name for name in imported.split() if name.startswith(WITH_THE_ENGINE)}
    # The library first, so that its bytes never depend on the engine's.
    write_modules(f"{folder}/stdlib.bin", set(imported.split()) - engine)
    write_modules(f"{folder}/engine.bin", engine)
