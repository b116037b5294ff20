"""A template too large for one sheet, spread over several that overlap."""

from __future__ import annotations

import math
from itertools import product
from string import ascii_uppercase

from reportlab.graphics.shapes import Path, Shape

from omino.paper.page import PRINTABLE
from omino.paper.shapes import BLACK, BOLD, WHITE, Art, Pen, at, disc, group, line, text

#: How far each part goes on beyond a join, in millimetres.
OVERLAP = 8
JOIN = Pen(stroke=BLACK, width=0.2, dash=1.5)
TARGET = 3


def in_parts(art: Art) -> list[Art]:
    """Row by row from the top. Neighbours both show their join, and the same targets on it."""
    across, down = _count(art.width, PRINTABLE[0]), _count(art.height, PRINTABLE[1])
    if across == down == 1:
        return [art]
    width, height = art.width / across, art.height / down
    whole = group([art.shape, *_joins(across, down, width, height)])
    parts = []
    for row, column in product(reversed(range(down)), range(across)):
        left, right = _span(column, width, art.width)
        bottom, top = _span(row, height, art.height)
        size = (right - left, top - bottom)
        parts.append(Art(group([_window(*size), at(-left, -bottom, whole)]), *size))
    return parts


def _count(size: float, printable: float) -> int:
    return 1 if size <= printable else math.ceil(size / (printable - 2 * OVERLAP))


def _span(index: int, step: float, size: float) -> tuple[float, float]:
    return max(index * step - OVERLAP, 0), min((index + 1) * step + OVERLAP, size)


def _joins(across: int, down: int, width: float, height: float) -> list[Shape]:
    xs, ys = [width * n for n in range(1, across)], [height * n for n in range(1, down)]
    lines = [line([(x, 0), (x, down * height)], JOIN) for x in xs]
    lines += [line([(0, y), (across * width, y)], JOIN) for y in ys]
    spots = [(x, (n + part) * height) for x in xs for n in range(down) for part in (0.3, 0.7)]
    spots += [((n + part) * width, y) for y in ys for n in range(across) for part in (0.3, 0.7)]
    named = zip(spots, ascii_uppercase, strict=False)
    return [*lines, *(at(x, y, _target(letter)) for (x, y), letter in named)]


def _target(letter: str) -> Shape:
    pen, arm = Pen(WHITE, BLACK, 0.2), TARGET + 2
    cross = [line([(-arm, 0), (arm, 0)], pen), line([(0, -arm), (0, arm)], pen)]
    letters = [text(side * 4, side * 4, letter, 3, font=BOLD) for side in (-1, 1)]
    return group([disc(0, 0, TARGET, pen), *cross, *letters])


def _window(width: float, height: float) -> Shape:
    """Hides whatever follows it in its group and lies outside."""
    window = Path(isClipPath=1, fillColor=None, strokeColor=None)
    window.moveTo(0, 0)
    for corner in ((width, 0), (width, height), (0, height)):
        window.lineTo(*corner)
    window.closePath()
    return window
