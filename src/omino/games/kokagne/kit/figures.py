"""The figures of the rules. Their ticks and rings are worked out by the rules themselves."""

from __future__ import annotations

import math
from collections.abc import Iterator

from reportlab.graphics.shapes import Shape

from omino.games.kokagne.kit.art import laid
from omino.games.kokagne.rules.moves import Placement, read_placement
from omino.games.kokagne.rules.options import DEFAULTS
from omino.games.kokagne.rules.runs import scoring_runs
from omino.games.kokagne.rules.table import Table
from omino.paper.shapes import BLACK, WHITE, Art, Pen, at, box, disc, group, line

#: The tiles in the order laid. Each figure is about its last one.
FIGURES = {
    "fits": "BBRG@0,0 BRYY@1,1",
    "too_few_contacts": "BBRG@0,0 RGYY@2,1",
    "too_few_matches": "BBRG@0,0 BPYY@1,1",
    "trio": "BBRG@0,0 BRGG@0,-1 YBRR@0,1",
    "kinto": "Y/P/G/G@0,0 R/P/G/G@1,0 R/P/B/B@2,0 G/P/B/B@3,0 Y/P/R/R@-1,0",
    "four": "RRGB@0,0 YYGB@0,1 YYRB@0,2 PPRB@0,3",
    "koka": "R/R/B/G@0,0 R/R/G/B@1,0 P/R/B/B@-1,-1 R/P/G/G@2,0 G/R/P/P@3,-1 R/R/P/Y@4,0 "
    "R/B/P/P@5,0",
}
PADDING = 0.15


def set_out(name: str) -> tuple[Table, Placement]:
    *before, last = filter(None, map(read_placement, FIGURES[name].split()))
    return Table(tuple(before)), last


def contacts_figure(name: str, ink: str) -> Art:
    return _figure(name, ink, [*_contacts(*set_out(name))])


def runs_figure(name: str, ink: str) -> Art:
    return _figure(name, ink, [*_rings(*set_out(name))])


def plain_figure(name: str, ink: str) -> Art:
    return _figure(name, ink, [], bold=False)


def _figure(name: str, ink: str, marks: list[Shape], *, bold: bool = True) -> Art:
    table, last = set_out(name)
    xs, ys = zip(*table.lay(last).cells, strict=True)
    tiles = [*(laid(placement, ink) for placement in table.placements), laid(last, ink, new=bold)]
    drawn = at(PADDING - min(xs), PADDING + max(ys) + 1, *tiles, *marks)
    return Art(drawn, *(max(along) - min(along) + 1 + 2 * PADDING for along in (xs, ys)))


def _contacts(table: Table, last: Placement) -> Iterator[Shape]:
    for (x, y), (old_x, old_y), matches in table.contacts(last):
        ground, sign = (BLACK, WHITE) if matches else (WHITE, BLACK)
        tick = [[(-0.13, 0.0), (-0.03, -0.1), (0.13, 0.1)]]
        cross = [[(-0.1, -0.1), (0.1, 0.1)], [(-0.1, 0.1), (0.1, -0.1)]]
        strokes = [line(points, Pen(None, sign, 0.07)) for points in (tick if matches else cross)]
        badge = disc(0, 0, 0.25, Pen(ground, sign, 0.04))
        yield at((x + old_x + 1) / 2, -(y + old_y + 1) / 2, badge, *strokes)


def _rings(table: Table, last: Placement) -> Iterator[Shape]:
    for (x, y), *_, (end_x, end_y) in scoring_runs(table, last, DEFAULTS):
        length = math.hypot(end_x - x, end_y - y)
        pens = (Pen(None, WHITE, 0.17), Pen(None, BLACK, 0.07))
        ring = group(box(-0.42, -0.42, length + 0.84, 0.84, pen, 0.42) for pen in pens)
        yield at(x + 0.5, -y - 0.5, ring, turn=math.degrees(math.atan2(y - end_y, end_x - x)))
