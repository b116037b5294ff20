"""Runs of one colour, and the gifts that they earn."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from omino.games.kokagne.rules.moves import Cell, Placement
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import Tile

Run = tuple[Cell, ...]

RUN_NAMES = {3: "trio", 5: "kinto", 7: "koka"}
GIFTS_FOR_RUN = {3: 1, 5: 2, 7: 3}
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def runs_made_by(table: Table, placement: Placement, options: Options) -> Iterator[Run]:
    """Each run with a new cell, measured to both its ends. By default it needs an old one too."""
    colour_at = table.cells.get
    for colour, (x, y), (dx, dy), length in _runs_within(placement.tile):
        x, y, start, stop = x + placement.x, y + placement.y, 0, length
        while colour_at((x + (start - 1) * dx, y + (start - 1) * dy)) == colour:
            start -= 1
        while colour_at((x + stop * dx, y + stop * dy)) == colour:
            stop += 1
        if stop - start > length or (options.inner_runs and length > 1):
            yield tuple((x + step * dx, y + step * dy) for step in range(start, stop))


@lru_cache(maxsize=4096)
def _runs_within(tile: Tile) -> tuple[tuple[str, Cell, Cell, int], ...]:
    """The colour, first cell, direction and length of each, even of one cell."""
    cells, runs = Placement(tile, 0, 0).cells(), []
    for dx, dy in DIRECTIONS:
        for (x, y), colour in cells.items():
            if cells.get((x - dx, y - dy)) != colour:
                length = next(n for n in count(1) if cells.get((x + n * dx, y + n * dy)) != colour)
                runs.append((colour, (x, y), (dx, dy), length))
    return tuple(runs)


def scoring_runs(table: Table, placement: Placement, options: Options) -> list[Run]:
    return [run for run in runs_made_by(table, placement, options) if len(run) in GIFTS_FOR_RUN]


def gifts_earned(table: Table, placement: Placement, options: Options) -> int:
    return sum(GIFTS_FOR_RUN[len(run)] for run in scoring_runs(table, placement, options))
