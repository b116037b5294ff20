"""The figures of the rules, one unit to a square. What they mark is asked of the rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.graphics.shapes import Shape

from omino.games.kuixomino.kit.art import domino_face, emblem, padlock, pips, seat_colour
from omino.games.kuixomino.rules.board import FILES, LINES, SIDE, SQUARES, Board, Square, domino_at
from omino.games.kuixomino.rules.effects import Shifted, Stepped
from omino.games.kuixomino.rules.position import from_position
from omino.games.kuixomino.rules.state import State
from omino.paper.shapes import BLACK, GREY, WHITE, Art, Pen, Point, arrow, at, box, group, text

BOARD = ("31 52 66", "43 20 15", "16 54 22", "35 62 04", "01 33 46", "24 56 14")
GLOW = "#ffe9a8"
LEFT, BELOW, RIGHT, ABOVE = 0.5, 0.55, 0.8, 0.1


@dataclass(frozen=True)
class Figure:
    """Some lines of the board, after the moves ``played``."""

    pawns: tuple[str, str]
    lines: range = range(SIDE)
    played: tuple[str, ...] = ()
    turn: int = 0
    #: A pawn whose every move is shown.
    pawn: str | None = None
    #: A shift that is about to be played.
    shift: str | None = None

    @property
    def state(self) -> State:
        pawns = [side.split() for side in self.pawns]
        position = {"game": State.game, "lines": BOARD, "pawns": pawns, "turn": self.turn}
        state = from_position(position | {"options": {"mobile_column": True}})
        for move in self.played:
            state = state.play(move)
        return state

    @property
    def targets(self) -> list[str]:
        view = self.state.view(self.state.to_move)
        firsts = [view.effects(move)[0] for move in view.legal_moves()]
        return sorted(
            step.target for step in firsts if isinstance(step, Stepped) and step.origin == self.pawn
        )


_FAR = "b6 d6 f6"
_RIDERS = ("d3 a1 e1", "f3 b6 d6")
_COLUMN = ("a1 d3 e1", "c5 b6 f6")
FIGURES = {
    "cover": Figure(("b2 c3 f4", "a4 e3 d5"), range(1, 5)),
    "start": Figure(("a1 c1 e1", _FAR)),
    "step": Figure(("c3 a1 e1", _FAR), range(1, 4), pawn="c3"),
    "joker": Figure(("d2 a1 f1", _FAR), range(3), pawn="d2"),
    "shift": Figure(_RIDERS, range(2, 3), shift="L3"),
    "shifted": Figure(_RIDERS, range(2, 3), played=("L3",)),
    "attack": Figure(("a3 a1 e1", "b4 d6 f6"), range(4), turn=1, pawn="b4"),
    "duel": Figure(("a3 a1 e1", "b4 d6 f6"), range(4), ("b4-b3",), turn=1, pawn="a3"),
    "column": Figure(_COLUMN, shift="Ccd"),
    "columned": Figure(_COLUMN, played=("Ccd",)),
}


def draw(name: str, ink: str) -> Art:
    figure = FIGURES[name]
    state, lines = figure.state, figure.lines
    parts = position(state, lines, figure.targets, ink)
    if figure.shift:
        parts += _shift(state, figure.shift)
    above = 0.55 if len(lines) in (1, SIDE) else ABOVE
    drawn = at(LEFT, BELOW - lines[0], *parts)
    return Art(drawn, LEFT + SIDE + RIGHT, BELOW + len(lines) + above)


def position(state: State, lines: range, targets: Sequence[str], ink: str) -> list[Shape]:
    return [*_board(state.board, lines, targets, ink), *_pawns(state, lines, ink), *_marker(state)]


def _middle(square: Square) -> Point:
    return square % SIDE + 0.5, square // SIDE + 0.5


def _board(board: Board, lines: range, targets: Sequence[str], ink: str) -> Iterator[Shape]:
    target = Pen(GLOW if ink == "full" else None, BLACK, 0.06, dash=0.12)
    for name in targets:
        yield at(*_middle(SQUARES[name]), box(-0.42, -0.42, 0.84, 0.84, target, 0.12))
    for row in lines:
        yield text(-0.3, row + 0.5, LINES[row], 0.38, colour=GREY)
        for x in range(0, SIDE, 2):
            edge = box(0.02, 0.02, 1.96, 0.96, Pen(None, GREY, 0.03), 0.14)
            yield at(x, row, edge, domino_face(domino_at(board, SIDE * row + x), 2, 1))
    for x, file in enumerate(FILES):
        yield text(x + 0.5, lines[0] - 0.28, file, 0.38, colour=GREY)


def _pawns(state: State, lines: range, ink: str) -> Iterator[Shape]:
    """Each repeats the pips that it stands on."""
    for seat, pawns in enumerate(state.pawns):
        under = box(-0.36, -0.36, 0.72, 0.72, Pen(WHITE))
        body = group([under, emblem(seat, 0.39, Pen(seat_colour(seat, ink)))])
        for pawn in pawns:
            if pawn // SIDE in lines:
                yield at(*_middle(pawn), body, at(0, 0, pips(state.board[pawn], WHITE), scale=0.72))


def _marker(state: State) -> Iterator[Shape]:
    if state.lock in LINES:
        yield at(SIDE + 0.42, LINES.index(state.lock) + 0.5, padlock(), scale=0.55)
    elif state.lock:
        yield at(FILES.index(state.lock[1]), SIDE + 0.28, padlock(), scale=0.5)


def _shift(state: State, move: str) -> Iterator[Shape]:
    """The lifted domino, and the way round to where it comes in."""
    view = state.view(state.to_move)
    shifted = next(it for it in view.effects(view.check(move)) if isinstance(it, Shifted))
    (x, y), (to_x, to_y) = (_middle(SQUARES[name]) for name in shifted.slides[0])
    yield box(x - 0.5, y - 0.5, 2, 1, Pen(None, BLACK, 0.1), 0.14)
    if y == to_y:
        way = [(x + 0.5, y + 0.5), (x + 0.5, y + 0.9), (SIDE + 0.6, y + 0.9), (SIDE + 0.6, y)]
        yield arrow([*way, (SIDE + 0.05, y)], BLACK, 0.07)
    else:
        way = [(x + 0.5, 0.0), (x + 0.5, -0.5), (SIDE + 0.4, -0.5), (SIDE + 0.4, to_y + 0.98)]
        yield arrow([*way, (to_x + 0.5, to_y + 0.98), (to_x + 0.5, to_y + 0.52)], BLACK, 0.07)
