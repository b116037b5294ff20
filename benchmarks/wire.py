"""What a move costs on the lean socket, beside what it cost in the first release.

It starts both servers, on loopback. Install commit 1044de2 in an environment of its own, and run
``python -m benchmarks.wire THAT/bin/omino``.
"""

from __future__ import annotations

import argparse
import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

import psutil

import omino
from benchmarks.crowd import POSITIONS, Crowd, Table
from benchmarks.intervals import ratio
from benchmarks.load import EXPERTS, busy_trial, p95
from benchmarks.report import MILLISECONDS, TIMES, Row, Target, show
from tests.support.server import OMINO, Server

PAUSE = 0.005
MOVES_A_ROUND = 3
LONG_GAME = 2_000
#: So many moves stand for its start, and as many for its end.
STRETCH = 200

Running = tuple[Crowd, psutil.Process]


@asynccontextmanager
async def running(release: str | None = None) -> AsyncIterator[Running]:
    with Server(command=[release] if release else OMINO) as server:
        async with Crowd(server.port, lean=not release) as crowd:
            yield crowd, psutil.Process(server.process.pid)


async def costs(release: str, rounds: int, busy: bool) -> AsyncIterator[Row]:
    """Both servers get the same moves, and take turns by rounds."""
    async with running() as now, running(release) as then:
        for crowd, _ in (now, then):
            await crowd.seat(POSITIONS)
        pairs = [(await _cost(*now, busy), await _cost(*then, busy)) for _ in range(1 + rounds)][1:]
    for index, (measure, unit, bound) in enumerate(
        [("processor time", MILLISECONDS, 1 / 3), ("bytes sent", "{:,.0f}", 1 / 4)]
    ):
        ours, theirs = ([cost[index] for cost in side] for side in zip(*pairs, strict=True))
        note = f"{show(sum(ours) / rounds, unit)} against {show(sum(theirs) / rounds, unit)}"
        name = f"{measure} for a move, {f'{POSITIONS} at once' if busy else 'one at a time'}"
        yield Row(name, ratio(ours, theirs), TIMES, Target(bound, True), (note,))


async def _cost(crowd: Crowd, server: psutil.Process, busy: bool) -> tuple[float, float]:
    seconds, received = sum(server.cpu_times()[:2]), crowd.bytes_received
    for batch in ([crowd.tables] if busy else [[table] for table in crowd.tables]) * MOVES_A_ROUND:
        await asyncio.sleep(PAUSE)
        await asyncio.gather(*(table.move() for table in batch))
    spent, moves = sum(server.cpu_times()[:2]) - seconds, MOVES_A_ROUND * len(crowd.tables)
    return 1000 * spent / moves, (crowd.bytes_received - received) / moves


async def delays(release: str, rounds: int) -> AsyncIterator[Row]:
    """Each server by itself, in turn, while four experts think."""

    async def measure(release: str | None, tables: int) -> float:
        async with running(release) as (crowd, server):
            await crowd.start_experts(EXPERTS)
            return p95((await busy_trial(crowd, server, tables, rounds)).delays)

    pairs = [(await measure(None, 600), await measure(release, 200)) for _ in range(3)]
    note = "; ".join(" against ".join(show(each, MILLISECONDS) for each in pair) for pair in pairs)
    measured = ratio(*zip(*pairs, strict=True))
    yield Row("p95 delay, 600 tables against 200", measured, TIMES, Target(1, True), (note,))


async def growth(length: int = LONG_GAME, stretch: int = STRETCH) -> AsyncIterator[Row]:
    state, rng, sizes = omino.new_game("kuixomino", seed=1, stall_turns=0), Random(1), []
    async with running() as (crowd, _):
        await (table := Table(crowd, state.position(), state.players)).open()
        while len(sizes) < length:
            move, before = rng.choice(state.legal_moves()), crowd.bytes_received
            if not str(move).endswith("out"):
                await table.move(str(move))
                state = state.play(move)
                sizes.append(crowd.bytes_received - before)
    first, last = sum(sizes[:stretch]) / stretch, sum(sizes[-stretch:]) / stretch
    measure, note = f"bytes for a move after {length:,}", f"{last:,.0f} against {first:,.0f}"
    yield Row(f"{measure}, against the first", last / first, TIMES, Target(1.2, True), (note,))


async def _run(plan: argparse.Namespace) -> None:
    parts = {
        "costs": costs(plan.release, plan.rounds, busy=False),
        "busy": costs(plan.release, plan.rounds, busy=True),
        "growth": growth(),
        "delays": delays(plan.release, plan.rounds),
    }
    for name in plan.only or parts:
        async for row in parts[name]:
            print(row, flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.wire", description=__doc__)
    parser.add_argument("release", help="the command `omino` of commit 1044de2")
    parser.add_argument("--rounds", type=int, choices=range(2, 101), default=8, metavar="N")
    parser.add_argument("--only", nargs="+", choices=("costs", "busy", "growth", "delays"))
    asyncio.run(_run(parser.parse_args(arguments)))


if __name__ == "__main__":
    main()
