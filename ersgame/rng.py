"""SplitMix64. Python's own generator may change between versions, and a seed must not."""

import os
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # the largest whole number that JavaScript holds exactly

_MASK = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


def draw(seed: int, index: int) -> int:
    """The 64 bits at `index` in the seed's sequence, without visiting the ones before."""
    bits = (seed + _STEP * (index + 1)) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def shuffled(items: list[T], seed: int) -> list[T]:
    """A Fisher-Yates shuffle."""
    items = items.copy()
    for index, last in enumerate(range(len(items) - 1, 0, -1)):
        other = draw(seed, index) % (last + 1)
        items[last], items[other] = items[other], items[last]
    return items


def random_seed() -> int:
    """Nine digits at most, so that it can be read out."""
    return int.from_bytes(os.urandom(7)) % 10**9
