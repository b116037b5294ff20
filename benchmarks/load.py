"""How fast a move reaches the other seats, and in how much memory, as tables are added.

It starts its own server, on loopback. Run ``python -m benchmarks.load --help``.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import platform
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks.crowd import AT_ONCE, Crowd
from benchmarks.intervals import Estimate
from benchmarks.report import MEGABYTES, MILLISECONDS, TIMES, Row, Target, show
from tests.support.server import Server

MOVE_SECONDS = 2
EXPERTS = 4
REVIEWS = 4
SLOWDOWN = Target(10, at_most=True)
MEMORY = Target(500, at_most=True)
IDLE_TABLES = 20
IDLE_PAUSE = 0.03
RESAMPLES = 400
MOST_TABLES = 3_000

Part = Callable[[Crowd, psutil.Process, argparse.Namespace], Awaitable[None]]


@dataclass(frozen=True)
class Trial:
    """``rounds`` holds the delays in milliseconds, for each round in which every table moved."""

    rounds: list[list[float]]
    megabytes: float
    bot_moves: int

    @property
    def delays(self) -> list[float]:
        return [delay for delays in self.rounds for delay in delays]


async def measure(crowd: Crowd, server: psutil.Process, plan: argparse.Namespace) -> None:
    await crowd.seat(min(IDLE_TABLES, plan.tables))
    idle = await _idle_delays(crowd, plan.idle_moves)
    typical = resampled([[delay] for delay in idle], median)
    _report(Row("idle median", typical, MILLISECONDS, notes=(f"{len(idle)} moves, one at a time",)))

    await crowd.start_experts(EXPERTS)
    trial = await busy_trial(crowd, server, plan.tables, plan.rounds)
    slow = resampled(trial.rounds, p95)
    note = (
        f"{len(trial.delays):,} moves, median {show(median(trial.delays), MILLISECONDS)}; "
        f"{EXPERTS} expert bots made {trial.bot_moves} moves meanwhile"
    )
    slowdown = Estimate(
        slow.value / typical.value, slow.low / typical.high, slow.high / typical.low
    )
    _report(Row(f"{plan.tables} tables: 95th percentile", slow, MILLISECONDS, notes=(note,)))
    _report(Row(f"{plan.tables} tables: over the idle median", slowdown, TIMES, SLOWDOWN))
    _report(Row(f"{plan.tables} tables: peak memory", trial.megabytes, MEGABYTES, MEMORY))

    held = plan.tables if SLOWDOWN.admits(slowdown.value) else 0
    await _find_capacity(crowd, server, plan, typical.value, held)

    await crowd.seat(plan.open_tables)
    for first in range(0, plan.open_tables, AT_ONCE):
        await asyncio.gather(*(table.move() for table in crowd.tables[first : first + AT_ONCE]))
    note = f"{len(crowd.tables):,} tables, each played at, with every seat's socket open"
    _report(Row("memory of open tables", _megabytes(server), MEGABYTES, notes=(note,)))


async def measure_reviews(crowd: Crowd, server: psutil.Process, plan: argparse.Namespace) -> None:
    await crowd.seat(min(IDLE_TABLES, plan.tables))
    before = await _idle_delays(crowd, plan.idle_moves)
    await crowd.start_reviews(REVIEWS)
    during = await _idle_delays(crowd, plan.idle_moves)
    for when, delays in (("before", before), ("during", during)):
        for name, statistic in (("median", median), ("95th percentile", p95)):
            figure = resampled([[delay] for delay in delays], statistic)
            _report(Row(f"{when} {REVIEWS} reviews: {name}", figure, MILLISECONDS))


async def _idle_delays(crowd: Crowd, moves: int) -> list[float]:
    for table in crowd.tables:  # Each path of the server runs once before it is timed.
        await table.move()
    delays = []
    for count in range(moves):
        await asyncio.sleep(IDLE_PAUSE)
        delays.append(await crowd.tables[count % len(crowd.tables)].move())
    return delays


async def _find_capacity(
    crowd: Crowd, server: psutil.Process, plan: argparse.Namespace, idle: float, held: int
) -> None:
    """Doubles the tables until the bound breaks, then halves the gap."""
    broke, steps = (None if held else plan.tables), []
    for _ in range(plan.steps):
        count = min(2 * held, plan.open_tables) if broke is None else (held + broke) // 2
        if count == held:
            break
        trial = await busy_trial(crowd, server, count, max(2, plan.rounds // 3))
        slowdown = p95(trial.delays) / idle
        steps.append(f"{count}: {show(slowdown, TIMES)}")
        held, broke = (count, broke) if SLOWDOWN.admits(slowdown) else (held, count)
    notes = (f"not {broke}" if broke else "no more were tried", "; ".join(steps))
    _report(Row("tables that one process holds at that bound", held, "{:,}", notes=notes))


async def busy_trial(crowd: Crowd, server: psutil.Process, count: int, rounds: int) -> Trial:
    await crowd.seat(count)
    gc.collect()
    gc.freeze()  # A collection in this process would count as the server's delay.
    delays: list[list[float]] = [[] for _ in range(1 + rounds)]
    began, bot_moves, rng = perf_counter(), crowd.bot_moves, Random(count)

    async def play(number: int) -> None:
        offset = rng.random()
        for turn, measured in enumerate(delays):
            await asyncio.sleep(began + (turn + offset) * MOVE_SECONDS - perf_counter())
            measured.append(await crowd.tables[number].move())

    playing, peak = asyncio.gather(*map(play, range(count))), 0.0
    while not playing.done():
        peak = max(peak, await asyncio.to_thread(_megabytes, server))
        await asyncio.wait([playing], timeout=MOVE_SECONDS)
    await playing
    return Trial(delays[1:], peak, crowd.bot_moves - bot_moves)  # The first round is a warm-up.


def _megabytes(server: psutil.Process) -> float:
    """Resident sizes, so a page that its processes share counts once for each."""
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def p95(delays: Sequence[float]) -> float:
    return quantiles(delays, n=20, method="inclusive")[-1]


def resampled(blocks: list[list[float]], statistic: Callable[[list[float]], float]) -> Estimate:
    """A bootstrap by whole blocks, since one slow spell delays many moves at once."""

    def of(chosen: list[list[float]]) -> float:
        return statistic([delay for block in chosen for delay in block])

    rng = Random(0)
    cuts = quantiles([of(rng.choices(blocks, k=len(blocks))) for _ in range(RESAMPLES)], n=40)
    return Estimate(of(blocks), cuts[0], cuts[-1])


def _report(row: Row) -> None:
    print(row, flush=True)


def _between(low: int, high: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return whole_number


async def _run(part: Part, server: Server, plan: argparse.Namespace) -> None:
    async with Crowd(server.port) as crowd:
        await part(crowd, psutil.Process(server.process.pid), plan)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    for flag, default, low, high, meaning in (
        ("--tables", 200, 2, MOST_TABLES, "tables that each move every 2 s"),
        ("--rounds", 20, 2, 300, "moves timed at each of them"),
        ("--idle-moves", 300, 4, 10_000, "moves timed on the idle server"),
        ("--steps", 5, 0, 12, "trials in the search for the most tables"),
        ("--open-tables", 2_000, 2, MOST_TABLES, "tables at which memory is read"),
    ):
        parser.add_argument(flag, type=_between(low, high), default=default, help=meaning)
    plan = parser.parse_args(arguments)
    if plan.open_tables < plan.tables:
        parser.error("--open-tables must be at least --tables")
    print(
        f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} processors, "
        f"load {psutil.getloadavg()[0]:.1f}, Python {platform.python_version()}; SQLite; "
        "a delay runs from sending a move until every other seat's socket has it; "
        "memory is that of the server and its bots; intervals at 95%"
    )
    for part in (measure, measure_reviews):
        with Server() as server:
            greeting = server.output
            asyncio.run(_run(part, server, plan))
            if faults := server.output.removeprefix(greeting):  # Such as bots that failed to think.
                raise SystemExit(f"These figures do not count, since the server logged:\n{faults}")


if __name__ == "__main__":
    main()
