"""Duels between opposing pawns on one domino, and where the loser may retreat."""

from __future__ import annotations

from typing import Literal, NamedTuple

from omino.games.kuixomino.rules.board import (
    BLANK,
    Board,
    Square,
    lines_from_start,
    other_half,
    start_line,
)

Pawns = tuple[tuple[Square, ...], ...]  # For each seat, sorted.
Rule = Literal["same_value", "same_or_blank", "lower_value", "start_line", "stays"]


class Retreat(NamedTuple):
    """The rule that applies to a beaten pawn, and the squares that it leaves to choose from."""

    rule: Rule
    targets: tuple[Square, ...]


def owner(pawns: Pawns, square: Square) -> int | None:
    return 0 if square in pawns[0] else 1 if square in pawns[1] else None


def loses_duel(board: Board, pawns: Pawns, seat: int, square: Square) -> bool:
    """Whether this seat's pawn is, or would be, the lower of two opponents on that domino."""
    facing = other_half(square)
    return facing in pawns[1 - seat] and board[square] < board[facing]


def retreat(board: Board, pawns: Pawns, seat: int, beaten: Square, to_blank: bool) -> Retreat:
    free = [
        square
        for square in range(len(board))
        if owner(pawns, square) is None and not loses_duel(board, pawns, seat, square)
    ]
    line = lines_from_start(seat, beaten)
    behind = [square for square in free if lines_from_start(seat, square) < line]
    if board[beaten] == BLANK:
        if lower := [square for square in behind if board[square] < board[other_half(beaten)]]:
            return Retreat("lower_value", tuple(lower))
    elif to_blank:
        if fitting := [square for square in behind if board[square] in (board[beaten], BLANK)]:
            return Retreat("same_or_blank", tuple(fitting))
    elif same := [square for square in behind if board[square] == board[beaten]]:
        return Retreat("same_value", tuple(same))
    if home := [square for square in free if square in start_line(seat)]:
        return Retreat("start_line", tuple(home))
    return Retreat("stays", ())
