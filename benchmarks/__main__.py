"""Measure Omino's speed and strength against its targets. Intervals are at 95%."""

from __future__ import annotations

import argparse
import platform
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import perf_counter

import psutil

from benchmarks import (
    answers,
    batches,
    breakthrough,
    clubs,
    dealer,
    lab,
    ladder,
    memory,
    puzzles,
    records,
    research,
    reviews,
    rim,
    speed,
    stalls,
    startup,
    strength,
    top,
)
from benchmarks.report import Row
from benchmarks.settings import FIRST_HELD_OUT_SEED, GAMES, Settings

PARTS: dict[str, Callable[[Settings], Iterator[Row]]] = {
    "playouts": speed.playouts,
    "openspiel": breakthrough.openspiel,
    "rim": rim.rim,
    "memory": memory.memory,
    "seconds": answers.seconds,
    "defaults": answers.defaults,
    "beginner": strength.beginner,
    "ladder": ladder.ladder,
    "even": ladder.even,
    "stalls": stalls.stalls,
    "shifts": stalls.single_shifts,
    "retuned": stalls.retuned,
    "cures": stalls.cures,
    "search": strength.against_c,
    "top": top.against_release,
    "greedy": strength.against_greedy,
    "reviews": reviews.reviews,
    "puzzles": puzzles.puzzles,
    "dealer": dealer.dealer,
    "lab": lab.speed,
    "lab-release": lab.against_release,
    "workers": lab.workers,
    "lab-memory": lab.memory,
    "batch": batches.speed,
    "batch-memory": batches.memory,
    "environment": research.environment,
    "mcts": research.searches,
    "pairing": clubs.pairing,
    "history": clubs.history,
    "seating": clubs.seating,
    "records": records.records,
    "startup": startup.startup,
}


def main(arguments: Sequence[str] | None = None) -> None:
    parts, settings = read_arguments(arguments)
    print(
        f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} processors, "
        f"load {psutil.getloadavg()[0]:.1f}, Python {platform.python_version()}; "
        f"{settings.workers} workers, deals from seed {settings.first_seed:,}; intervals at 95%"
    )
    judged: list[Row] = []
    for part in parts:
        print(f"\n== {part}: {PARTS[part].__doc__}", flush=True)
        began = perf_counter()
        for row in PARTS[part](settings):
            print(row, flush=True)
            if row.target:
                judged.append(row)
        print(f"({perf_counter() - began:.0f} s)", flush=True)
    missed = [row for row in judged if row.missed]
    print(f"\n{len(judged) - len(missed)} of {len(judged)} targets met")
    for row in missed:
        print(f"missed: {row.measure}")


def read_arguments(arguments: Sequence[str] | None) -> tuple[list[str], Settings]:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:14}{run.__doc__}" for name, run in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help="by default all, which takes about two core-hours")
    add("--only", choices=GAMES, help="one game")
    add("--games", type=int, help="games a match, instead of as many as ±5 points needs")
    add("--workers", type=int, default=psutil.cpu_count(logical=False) or 1, help="for matches")
    add("--fraction", type=float, help="of expert's budget, in top and the stalls' parts")
    add("--rounds", type=int, default=Settings.rounds, help="rounds or positions of a timing")
    add("--release", type=Path, help="a built checkout of the first release, else made from git")
    add("--tuning", action="store_true", help="deals from seed 0, not the held-out ones")
    given = parser.parse_intermixed_args(arguments)
    if unknown := [part for part in given.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    for name, least in (("games", 1), ("workers", 1), ("rounds", 4)):
        if (value := getattr(given, name)) is not None and value < least:
            parser.error(f"--{name} must be at least {least}")
    if given.fraction is not None and not 0 < given.fraction <= 1:
        parser.error("--fraction must be above 0 and at most 1")
    return given.parts or list(PARTS), Settings(
        only=(given.only,) if given.only else GAMES,
        first_seed=0 if given.tuning else FIRST_HELD_OUT_SEED,
        workers=given.workers,
        games=given.games,
        fraction=given.fraction,
        rounds=given.rounds,
        release=given.release,
    )


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
