"""What each released format wrote must open whole. Never regenerate the files in released/."""

import json
from pathlib import Path

import pytest

from .helpers import Page


@pytest.mark.parametrize("through", ["storage", "backup"])
def test_version_1(through):
    released = json.loads((Path(__file__).parent / "released/1.json").read_bytes())
    page = Page(stored=released["storage"] if through == "storage" else {})
    if through == "backup":
        page.ask("import", text=released["backup"])
        page = Page(stored=page.stored)

    assert ([len(hand) for hand in page.game.hands], page.game.pile) == (
        [14, 7, 16, 11],
        ["7c", "4c", "Jd", "Ks", "9h", "Qd"],
    )
    assert (page.values["skill"], page.values["teams"], page.setup["keys"][1]["keys"]) == (
        "620",
        "on",
        ["j"],
    )
    assert [pattern["median"] for pattern in page.ask("stats")["patterns"]] == [320, 450]
    practice = page.ask("practice")
    assert (practice["daily"]["streak"], practice["bestDrill"]) == (1, 2560)
    page.play_to_end()
    assert (page.setup["games"], page.notices) == (2, [])
