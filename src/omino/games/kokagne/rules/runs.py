"""Runs of one colour, and the gifts that they earn."""

from __future__ import annotations

from collections.abc import Iterator

from omino.games.kokagne.rules.moves import Cell, Placement
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.table import Table

Run = tuple[Cell, ...]

RUN_NAMES = {3: "trio", 5: "kinto", 7: "koka"}
GIFTS_FOR_RUN = {3: 1, 5: 2, 7: 3}
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def runs_made_by(table: Table, placement: Placement, options: Options) -> Iterator[Run]:
    """Each run with a new cell, measured to both its ends. By default it needs an old one too."""
    new, old = placement.cells(), table.cells
    for dx, dy in DIRECTIONS:
        for (x, y), colour in new.items():
            before, after = (x - dx, y - dy), (x + dx, y + dy)
            if new.get(before) == colour:
                continue  # A tile has no gaps, so this run is found from its first new cell.
            if colour not in (old.get(before), old.get(after), new.get(after)):
                continue  # Most cells stand alone.
            while old.get((x - dx, y - dy)) == colour:
                x, y = x - dx, y - dy
            run = []
            while (new.get((x, y)) or old.get((x, y))) == colour:
                run.append((x, y))
                x, y = x + dx, y + dy
            if options.inner_runs or run[0] in old or run[-1] in old:
                yield tuple(run)


def scoring_runs(table: Table, placement: Placement, options: Options) -> list[Run]:
    return [run for run in runs_made_by(table, placement, options) if len(run) in GIFTS_FOR_RUN]


def gifts_earned(table: Table, placement: Placement, options: Options) -> int:
    return sum(GIFTS_FOR_RUN[len(run)] for run in scoring_runs(table, placement, options))
