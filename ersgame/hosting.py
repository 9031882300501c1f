"""Serving and exporting the built site."""

import json
import shutil
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .errors import InputError

#: Fixed, because a browser keeps saves for each origin.
DEFAULT_PORT = 8352
SINGLE_FILE = "ers.html"
#: In an exported folder, the list of files that the export wrote.
EXPORT_LIST = ".ersgame-files.json"
_SINGLE_FILE_MARK = b'<meta name="generator" content="ersgame'


def bundled_site() -> Path:
    site = Path(__file__).with_name("site")
    if not site.is_dir():
        raise InputError(
            "this copy of ersgame holds only the engine. "
            "Install the full wheel, or run `python3 build.py play` in a checkout."
        )
    return site


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes these from the registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=site))
    except (OSError, OverflowError) as fault:
        raise InputError(
            f"cannot serve on port {port} ({fault}). If the game is already running, use it there. "
            "Otherwise choose another with --port; each port has its own saves."
        ) from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Egyptian Rat Screw is at {address} (Ctrl+C to stop)", flush=True)
    with server, suppress(KeyboardInterrupt):
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()


def export(site: Path, target: Path) -> None:
    """Replace an earlier export, but never a file of anyone else's."""
    if target.suffix.lower() == ".html":
        _export_file(site, target)
    else:
        _export_folder(site, target)


def _export_file(site: Path, target: Path) -> None:
    if target.exists() and _SINGLE_FILE_MARK not in target.read_bytes():
        raise InputError(f"{target} exists and is not an export of the game. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(site / SINGLE_FILE, target)


def _export_folder(site: Path, target: Path) -> None:
    names = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    ours = _exported_before(target)
    for name in sorted(names - ours):
        file = target / name
        if file.exists() and file.read_bytes() != (site / name).read_bytes():
            raise InputError(
                f"{file} exists and was not written by an export. Choose another folder."
            )
    shutil.copytree(site, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in ours - names:
        (target / name).unlink()
    (target / EXPORT_LIST).write_text(json.dumps(sorted(names), indent=1), encoding="utf-8")


def _exported_before(target: Path) -> set[str]:
    listing = target / EXPORT_LIST
    if not listing.exists():
        return set()
    try:
        names = set(json.loads(listing.read_bytes()))
        files = {name: (target / name).resolve() for name in names}
    except (ValueError, TypeError):
        raise InputError(f"{listing} is damaged. Remove the earlier export by hand.") from None
    return {
        n for n, file in files.items() if file.is_file() and file.is_relative_to(target.resolve())
    }
