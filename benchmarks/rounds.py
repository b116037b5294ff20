"""Timing programs side by side: in alternation, on one thread, by processor time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import geometric_mean
from time import process_time

import omino
from benchmarks.settings import Settings
from omino import State

#: Plays so many random games from a seed. Gives their moves, and the processor time.
Runner = Callable[[int, int], tuple[float, float]]


def kernel(deal: Callable[[int], State]) -> Runner:
    def run(games: int, seed: int) -> tuple[float, float]:
        state = deal(seed)
        began = process_time()
        moves = omino.playouts(state, games, seed).moves
        return moves, process_time() - began

    return run


def race(runners: Sequence[Runner], settings: Settings) -> list[list[float]]:
    """Each runner's moves a second in each round. A round has its own seed, and its own order."""
    sizes = [_games_for_a_round(runner, settings) for runner in runners]
    speeds: list[list[float]] = [[] for _ in runners]
    for number in range(settings.rounds):
        for index in sorted(range(len(runners)), reverse=number % 2 == 1):
            moves, seconds = runners[index](sizes[index], settings.first_seed + number)
            speeds[index].append(moves / seconds)
    return speeds


def millions(speeds: Sequence[float]) -> str:
    return f"{geometric_mean(speeds) / 1e6:.3g}"


def _games_for_a_round(runner: Runner, settings: Settings) -> int:
    runner(1, settings.first_seed)  # The first call loads the engine.
    games = 1
    while (seconds := runner(games, settings.first_seed)[1]) < settings.round_seconds / 8:
        games *= 4
    return max(1, round(games * settings.round_seconds / seconds))
