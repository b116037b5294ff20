"""Choosing the best, with ties broken at random."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def best_of(
    items: Sequence[Item], worth: Callable[[Item], float | tuple[float, ...]], rng: Random
) -> Item:
    worths = [worth(item) for item in items]
    most = max(worths)
    return rng.choice([item for item, value in zip(items, worths, strict=True) if value == most])
