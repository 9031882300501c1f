"""Settings, stats and saves as one file, since browsers evict storage."""

import json
from dataclasses import dataclass

from ..errors import InputError
from ..storage.profile import Profile
from ..storage.saves import Save, keep_latest, read_saves
from ..storage.store import Store, seal, unseal
from ..storage.totals import Totals
from .history import History, count_game

LARGEST_BYTES = 5_000_000
_MARK = "ersgame-backup"


@dataclass
class Backup:
    settings: Profile
    stats: Totals
    history: History
    saves: list[Save]


def export_backup(store: Store) -> str:
    backup = Backup(Profile.read(store), Totals.read(store), History.read(store), read_saves(store))
    return json.dumps({"kind": _MARK, **json.loads(seal(backup))}, separators=(",", ":")) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_BYTES:
        raise InputError(f"Nothing was imported: the file is over {LARGEST_BYTES // 10**6} MB.")


def read_backup(text: str) -> Backup:
    if _MARK not in text:
        raise InputError("Nothing was imported: the file is not an Egyptian Rat Screw backup.")
    try:
        return unseal(Backup, text)
    except InputError as fault:
        raise InputError(f"Nothing was imported: {str(fault).rstrip('.')}.") from None


def merge_backup(store: Store, backup: Backup) -> int:
    """Add its stats and games to what is here. Returns how many finished games were new."""
    totals = Totals.read(store)
    before = totals.overall().game_count
    totals.merge(backup.stats)
    totals.write(store)
    history = History.read(store)
    history.merge(backup.history)
    history.write(store)

    here = {save.id: save.clock for save in read_saves(store)}
    for save in backup.saves:
        if save.match.game.outcome:
            count_game(store, save)
        elif save.id not in totals.counted and save.clock > here.get(save.id, -1):
            store.write(save.key, save)
    keep_latest(store)
    return Totals.read(store).overall().game_count - before
