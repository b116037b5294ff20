"""How the time of a Kokagne move grows with the table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from statistics import fmean, geometric_mean
from typing import cast

from benchmarks.intervals import ratio
from benchmarks.positions import course, kokagne_with
from benchmarks.report import TIMES, Row, Target
from benchmarks.rounds import kernel, race
from benchmarks.settings import Settings
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.table import SIDES, Table

SIZES = (24, 240)


def rim(settings: Settings) -> Iterator[Row]:
    """time per Kokagne move against the table's rim, with 24 and 240 tiles"""
    if "kokagne" not in settings.only:
        return
    speeds = race([kernel(partial(kokagne_with, tiles)) for tiles in SIZES], settings)
    seeds = range(settings.first_seed, settings.first_seed + settings.rounds)
    rims = [[_mean_rim(tiles, seed) for seed in seeds] for tiles in SIZES]
    few, many = (
        [1 / (speed * cells) for speed, cells in zip(own_speeds, own_rims, strict=True)]
        for own_speeds, own_rims in zip(speeds, rims, strict=True)
    )
    yield Row(
        f"kokagne: time a move for each cell of rim, {SIZES[1]} tiles against {SIZES[0]}",
        ratio(many, few),
        TIMES,
        Target(1, at_most=True),
        tuple(
            f"{tiles} tiles: {1e9 / geometric_mean(own_speeds):.0f} ns a random move, "
            f"with a mean rim of {geometric_mean(own_rims):.0f} cells"
            for tiles, own_speeds, own_rims in zip(SIZES, speeds, rims, strict=True)
        ),
    )


def rim_cells(table: Table) -> int:
    """How many free cells share an edge with a tile."""
    covered = table.cells.keys()
    return len({(x + dx, y + dy) for x, y in covered for dx, dy in SIDES} - covered)


def _mean_rim(tiles: int, seed: int) -> float:
    states = course(kokagne_with(tiles, seed), "random", seed)
    return fmean(rim_cells(cast(State, state).table) for state in states)
