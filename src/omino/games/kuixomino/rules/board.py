"""The 6×6 board: squares, dominoes, and which values a pawn can step between.

A square is ``6 * line + file``, both from 0, so ``a1`` is 0 and ``f6`` is 35.
"""

from __future__ import annotations

from collections.abc import Iterable

Square = int
Board = tuple[int, ...]  # The value of each square.
Domino = tuple[int, int]

SIDE = 6
BLANK = 0
PAWNS = 3
FILES = "abcdef"
LINES = ("1", "2", "3", "4", "5", "6")
COLUMNS = ("ab", "cd", "ef")
NAMES = tuple(file + line for line in LINES for file in FILES)
SQUARES = {name: square for square, name in enumerate(NAMES)}
DOUBLE_SIX: tuple[Domino, ...] = tuple((low, high) for low in range(7) for high in range(low, 7))

NEIGHBOURS = tuple(
    tuple(
        other
        for other in range(SIDE * SIDE)
        if abs(other // SIDE - square // SIDE) + abs(other % SIDE - square % SIDE) == 1
    )
    for square in range(SIDE * SIDE)
)

#: The left squares of the dominoes in columns ``ab`` and ``ef``, and of ``cd`` on lines 1 and 6.
RIM = tuple(left for left in range(0, SIDE * SIDE, 2) if left % SIDE != 2 or left // SIDE in (0, 5))


def other_half(square: Square) -> Square:
    return square ^ 1


def line_squares(line: int) -> range:
    return range(SIDE * line, SIDE * line + SIDE)


def start_line(seat: int) -> range:
    return line_squares((SIDE - 1) * seat)


def lines_from_start(seat: int, square: Square) -> int:
    return abs(square // SIDE - (SIDE - 1) * seat)


def can_step(value: int, onto: int) -> bool:
    """Values within 1 of each other. A blank is a joker, both ways."""
    return abs(value - onto) <= 1 or BLANK in (value, onto)


def domino_at(board: Board, left: Square) -> Domino:
    """As it lies, the left value first."""
    return board[left], board[left + 1]


def low_first(domino: Domino) -> Domino:
    return min(domino), max(domino)


def domino_name(domino: Domino) -> str:
    return f"{domino[0]}{domino[1]}"


def names(squares: Iterable[Square]) -> tuple[str, ...]:
    return tuple(NAMES[square] for square in squares)
