"""The lab: its speed against the C, what a second worker adds, and its memory."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import geometric_mean
from time import perf_counter, sleep

import psutil

from benchmarks.baselines import baseline
from benchmarks.intervals import ratio
from benchmarks.release import COMMIT, lab_moves, released
from benchmarks.report import TIMES, Row, Target
from benchmarks.rounds import millions, race
from benchmarks.settings import Settings
from benchmarks.speed import PLAYERS, deal
from omino.lab import Simulation, simulate

GAME = "kokagne"
SPEED = Target(0.02)
NO_SLOWER = Target(1)
TWO_WORKERS = Target(1.7)
FLAT = Target(1.1, at_most=True)

WORKERS_GAMES = 5_000
WORKERS_ROUNDS = 6
MEMORY_GAMES = 100_000


def speed(settings: Settings) -> Iterator[Row]:
    """simulated greedy Kokagne, with statistics, against the C"""
    if GAME in settings.only:
        longer = replace(settings, round_seconds=4 * settings.round_seconds)
        ours, theirs = race([partial(lab_moves, GAME, ["greedy"] * PLAYERS[GAME]), _in_c], longer)
        note = (
            f"{millions(ours)} against {millions(theirs)} million moves a second; "
            f"{settings.rounds} rounds, for {PLAYERS[GAME]} players; all of omino.simulate is timed"
        )
        yield Row(f"{GAME}: greedy against the C", ratio(ours, theirs), "{:.4f}×", SPEED, (note,))


def against_release(settings: Settings) -> Iterator[Row]:
    """the lab against the first release's, for the bots that think least"""
    with released(settings.release) as there:
        for game, bot in product(settings.only, ("random", "greedy", "beginner", "easy", "medium")):
            moves = partial(lab_moves, game, [bot] * PLAYERS[game])
            ours, theirs = race([moves, partial(there, moves)], settings)
            note = (
                f"{geometric_mean(ours):,.0f} against {geometric_mean(theirs):,.0f} moves a second"
            )
            measure = f"{game}: the lab among {bot} against {COMMIT}"
            yield Row(measure, ratio(ours, theirs), TIMES, NO_SLOWER, (note,))


def workers(settings: Settings) -> Iterator[Row]:
    """a simulation with two workers against one"""
    if GAME not in settings.only:
        return
    games, rounds = settings.games or WORKERS_GAMES, min(settings.rounds, WORKERS_ROUNDS)
    seconds: dict[int, list[float]] = {1: [], 2: []}
    _simulate(1, settings.first_seed, 1)  # The first call loads the kernel.
    for number in range(rounds):
        results = []
        for count in sorted(seconds, reverse=number % 2 == 1):
            began = perf_counter()
            results.append(_simulate(games, settings.first_seed + number, count))
            seconds[count].append(perf_counter() - began)
        if results[0] != results[1]:
            raise RuntimeError("one worker and two gave different results")
    one, two = map(geometric_mean, seconds.values())
    note = (
        f"{one:.1f} s and {two:.1f} s by the clock for {games:,} games, start-up and statistics "
        f"included; {rounds} rounds, which need two idle processors"
    )
    measure = f"{GAME}: two workers against one"
    yield Row(measure, ratio(seconds[1], seconds[2]), TIMES, TWO_WORKERS, (note,))


def memory(settings: Settings) -> Iterator[Row]:
    """the peak memory of a simulation, with ten times the games"""
    if GAME in settings.only:
        games = settings.games or MEMORY_GAMES
        fewer = max(1, games // 10)
        small, large = (_peak(count, settings) for count in (fewer, games))
        note = (
            f"{small / 1e6:.1f} MB and {large / 1e6:.1f} MB: resident size of the command and its "
            "two workers together, read every 50 ms, with a journal and a CSV file"
        )
        measure = f"{GAME}: peak memory, {games:,} games against {fewer:,}"
        yield Row(measure, large / small, TIMES, FLAT, (note,))


def _simulate(games: int, seed: int, workers: int) -> Simulation:
    return simulate(
        GAME, ["greedy"] * PLAYERS[GAME], games, seed=seed, workers=workers, progress=False
    )


def _in_c(games: int, seed: int) -> tuple[float, float]:
    answer = baseline.run(deal(GAME, seed).position(), "greedy", games, seed)
    return answer["moves"], answer["seconds"]


def _peak(games: int, settings: Settings) -> int:
    with tempfile.TemporaryDirectory() as folder:
        flags = {
            "players": PLAYERS[GAME],
            "games": games,
            "seed": settings.first_seed,
            "workers": 2,
            "journal": Path(folder, "run.jsonl"),
            "csv": Path(folder, "games.csv"),
        }
        command = [sys.executable, "-m", "omino", "simulate", GAME]
        command += [f"--{name}={value}" for name, value in flags.items()]
        peak = 0
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    family = [process, *process.children()]
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                sleep(0.05)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
    return peak
