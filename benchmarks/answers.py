"""How long a bot keeps its caller waiting, by the wall clock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

import omino
from benchmarks.positions import spread, starts
from benchmarks.report import MILLISECONDS, Row, Target
from benchmarks.settings import Settings
from omino import State
from omino.core.engine import LEVELS

LIMITS = (0.005, 0.02, 0.1)
LATENESS = Target(5, at_most=True)


class Wait(NamedTuple):
    """In milliseconds."""

    wall: float
    processor: float


def seconds(settings: Settings) -> Iterator[Row]:
    """how closely expert keeps to a given time"""
    for game in settings.only:
        for name, start in starts(game, settings.first_seed).items():
            states = spread(start, settings.rounds, settings.first_seed)
            timed = [(limit, wait) for limit in LIMITS for wait in _waits("expert", states, limit)]
            late = [wait.wall - 1000 * limit for limit, wait in timed]
            busy = max(wait.processor - 1000 * limit for limit, wait in timed)
            notes = (
                f"median {median(late):+.1f} ms over {len(late)} moves, "
                f"given {', '.join(map(str, LIMITS))} s",
                f"at worst {busy:+.1f} ms in processor time, which leaves out other programs' load",
            )
            yield Row(f"{name}: worst lateness", max(late), MILLISECONDS, LATENESS, notes)


def defaults(settings: Settings) -> Iterator[Row]:
    """each level's time to answer when given no budget"""
    for game in settings.only:
        start = omino.new_game(game, seed=settings.first_seed)
        states = spread(start, settings.rounds, settings.first_seed)
        for level in LEVELS:
            times = [wait.wall for wait in _waits(level, states, None)]
            note = f"longest {max(times):.1f} ms, over {len(times)} moves"
            yield Row(
                f"{game}: median answer of {level}", median(times), MILLISECONDS, None, (note,)
            )


def _waits(level: str, states: Sequence[State], limit: float | None) -> Iterator[Wait]:
    bot = omino.bot(level, seed=1)
    bot.choose(states[0].view(states[0].to_move), nodes=1)  # The first call loads the engine.
    for state in states:
        # Read afresh, since a state keeps what earlier calls have worked out about it.
        view = omino.from_position(state.position()).view(state.to_move)
        wall, processor = perf_counter(), process_time()
        bot.choose(view, seconds=limit)
        yield Wait(1000 * (perf_counter() - wall), 1000 * (process_time() - processor))
