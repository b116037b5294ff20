"""When cycles are collected. A full collection halts every table, so it must be rare."""

from __future__ import annotations

import gc

#: A young collection is short, and rare enough for most of a move's objects to be gone by then.
THRESHOLDS = (10_000, 3, 70)
FEWEST_CLOSED_SOCKETS = 500


def tune() -> None:
    gc.freeze()  # Collections need not walk the libraries again and again.
    gc.set_threshold(*THRESHOLDS)


class ClosedSockets:
    """Asyncio and websockets leave each one as a cycle, too old for a young collection."""

    def __init__(self) -> None:
        self._count = 0

    def add(self, still_open: int) -> None:
        """A collection costs in proportion to the open ones, and so waits for as many closed."""
        self._count += 1
        if self._count >= max(FEWEST_CLOSED_SOCKETS, still_open):
            self._count = 0
            gc.collect()
