"""What a legal move does: the next state, and the effects on the way to it."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from omino.core.effects import Effect, ending
from omino.games.kuixomino.rules.board import (
    NAMES,
    PAWNS,
    Square,
    domino_at,
    domino_name,
    low_first,
    names,
    other_half,
)
from omino.games.kuixomino.rules.duel import Pawns, loses_duel
from omino.games.kuixomino.rules.effects import (
    Declined,
    DuelLost,
    Exited,
    Placed,
    Retreated,
    Shifted,
    Standoff,
    Stepped,
    Swapped,
)
from omino.games.kuixomino.rules.moves import (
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
from omino.games.kuixomino.rules.shift import slides

if TYPE_CHECKING:
    from omino.games.kuixomino.rules.state import State

    Result = tuple[State, tuple[Effect, ...]]


def advance(state: State, seat: int, move: Move) -> Result:
    if state.options.single_shifts and state.phase == "move":
        own, other = isinstance(move, Shift), state.shifted[1 - seat]
        state = replace(state, shifted=(other, own) if seat else (own, other))
    match move:
        case Place(square):
            return _place(state, seat, square)
        case Step():
            return _step(state, seat, move)
        case Exit(origin):
            return _exit(state, seat, origin)
        case LineShift() | ColumnShift():
            return _shift(state, seat, move)
        case Swap():
            return _swap(state, seat, move)
        case Pass():
            return _end_turn(state), (Declined(seat),)


def effects_of(state: State, seat: int, move: Move) -> tuple[Effect, ...]:
    """Those of ``advance``, then any ending.

    A shift, or a step that meets no pawn, can end a game only by a stall. Building no state for
    them saves most of the cost of listing every move's effects, which a server does at each turn.
    """
    if state.quiet + 1 != state.options.stall_turns:
        if isinstance(move, Shift):
            return (_shift_effect(move, seat),)
        if isinstance(move, Step) and other_half(move.target) not in state.pawns[1 - seat]:
            return (_step_effect(state, seat, move),)
    after, effects = advance(state, seat, move)
    return effects + ending(after.outcome)


def _place(state: State, seat: int, square: Square) -> Result:
    pawns = _move_pawn(state.pawns, seat, None, square)
    placed = replace(
        state, pawns=pawns, turn=1 - seat, phase="move" if len(pawns[1]) == PAWNS else "place"
    )
    return placed, (Placed(seat, NAMES[square]),)


def _step(state: State, seat: int, step: Step) -> Result:
    arrived = replace(state, pawns=_move_pawn(state.pawns, seat, step.origin, step.target))
    after, duel = _duel(arrived, seat, step.target)
    return after, (_step_effect(state, seat, step), *duel)


def _step_effect(state: State, seat: int, step: Step) -> Stepped:
    moved = Retreated if state.phase == "retreat" else Stepped
    return moved(seat, NAMES[step.origin], NAMES[step.target])


def _duel(state: State, seat: int, arrival: Square) -> Result:
    """A duel is fought when a pawn arrives, by a step or by a retreat."""
    board, pawns, facing = state.board, state.pawns, other_half(arrival)
    if facing not in pawns[1 - seat]:
        return _end_turn(state), ()
    if board[arrival] == board[facing]:
        return _end_turn(state), (Standoff((NAMES[arrival], NAMES[facing])),)
    loser, beaten = (
        (seat, arrival) if loses_duel(board, pawns, seat, arrival) else (1 - seat, facing)
    )
    rule, targets = state.retreat_from(beaten)
    winning = other_half(beaten)
    lost = DuelLost(
        loser, NAMES[beaten], board[beaten], NAMES[winning], board[winning], rule, names(targets)
    )
    after = replace(state, phase="retreat", retreating=beaten) if targets else _end_turn(state)
    return after, (lost,)


def _exit(state: State, seat: int, origin: Square) -> Result:
    exited = tuple(count + (side == seat) for side, count in enumerate(state.exited))
    out = replace(state, pawns=_move_pawn(state.pawns, seat, origin, None), exited=exited)
    bonus = state.options.exit_bonus and out.outcome is None
    return replace(out, phase="swap") if bonus else _end_turn(out), (Exited(seat, NAMES[origin]),)


def _shift(state: State, seat: int, shift: Shift) -> Result:
    moved = slides(shift, seat)
    board = list(state.board)
    for origin, target in moved.items():
        board[target] = state.board[origin]
    pawns = tuple(tuple(sorted(moved.get(pawn, pawn) for pawn in side)) for side in state.pawns)
    shifted = replace(state, board=tuple(board), pawns=pawns, lock=shift.lock)
    return _end_turn(shifted), (_shift_effect(shift, seat),)


@cache
def _shift_effect(shift: Shift, seat: int) -> Shifted:
    named = tuple((NAMES[origin], NAMES[target]) for origin, target in slides(shift, seat).items())
    return Shifted(seat, shift.lock, shift.flip, named)


def _swap(state: State, seat: int, swap: Swap) -> Result:
    left, old, new = swap.left, domino_at(state.board, swap.left), swap.domino
    swapped = replace(
        state,
        board=(*state.board[:left], *new, *state.board[left + 2 :]),
        reserve=tuple(sorted({*state.reserve, low_first(old)} - {low_first(new)})),
    )
    effect = Swapped(seat, (NAMES[left], NAMES[left + 1]), domino_name(old), domino_name(new))
    return _end_turn(swapped), (effect,)


def _end_turn(state: State) -> State:
    """A turn is quiet unless a side's progress has risen above its best so far."""
    best = tuple(map(max, state.best, state.scores))
    quiet = state.quiet + 1 if best == state.best else 0
    return replace(
        state, turn=1 - state.turn, phase="move", retreating=None, best=best, quiet=quiet
    )


def _move_pawn(pawns: Pawns, seat: int, origin: Square | None, target: Square | None) -> Pawns:
    own = [pawn for pawn in pawns[seat] if pawn != origin]
    moved = tuple(sorted(own if target is None else [*own, target]))
    return (moved, pawns[1]) if seat == 0 else (pawns[0], moved)
