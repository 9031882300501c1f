"""A copy of the browser's storage. The shell passes it in, and carries out the writes."""

import json
from typing import TypeVar
from zlib import crc32

from ..errors import InputError
from .schema import dumps, load, require

T = TypeVar("T")

FORMAT_VERSION = 1
SET_ASIDE = "unreadable:"


class NewerVersionError(InputError):
    pass


def seal(document: object) -> str:
    """A document as stored: with the format's version, and a checksum that shows any edit."""
    data = dumps(document)
    return f'{{"version":{FORMAT_VERSION},"check":{crc32(data.encode())},"data":{data}}}'


def unseal(kind: type[T], text: str) -> T:
    try:
        sealed = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("it is cut short or is not JSON") from None
    require(isinstance(sealed, dict) and type(sealed.get("version")) is int, "it has no version")
    if sealed["version"] > FORMAT_VERSION:
        raise NewerVersionError("it comes from a newer version of the game")
    require(sealed["version"] == FORMAT_VERSION, "its version is unknown")
    data = sealed.get("data")
    require(sealed.get("check") == crc32(dumps(data).encode()), "it has been edited or damaged")
    return load(kind, data)


class Store:
    def __init__(self, stored: dict[str, str]) -> None:
        self._stored = stored
        #: In the order in which they must be made. None removes the key.
        self.writes: list[tuple[str, str | None]] = []
        self.problems: list[str] = []
        self.left_alone: set[str] = set()

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._stored if key.startswith(prefix))

    def read(self, key: str, kind: type[T], what: str, *, shared: bool = True) -> T | None:
        """None if it is absent, or unreadable and so set aside.

        A newer release may be open in another tab, so what it shares with us stays where it is.
        """
        text = self._stored.get(key)
        if text is None:
            return None
        try:
            return unseal(kind, text)
        except InputError as fault:
            reason = str(fault).rstrip(".")
            if shared and isinstance(fault, NewerVersionError):
                self.problems.append(f"{what} is left as it is: {reason}. Reload to update.")
                self.left_alone.add(key)
                return None
            self.problems.append(f"{what} could not be read and has been set aside: {reason}.")
            self._put(f"{SET_ASIDE}{key}:{crc32(dumps(text).encode()):08x}", text)
            self.remove(key)
            return None

    def write(self, key: str, document: object) -> None:
        if key not in self.left_alone:
            self._put(key, seal(document))

    def remove(self, key: str) -> None:
        self._stored.pop(key, None)
        self.writes.append((key, None))

    def _put(self, key: str, text: str) -> None:
        self._stored[key] = text
        self.writes.append((key, text))
