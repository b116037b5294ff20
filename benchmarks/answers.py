"""How long a bot keeps its caller waiting, by the wall clock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median
from time import perf_counter

import omino
from benchmarks.intervals import mean
from benchmarks.positions import spread, starts
from benchmarks.report import MILLISECONDS, Row, Target
from benchmarks.settings import Settings
from omino import State
from omino.core.engine import LEVELS

LIMITS = (0.005, 0.02, 0.1)
LATENESS = Target(5, at_most=True)


def seconds(settings: Settings) -> Iterator[Row]:
    """how closely expert keeps to a given time"""
    for game in settings.only:
        for name, start in starts(game, settings.first_seed).items():
            states = spread(start, settings.rounds, settings.first_seed)
            late = [
                waited - 1000 * limit
                for limit in LIMITS
                for waited in _milliseconds("expert", states, limit)
            ]
            note = (
                f"median {median(late):+.1f} ms over {len(late)} moves, "
                f"given {', '.join(map(str, LIMITS))} s"
            )
            yield Row(f"{name}: worst lateness", max(late), MILLISECONDS, LATENESS, (note,))


def defaults(settings: Settings) -> Iterator[Row]:
    """each level's time to answer when given no budget"""
    for game in settings.only:
        start = omino.new_game(game, seed=settings.first_seed)
        states = spread(start, settings.rounds, settings.first_seed)
        for level in LEVELS:
            times = _milliseconds(level, states, None)
            note = f"median {median(times):.1f} ms, longest {max(times):.1f} ms, {len(times)} moves"
            yield Row(f"{game}: {level} answers in", mean(times), MILLISECONDS, notes=(note,))


def _milliseconds(level: str, states: Sequence[State], limit: float | None) -> list[float]:
    bot = omino.bot(level, seed=1)
    bot.choose(states[0].view(states[0].to_move), nodes=1)  # The first call loads the engine.
    times = []
    for state in states:
        # Read afresh, since a state keeps what earlier calls have worked out about it.
        view = omino.from_position(state.position()).view(state.to_move)
        began = perf_counter()
        bot.choose(view, seconds=limit)
        times.append(1000 * (perf_counter() - began))
    return times
