"""Which moves are legal, and why another is not."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from omino.core.errors import IllegalMove
from omino.games.kuixomino.rules.board import (
    NAMES,
    NEIGHBOURS,
    RIM,
    Square,
    can_step,
    low_first,
    names,
    other_half,
    start_line,
)
from omino.games.kuixomino.rules.duel import owner
from omino.games.kuixomino.rules.moves import (
    PASS,
    ColumnShift,
    Exit,
    LineShift,
    Move,
    Pass,
    Place,
    Shift,
    Step,
    Swap,
)
from omino.games.kuixomino.rules.shift import COLUMN_SHIFTS, LINE_SHIFTS, lifted, slides
from omino.text.scopes import kuixomino as say

if TYPE_CHECKING:
    from omino.games.kuixomino.rules.state import State

MOVES_OF_PHASE: dict[str, tuple[type, ...]] = {
    "place": (Place,),
    "move": (Step, Exit, LineShift, ColumnShift),
    "retreat": (Step,),
    "swap": (Swap, Pass),
}


def legal_moves(state: State, seat: int) -> list[Move]:
    if state.phase == "place":
        return [Place(square) for square in start_line(seat) if _is_free(state, square)]
    if state.retreating is not None:
        targets = state.retreat_from(state.retreating).targets
        return [Step(state.retreating, target) for target in targets]
    if state.phase == "swap":
        ways = sorted({way for domino in state.reserve for way in (domino, (domino[1], domino[0]))})
        places = [left for left in RIM if _is_pawn_free(state, left)]
        return [*(Swap(left, way) for left in places for way in ways), PASS]
    shifts = () if must_move_a_pawn(state, seat) else _shifts(state, seat)
    return [*_pawn_moves(state, seat), *shifts]


def must_move_a_pawn(state: State, seat: int) -> bool:
    """Under ``single_shifts``, after a shift of his own, unless he has no step or exit."""
    return state.shifted[seat] and any(_pawn_moves(state, seat))


def check(state: State, seat: int, move: Move) -> Move:
    """The move as it is listed, or ``IllegalMove``."""
    if isinstance(move, ColumnShift) and not state.options.mobile_column:
        raise IllegalMove(say("variant_off.mobile_column"))
    if isinstance(move, Swap) and not state.options.exit_bonus:
        raise IllegalMove(say("variant_off.exit_bonus"))
    if not isinstance(move, MOVES_OF_PHASE[state.phase]):
        raise IllegalMove(say(f"wrong_phase.{state.phase}"))
    match move:
        case Step() if state.retreating is not None:
            _check_retreat(state, move, state.retreating)
        case Step():
            _check_step(state, seat, move)
        case Place(square):
            if square not in start_line(seat):
                raise IllegalMove(say("not_on_start_line", marks=names(start_line(seat))))
            _check_free(state, square)
        case Exit(origin):
            _check_own_pawn(state, seat, origin)
            if origin not in start_line(1 - seat):
                raise IllegalMove(say("not_on_far_line", marks=names(start_line(1 - seat))))
        case LineShift() | ColumnShift():
            _check_shift(state, seat, move)
            if move.flip and _is_double(state, lifted(move, seat)):
                return replace(move, flip=False)
        case Swap():
            _check_swap(state, move)
    return move


def _pawn_moves(state: State, seat: int) -> Iterator[Move]:
    board = state.board
    for origin in state.pawns[seat]:
        for target in NEIGHBOURS[origin]:
            if _is_free(state, target) and can_step(board[origin], board[target]):
                yield Step(origin, target)
        if origin in start_line(1 - seat):
            yield Exit(origin)


def _shifts(state: State, seat: int) -> Iterator[Shift]:
    shifts: tuple[Shift, ...] = LINE_SHIFTS + COLUMN_SHIFTS * state.options.mobile_column
    for shift in shifts:
        left = lifted(shift, seat)
        same_as_unflipped = shift.flip and _is_double(state, left)
        if shift.lock != state.lock and _is_pawn_free(state, left) and not same_as_unflipped:
            yield shift


def _check_retreat(state: State, step: Step, beaten: Square) -> None:
    rule, targets = state.retreat_from(beaten)
    if step.origin != beaten or step.target not in targets:
        raise IllegalMove(
            say(
                f"bad_retreat.{rule}",
                marks=names(targets),
                square=NAMES[beaten],
                value=state.board[beaten],
                winner=state.board[other_half(beaten)],
                targets=", ".join(names(targets)),
            )
        )


def _check_step(state: State, seat: int, step: Step) -> None:
    _check_own_pawn(state, seat, step.origin)
    if step.target not in NEIGHBOURS[step.origin]:
        raise IllegalMove(say("not_adjacent", marks=[NAMES[step.target]]))
    _check_free(state, step.target)
    value, onto = state.board[step.origin], state.board[step.target]
    if not can_step(value, onto):
        marks = names((step.origin, step.target))
        raise IllegalMove(say("value_gap", marks=marks, value=value, onto=onto))


def _check_shift(state: State, seat: int, shift: Shift) -> None:
    if must_move_a_pawn(state, seat):
        raise IllegalMove(say("just_shifted", marks=names(state.pawns[seat])))
    if shift.lock == state.lock:
        case = "line" if isinstance(shift, LineShift) else "column"
        raise IllegalMove(say(f"locked.{case}", marks=names(slides(shift, seat)), lock=shift.lock))
    _check_pawn_free(state, lifted(shift, seat))


def _check_swap(state: State, swap: Swap) -> None:
    if swap.left not in RIM:
        raise IllegalMove(say("not_on_rim", marks=names((swap.left, swap.left + 1))))
    if low_first(swap.domino) not in state.reserve:
        raise IllegalMove(say("not_in_reserve", domino="–".join(map(str, swap.domino))))
    _check_pawn_free(state, swap.left)


def _check_own_pawn(state: State, seat: int, square: Square) -> None:
    if square not in state.pawns[seat]:
        raise IllegalMove(say("not_your_pawn", marks=[NAMES[square]], square=NAMES[square]))


def _check_free(state: State, square: Square) -> None:
    if not _is_free(state, square):
        raise IllegalMove(say("occupied", marks=[NAMES[square]], square=NAMES[square]))


def _check_pawn_free(state: State, left: Square) -> None:
    if not _is_pawn_free(state, left):
        raise IllegalMove(say("domino_occupied", marks=names((left, left + 1))))


def _is_free(state: State, square: Square) -> bool:
    return owner(state.pawns, square) is None


def _is_pawn_free(state: State, left: Square) -> bool:
    taken = state.pawns[0] + state.pawns[1]
    return left not in taken and left + 1 not in taken


def _is_double(state: State, left: Square) -> bool:
    return state.board[left] == state.board[left + 1]
