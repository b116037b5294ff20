"""The most memory that a search adds to its process."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

import psutil

import omino
from benchmarks.positions import spread, starts
from benchmarks.report import MEGABYTES, Row, Target
from benchmarks.settings import Settings
from benchmarks.trials import spawned_pool
from omino import State

TARGET = Target(64, at_most=True)
SECONDS = 2
POSITIONS = 2


def memory(settings: Settings) -> Iterator[Row]:
    """the peak memory of a search"""
    for game in settings.only:
        for name, start in starts(game, settings.first_seed).items():
            with spawned_pool(1) as pool:
                states = spread(start, POSITIONS, settings.first_seed)
                growth = pool.submit(_peak_growth, states).result()
            note = (
                f"resident size of a new process, read every millisecond, from before the engine "
                f"loads; expert and analyse for {SECONDS} s on {POSITIONS} positions"
            )
            yield Row(f"{name}: peak memory of a search", growth / 1e6, MEGABYTES, TARGET, (note,))


def _peak_growth(states: Sequence[State]) -> int:
    process = psutil.Process()
    before = peak = process.memory_info().rss
    with ThreadPoolExecutor(1) as thread:
        searching = thread.submit(_search, states)
        while wait([searching], timeout=0.001).not_done:
            peak = max(peak, process.memory_info().rss)
    searching.result()
    return int(peak - before)


def _search(states: Sequence[State]) -> None:
    for state in states:
        view = state.view(state.to_move)
        omino.bot("expert", seed=1).choose(view, seconds=SECONDS)
        omino.analyse(view, seconds=SECONDS)
