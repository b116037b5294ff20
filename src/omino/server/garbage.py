"""When cycles are collected. A full collection halts every table, so it must be rare."""

from __future__ import annotations

import gc

#: The young collections are frequent and short.
THRESHOLDS = (700, 3, 1_000)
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
