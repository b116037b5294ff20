"""A position from outside becomes a valid state here, once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from omino.core import fields
from omino.core.errors import InvalidInput
from omino.games.kuixomino.rules.board import (
    COLUMNS,
    DOUBLE_SIX,
    LINES,
    NAMES,
    PAWNS,
    SIDE,
    SQUARES,
    Domino,
    Square,
    domino_name,
    low_first,
    start_line,
)
from omino.games.kuixomino.rules.duel import Pawns, loses_duel, owner
from omino.games.kuixomino.rules.options import BLANKS_REMOVED, Options
from omino.games.kuixomino.rules.state import PHASES, State
from omino.text import messages
from omino.text.scopes import kuixomino as say

LONGEST_QUIET = 999_999_999
BOOKKEEPING = ("lock", "turn", "phase", "retreating", "best", "quiet", "shifted")


def from_position(position: Mapping[str, Any]) -> State:
    """A view's key ``seat`` is allowed, since a view of this game is the whole position."""
    optional = ("options", "reserve", "exited", "seat", *BOOKKEEPING)
    fields.check_keys(position, ("lines", "pawns"), optional)
    state = _with_bookkeeping(_pieces(position), position)
    if state.lock in COLUMNS and not state.options.mobile_column:
        raise InvalidInput(say("bad_position.variant_off", field="lock", option="mobile_column"))
    if state.phase == "swap" and not state.options.exit_bonus:
        raise InvalidInput(say("bad_position.variant_off", field="phase", option="exit_bonus"))
    if any(state.shifted) and not state.options.single_shifts:
        raise InvalidInput(say("bad_position.variant_off", field="shifted", option="single_shifts"))
    if state.phase == "place":
        _check_placing(state)
    else:
        _check_placed(state)
    _check_retreat(state)
    return state


def _pieces(position: Mapping[str, Any]) -> State:
    lines = fields.items(position["lines"], "lines", SIDE, SIDE)
    laid = [domino for line in lines for domino in _dominoes(line, "lines", 3)]
    spare = fields.items(position.get("reserve", ()), "reserve", 0, len(DOUBLE_SIX))
    reserve = [low_first(_dominoes(domino, "reserve", 1)[0]) for domino in spare]
    [(commonest, count)] = Counter([*map(low_first, laid), *reserve]).most_common(1)
    if count > 1:
        raise InvalidInput(say("bad_position.twice", domino=domino_name(commonest)))
    return State(
        options=Options.read(position.get("options", {}), [BLANKS_REMOVED]),
        board=tuple(value for domino in laid for value in domino),
        reserve=tuple(sorted(reserve)),
        pawns=_pawns(position["pawns"]),
        exited=_pair(position.get("exited", (0, 0)), "exited", PAWNS),
    )


def _with_bookkeeping(state: State, position: Mapping[str, Any]) -> State:
    lock, retreating = position.get("lock"), position.get("retreating")
    begun = any(state.pawns) or any(state.exited)
    natural = "retreat" if retreating is not None else "move" if begun else "place"
    phase = fields.word(position.get("phase", natural), "phase", PHASES)
    placing_second = phase == "place" and len(state.pawns[0]) > len(state.pawns[1])
    turn = fields.whole(position.get("turn", int(placing_second)), "turn", 0, 1)
    shifted = _flags(position.get("shifted", (False, False)), "shifted")
    if phase in ("retreat", "swap"):  # The turn under way began with a pawn's move.
        shifted[turn] = False
    return replace(
        state,
        lock=None if lock is None else fields.word(lock, "lock", LINES + COLUMNS),
        turn=turn,
        phase=phase,
        retreating=None if retreating is None else _square(retreating, "retreating"),
        best=_pair(position.get("best", state.scores), "best", SIDE * PAWNS),
        quiet=fields.whole(position.get("quiet", 0), "quiet", 0, LONGEST_QUIET),
        shifted=tuple(shifted),
    )


def _dominoes(given: object, field: str, count: int) -> list[Domino]:
    digits = "".join(fields.text(given, field).split())
    if not re.fullmatch(f"[0-6]{{{2 * count}}}", digits):
        raise InvalidInput(say(f"bad_position.{field}", given=messages.quote(given)))
    return [(int(digits[at]), int(digits[at + 1])) for at in range(0, len(digits), 2)]


def _square(given: object, field: str) -> Square:
    name = "".join(fields.text(given, field).lower().split())
    if name not in SQUARES:
        raise fields.unreadable(given, field)
    return SQUARES[name]


def _pair(given: object, field: str, high: int) -> tuple[int, ...]:
    return tuple(fields.whole(item, field, 0, high) for item in fields.items(given, field, 2, 2))


def _flags(given: object, field: str) -> list[bool]:
    flags = fields.items(given, field, 2, 2)
    if not all(isinstance(flag, bool) for flag in flags):
        raise InvalidInput(say("bad_position.flags", field=field, given=messages.quote(given)))
    return [bool(flag) for flag in flags]


def _pawns(given: object) -> Pawns:
    pawns = tuple(
        tuple(sorted(_square(pawn, "pawns") for pawn in fields.items(side, "pawns", 0, PAWNS)))
        for side in fields.items(given, "pawns", 2, 2)
    )
    for square, count in Counter(pawns[0] + pawns[1]).items():
        if count > 1:
            raise InvalidInput(say("bad_position.shared_square", square=NAMES[square]))
    return pawns


def _check_placing(state: State) -> None:
    first, second = map(len, state.pawns)
    at_home = all(pawn in start_line(seat) for seat in (0, 1) for pawn in state.pawns[seat])
    if not at_home or any(state.exited) or second == PAWNS or first != second + state.turn:
        raise InvalidInput(say("bad_position.placing"))


def _check_placed(state: State) -> None:
    for seat, (pawns, exited) in enumerate(zip(state.pawns, state.exited, strict=True)):
        if len(pawns) + exited != PAWNS:
            raise InvalidInput(say("bad_position.pawns", seat=seat, pawns=len(pawns), out=exited))
    if min(state.exited) >= state.options.pawns_to_win:
        raise InvalidInput(messages.say("bad_position.two_winners"))


def _check_retreat(state: State) -> None:
    beaten = state.retreating
    if (state.phase == "retreat") != (beaten is not None):
        raise InvalidInput(say("bad_position.retreating"))
    if beaten is None:
        return
    seat = owner(state.pawns, beaten)
    if seat is None or not loses_duel(state.board, state.pawns, seat, beaten):
        raise InvalidInput(say("bad_position.no_duel", square=NAMES[beaten]))
    if not state.retreat_from(beaten).targets:
        raise InvalidInput(say("bad_position.nowhere", square=NAMES[beaten]))
