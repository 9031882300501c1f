"""How good and how brisk the computers are."""

from itertools import pairwise
from typing import NamedTuple


class Skill(NamedTuple):
    mean_ms: int
    misses: float
    slaps_near_miss: float


SKILLS = {
    "easy": Skill(1200, 0.18, 0.04),
    "medium": Skill(800, 0.08, 0.02),
    "hard": Skill(500, 0.02, 0.01),
    "expert": Skill(350, 0.01, 0.005),
}
CUSTOM_MEANS = range(250, 2501)

#: Milliseconds between a computer's cards.
PACES = {"slow": 1500, "normal": 900, "fast": 450}


def skill_from(text: str) -> Skill:
    """A named skill, or a mean reaction with error rates between its named neighbours'."""
    if text in SKILLS:
        return SKILLS[text]
    mean = int(text)
    ladder = sorted(SKILLS.values())
    within = min(max(mean, ladder[0].mean_ms), ladder[-1].mean_ms)
    quick, slow = next(pair for pair in pairwise(ladder) if within <= pair[1].mean_ms)
    share = (within - quick.mean_ms) / (slow.mean_ms - quick.mean_ms)
    return Skill(
        mean,
        quick.misses + share * (slow.misses - quick.misses),
        quick.slaps_near_miss + share * (slow.slaps_near_miss - quick.slaps_near_miss),
    )
