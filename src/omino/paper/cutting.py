"""Pieces laid edge to edge in a grid, so that each cut runs right across and serves two rows."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from omino.paper.page import PRINTABLE
from omino.paper.shapes import BLACK, Art, Pen, at, box, group, line

#: The room that cut marks take on each side, in millimetres.
MARGIN = 4
MARK = Pen(stroke=BLACK, width=0.2)
EDGE = Pen(stroke="#888888", width=0.15)


def in_grids(pieces: Sequence[Art]) -> list[Art]:
    """Pieces of one size, turned if that saves paper. Each grid fits one sheet."""
    turned = [piece.turned() for piece in pieces]
    pieces = min(pieces, turned, key=lambda way: math.ceil(len(way) / math.prod(_fit(way[0]))))
    across, down = _fit(pieces[0])
    starts = range(0, len(pieces), across * down)
    return [grid(pieces[start : start + across * down], across) for start in starts]


def grid(pieces: Sequence[Art], across: int) -> Art:
    width, height = pieces[0].width, pieces[0].height
    across, down = min(across, len(pieces)), math.ceil(len(pieces) / across)
    parts = [
        at(
            index % across * width,
            (down - 1 - index // across) * height,
            piece.shape,
            box(0, 0, width, height, EDGE),
        )
        for index, piece in enumerate(pieces)
    ]
    whole = Art(group(parts), across * width, down * height)
    return marked(
        whole, [x * width for x in range(across + 1)], [y * height for y in range(down + 1)]
    )


def marked(art: Art, xs: Iterable[float], ys: Iterable[float]) -> Art:
    """With a mark outside the art at both ends of each cut."""
    near, far = 0.8, MARGIN - 0.2
    marks = [
        line([(x, edge + out * near), (x, edge + out * far)], MARK)
        for x in xs
        for edge, out in ((0, -1), (art.height, 1))
    ] + [
        line([(edge + out * near, y), (edge + out * far, y)], MARK)
        for y in ys
        for edge, out in ((0, -1), (art.width, 1))
    ]
    framed = at(MARGIN, MARGIN, art.shape, *marks)
    return Art(framed, art.width + 2 * MARGIN, art.height + 2 * MARGIN)


def _fit(piece: Art) -> tuple[int, int]:
    width, height = (side - 2 * MARGIN for side in PRINTABLE)
    return int(width / piece.width), int(height / piece.height)
