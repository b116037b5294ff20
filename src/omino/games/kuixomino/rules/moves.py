"""The kinds of move, and their notation."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from omino.core.errors import IllegalMove
from omino.core.turns import move_text
from omino.games.kuixomino.rules.board import (
    COLUMNS,
    LINES,
    NAMES,
    SIDE,
    SQUARES,
    Domino,
    Square,
    domino_name,
)
from omino.text.messages import quote
from omino.text.scopes import kuixomino as say


@dataclass(frozen=True, slots=True)
class Place:
    square: Square

    def __str__(self) -> str:
        return NAMES[self.square]


@dataclass(frozen=True, slots=True)
class Step:
    """A step, or a retreat after a duel."""

    origin: Square
    target: Square

    def __str__(self) -> str:
        return f"{NAMES[self.origin]}-{NAMES[self.target]}"


@dataclass(frozen=True, slots=True)
class Exit:
    origin: Square

    def __str__(self) -> str:
        return f"{NAMES[self.origin]}-out"


@dataclass(frozen=True, slots=True)
class LineShift:
    """Lifts the domino at one ``end`` of a line, counted from 0, and inserts it at the other."""

    line: int
    end: Literal["L", "R"]
    flip: bool

    def __str__(self) -> str:
        return f"{self.end}{self.lock}{'f' * self.flip}"

    @property
    def lock(self) -> str:
        return LINES[self.line]


@dataclass(frozen=True, slots=True)
class ColumnShift:
    """The mobile column, counted from 0."""

    column: int
    flip: bool

    def __str__(self) -> str:
        return f"C{self.lock}{'f' * self.flip}"

    @property
    def lock(self) -> str:
        return COLUMNS[self.column]


@dataclass(frozen=True, slots=True)
class Swap:
    """The exit bonus: the reserve's ``domino`` is laid with its first value on ``left``."""

    left: Square
    domino: Domino

    def __str__(self) -> str:
        line, file = divmod(self.left, SIDE)
        return f"{COLUMNS[file // 2]}{LINES[line]}={domino_name(self.domino)}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Declines the exit bonus."""

    def __str__(self) -> str:
        return "pass"


Shift = LineShift | ColumnShift
Move = Place | Step | Exit | LineShift | ColumnShift | Swap | Pass
PASS = Pass()

_PAWN = re.compile("([a-f][1-6])(?:-([a-f][1-6]|out))?")
_LINE = re.compile("([lr])([1-6])(f?)")
_COLUMN = re.compile("c(ab|cd|ef)(f?)")
_SWAP = re.compile("(ab|cd|ef)([1-6])=([0-6])([0-6])")


def read_move(move: object) -> Move:
    """Notation only: whether the move is legal is the state's to say."""
    if isinstance(move, Move):
        return move
    text = move_text(move).replace(" ", "").lower()
    if text == "pass":
        return PASS
    if found := _PAWN.fullmatch(text):
        square, target = SQUARES[found[1]], found[2]
        if target is None:
            return Place(square)
        return Exit(square) if target == "out" else Step(square, SQUARES[target])
    if found := _LINE.fullmatch(text):
        return LineShift(LINES.index(found[2]), "L" if found[1] == "l" else "R", bool(found[3]))
    if found := _COLUMN.fullmatch(text):
        return ColumnShift(COLUMNS.index(found[1]), bool(found[2]))
    if found := _SWAP.fullmatch(text):
        return Swap(SQUARES[found[1][0] + found[2]], (int(found[3]), int(found[4])))
    raise IllegalMove(say("unreadable", given=quote(move)))
