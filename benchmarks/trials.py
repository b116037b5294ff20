"""Playing deal after deal, in worker processes, until the result is precise enough."""

from __future__ import annotations

import signal
import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from benchmarks.intervals import share
from benchmarks.settings import Settings

Deal = TypeVar("Deal")

MARGIN = 0.05
FEWEST_DEALS = 30


def spawned_pool(workers: int) -> ProcessPoolExecutor:
    """Ctrl-C ends its workers at once and in silence, and leaves the parent to say so."""
    return ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )


def play_deals(
    play: Callable[[int], Deal],
    scores: Sequence[Callable[[Deal], float]],
    settings: Settings,
    *,
    games_per_deal: int = 1,
    margin: float = MARGIN,
) -> list[Deal]:
    """Stops when every score's interval is within the margin, or else at ``settings.games``.

    It looks at the widths and never at a target. Deals count in the order of their seeds, so the
    number of workers changes nothing.
    """
    exactly = None if settings.games is None else -(-settings.games // games_per_deal)
    deals: list[Deal] = []
    pending: deque[Future[Deal]] = deque()
    with spawned_pool(settings.workers) as pool:
        while len(deals) != exactly:
            while len(pending) <= settings.workers and len(deals) + len(pending) != exactly:
                pending.append(pool.submit(play, settings.first_seed + len(deals) + len(pending)))
            deals.append(pending.popleft().result())
            widest = max(share([score(deal) for deal in deals]).margin for score in scores)
            _progress(f"{len(deals) * games_per_deal} games, ±{widest:.1%}")
            if exactly is None and len(deals) >= FEWEST_DEALS and widest <= margin:
                break
    _progress("")
    return deals


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"{text:40}\r", end="", file=sys.stderr, flush=True)
