"""Mutated saves, backups and addresses. ERS_ROUNDS=10000 makes that many of each."""

import json
import os
from copy import deepcopy
from functools import cache
from random import Random

from ersgame.page.address import PARAMETERS
from ersgame.storage.store import seal

from .helpers import Page

ROUNDS = int(os.environ.get("ERS_ROUNDS", "600"))
ODD_VALUES = [
    None,
    True,
    False,
    0,
    1,
    2,
    -1,
    5,
    99,
    10**6,
    2**53 - 1,
    10**30,
    0.5,
    "",
    "x",
    "7h",
    "X",
    "on",
    "run",
    "limit",
    "joker",
    "\ud800",
    "<b>",
    [],
    [0],
    [[]],
    {},
    {"a": 1},
]
ODD_TEXTS = [
    "",
    " ",
    "on",
    "OFF",
    "0",
    "1",
    "3",
    "5",
    "-1",
    "250",
    "1e9",
    "٣",
    "party",
    "win",
    "<b>",
    "\0",
    "\ud800",
    "7h7s/X",
    "-/-/-/-",
    "A/",
    "2027-03-01",
    "0000-00-00",
    "9" * 5000,
]


@cache
def snapshots():
    """Storage at many moments of real games, beside finished ones."""
    stored, taken = {}, []
    Page("daily=2027-03-01", stored).play_to_end(lambda _: 400)
    Page(stored=stored).ask("bind", action="slap", key="j")
    for address in ("seed=5", "seed=6&preset=party&opponents=3&teams=on&jail=on&time-limit=2"):
        page = Page(f"{address}&limit=90", stored.copy())
        random = Random(address)
        page.ask("play")
        while page.view["phase"] != "over":
            taken.append((page.stored.copy(), page.ask("export")))
            page.wait(random.choice([200, 700]))
            page.ask("slap" if random.random() < 0.3 else "play")
    return taken


def mutate(text, random):
    """Half damage the text. Half change a value and reseal it, to get past the checksum."""
    if random.random() < 0.5:
        start = random.randrange(len(text))
        end = start + random.choice([0, 1, 1, 20, len(text)])
        return text[:start] + random.choice(["", "0", "9", '"', "]", "null", "é"]) + text[end:]
    sealed = json.loads(text)
    places = list(places_in(sealed["data"]))
    holder, key = random.choice(places)
    roll = random.random()
    if roll < 0.15:
        del holder[key]
    elif roll < 0.35:
        other, other_key = random.choice(places)
        holder[key] = deepcopy(other[other_key])
    elif roll < 0.65 and type(holder[key]) is int:
        holder[key] += random.choice([-1000, -1, 1, 2])
    else:
        holder[key] = random.choice(ODD_VALUES)
    return json.dumps(sealed | json.loads(seal(sealed["data"])))


def places_in(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in list(keys)[:3] if isinstance(value, list) else keys:
        yield value, key
        yield from places_in(value[key])


def exercise(page):
    """Whatever was let in must play on, end and be reported without an error."""
    for step in range(12):
        page.wait(450)
        page.ask(["play", "slap", "decline"][step % 3])
    page.ask("change", name="limit", value="1")
    page.ask("prefer", name="untimed", value="off")
    page.play_to_end()
    for command in ("stats", "practice", "custom_skill", "export"):
        page.ask(command)


def test_a_fuzzed_stored_value_gives_a_game_or_a_message_and_loses_nothing_else():
    for seed in range(ROUNDS):
        random = Random(seed)
        stored = random.choice(snapshots())[0].copy()
        key = random.choice([*stored, *[key for key in stored if key.startswith("game:")] * 6])
        stored[key] = mutated = mutate(stored[key], random)
        others = {k: text for k, text in stored.items() if k != key and not k.startswith("game:")}
        page = Page(stored=stored)
        if page.notices:
            assert "set aside" in page.notices[0] or "newer version" in page.notices[0], seed
            assert mutated in stored.values(), seed
            assert others.items() <= stored.items(), seed
        already = len(page.notices)
        exercise(page)
        assert key == "history" or "newer" in str(page.notices) or len(page.notices) == already, (
            seed,
            page.notices,
        )


def test_a_fuzzed_backup_is_imported_or_changes_nothing():
    for seed in range(ROUNDS):
        random = Random(seed)
        stored, backup = random.choice(snapshots())
        page = Page("seed=77", stored.copy())
        before, games = page.stored.copy(), page.setup["games"]
        page.ask("import", text=mutate(backup, random))
        if page.refusal:
            assert page.refusal.startswith("Nothing was imported: "), seed
            assert page.stored == before, seed
        else:
            page = Page(stored=page.stored)
            exercise(page)
            assert page.setup["games"] >= games, seed
            assert not page.notices, seed


def test_a_fuzzed_address_gives_a_game_and_leaves_storage_alone():
    stored = snapshots()[0][0]
    for seed in range(ROUNDS):
        random = Random(seed)
        names = random.choices([*PARAMETERS, "", "other", "SEED "], k=random.randrange(1, 6))
        page = Page(
            "seed=0&" + "&".join(f"{name}={random.choice(ODD_TEXTS)}" for name in names),
            stored.copy(),
        )
        assert all(len(notice) < 300 and notice.isprintable() for notice in page.notices), seed
        assert page.stored.keys() == stored.keys(), seed
        assert all(page.stored[key] == stored[key] for key in ("settings", "stats", "history")), (
            seed
        )
        page.wait(1000)
        page.ask("play")
        assert page.game.cards_laid, seed
