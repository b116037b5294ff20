"""A state or a view, as the figures of the rules draw it: line 1 is at the bottom."""

from __future__ import annotations

from omino.games.kuixomino.kit.art import SEAT_COLOURS, domino_face, emblem
from omino.games.kuixomino.kit.figures import BELOW, LEFT, RIGHT, position
from omino.games.kuixomino.rules.board import PAWNS, SIDE, names
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.view import View
from omino.paper.diagram import Diagram, Row
from omino.paper.shapes import GREY, Art, Pen, at, box, group
from omino.text.scopes import kuixomino as say

IVORY = Pen("#fffaeb", GREY, 0.03)
RESERVE_ROW = 5


def _diagram(shown: State | View) -> Diagram:
    state = shown.state if isinstance(shown, View) else shown
    beaten = None if state.outcome else state.retreating
    targets = () if beaten is None else names(state.retreat_from(beaten).targets)
    ground = box(0, 0, SIDE, SIDE, Pen(IVORY.fill), 0.14)
    drawn = at(LEFT, BELOW, ground, *position(state, range(SIDE), targets, "full"))
    board = Art(drawn, LEFT + SIDE + RIGHT, SIDE + 2 * BELOW)
    rows = [_side(state, 1), _side(state, 0), *([_reserve(state)] * state.options.exit_bonus)]
    task = say(f"diagram.{state.phase}", seat=state.to_move or 0)
    return Diagram(state.game, board, rows, state.to_move, task, state.outcome)


def _side(state: State, seat: int) -> Row:
    """A place for each pawn that must get out, filled once it has."""
    colour, out = SEAT_COLOURS[seat], state.exited[seat]
    places = (
        at(place + 0.5, 1, emblem(seat, 0.38, Pen(colour if place < out else None, colour, 0.05)))
        for place in range(state.options.pawns_to_win)
    )
    note = say("diagram.standing", out=out, progress=state.scores[seat])
    return Row(seat, note, Art(group(places), PAWNS, 2))


def _reserve(state: State) -> Row:
    dominoes = []
    for place, domino in enumerate(state.reserve):
        row, column = divmod(place, RESERVE_ROW)
        body = box(0, 0, 2, 1, IVORY, 0.14)
        dominoes.append(at(2.2 * column, 1.2 * (1 - row), body, domino_face(domino, 2, 1)))
    return Row(None, say("diagram.reserve"), Art(group(dominoes), 2.2 * RESERVE_ROW - 0.2, 2.2))


DIAGRAM = _diagram
