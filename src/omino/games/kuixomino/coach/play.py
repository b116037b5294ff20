"""What a move leaves on the board, by the readable rules.

The board is drawn as it stood before any move that the coach tries. So a pawn is always known by
its square on that board, and a square that has slid is traced back to it.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from omino.games.kuixomino.coach.paths import Path, path_from
from omino.games.kuixomino.rules.board import SQUARES, Square, lines_from_start
from omino.games.kuixomino.rules.effects import DuelLost
from omino.games.kuixomino.rules.legal import legal_moves
from omino.games.kuixomino.rules.moves import Exit, Move, Shift, Step
from omino.games.kuixomino.rules.shift import slides
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.turn import advance


class Duel(NamedTuple):
    """The ``pawn`` is beaten on the first of the ``squares``, and goes back ``lines`` or more."""

    loser: int
    pawn: Square
    squares: tuple[Square, Square]
    lines: int


class Play:
    """A move that follows an ``earlier`` play or, with neither, the board as drawn.

    ``pawns`` says where each has gone. One that is out, or has yet to retreat, is not among them.
    """

    def __init__(
        self, state: State, seat: int, move: Move | None = None, earlier: Play | None = None
    ) -> None:
        self.seat, self.move, self.earlier = seat, move, earlier or self
        self.after, effects = advance(state, seat, move) if move else (state, ())
        self._slides = slides(move, seat) if isinstance(move, Shift) else {}
        stood = earlier.pawns if earlier else {at: at for side in state.pawns for at in side}
        moved = {move.origin: move.target} if isinstance(move, Step) else self._slides
        stand = {pawn: moved.get(at, at) for pawn, at in stood.items()}
        gone = move.origin if isinstance(move, Exit) else self.after.retreating
        self.pawns: dict[Square, Square] = {pawn: at for pawn, at in stand.items() if at != gone}
        self.duel = next((_duel(it, stand) for it in effects if isinstance(it, DuelLost)), None)
        self._next: dict[int, list[Play]] = {}

    def then(self, seat: int, move: Move) -> Play:
        return Play(self.after, seat, move, self)

    def path(self, pawn: Square) -> Path:
        return self.path_from(self.pawns[pawn])

    def path_from(self, square: Square) -> Path:
        seat = int(square in self.after.pawns[1])
        return path_from(self.after.board, self.after.pawns[1 - seat], seat, square)

    def lines_gone(self, pawn: Square) -> int:
        square = self.pawns[pawn]
        return lines_from_start(int(square in self.after.pawns[1]), square)

    def drawn(self, squares: Iterable[Square]) -> tuple[Square, ...]:
        """Where the halves of dominoes that now lie on these squares are drawn."""
        back = {target: origin for origin, target in self._slides.items()}
        before = tuple(back.get(square, square) for square in squares)
        return self.earlier.drawn(before) if self.move else before

    def next_plays(self, seat: int) -> list[Play]:
        """All that the seat could do, were its turn to begin now."""
        if seat not in self._next:
            turn = as_turn_of(self.after, seat)
            self._next[seat] = [Play(turn, seat, move, self) for move in legal_moves(turn, seat)]
        return self._next[seat]


def as_turn_of(state: State, seat: int) -> State:
    """The same board with that seat about to begin a turn."""
    return replace(state, turn=seat, phase="move", retreating=None)


def _duel(lost: DuelLost, pawns: dict[Square, Square]) -> Duel:
    square = SQUARES[lost.square]
    pawn = next((pawn for pawn, at in pawns.items() if at == square), square)
    stood, *retreats = (
        lines_from_start(lost.seat, SQUARES[name]) for name in (lost.square, *lost.retreats)
    )
    lines = stood - max(retreats, default=stood)
    return Duel(lost.seat, pawn, (square, SQUARES[lost.winner_square]), lines)
