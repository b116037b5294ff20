"""Where each square goes when a line or a column slides."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from omino.games.kuixomino.rules.board import SIDE, Square, line_squares, start_line
from omino.games.kuixomino.rules.moves import ColumnShift, LineShift, Shift

LINE_SHIFTS = tuple(
    LineShift(line, end, flip)
    for line in range(SIDE)
    for end in ("L", "R")
    for flip in (False, True)
)
COLUMN_SHIFTS = tuple(ColumnShift(column, flip) for column in range(3) for flip in (False, True))


def lifted(shift: Shift, seat: int) -> Square:
    """The left square of the domino that this seat lifts."""
    if isinstance(shift, LineShift):
        return SIDE * shift.line + (0 if shift.end == "L" else SIDE - 2)
    return start_line(seat)[2 * shift.column]


@cache
def slides(shift: Shift, seat: int) -> Mapping[Square, Square]:
    """The new square of each square that moves, the two of the lifted domino first."""
    first, *pushed = places = _places(shift, seat)
    moved = {first + half: places[-1] + (half ^ shift.flip) for half in (0, 1)}
    for origin, target in zip(pushed, places, strict=False):
        moved |= {origin: target, origin + 1: target + 1}
    return moved


def _places(shift: Shift, seat: int) -> range:
    """The left squares of the dominoes that move, from the lifted one to the far end."""
    if isinstance(shift, LineShift):
        return line_squares(shift.line)[::2][:: 1 if shift.end == "L" else -1]
    return range(2 * shift.column, SIDE * SIDE, SIDE)[:: -1 if seat else 1]
