"""The three kinds of move, and their notation."""

from __future__ import annotations

import re
from dataclasses import dataclass

from omino.core.errors import IllegalMove
from omino.core.turns import move_text
from omino.games.kokagne.rules.tile import Tile, name_of, read_tile
from omino.text.messages import quote
from omino.text.scopes import kokagne as say

Cell = tuple[int, int]

_NUMBER = " ?([-+]? ?[0-9]+) ?"
_PLACEMENT = re.compile(f"([^@]+)@{_NUMBER},{_NUMBER}")
_GIFT = re.compile(f"([^:]+):{_NUMBER}")


@dataclass(frozen=True, slots=True)
class Placement:
    """A tile as it lies, and its top-left cell. ``x`` grows to the right, ``y`` downward."""

    tile: Tile
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.tile}@{self.x},{self.y}"

    def cells(self) -> dict[Cell, str]:
        """The colour of each cell that it covers."""
        return {
            (x, y): colour
            for y, row in enumerate(self.tile.split("/"), self.y)
            for x, colour in enumerate(row, self.x)
        }


@dataclass(frozen=True, slots=True)
class Gift:
    """A tile of the hand, by its name, or with ``tile`` None the top of the reserve."""

    tile: Tile | None
    receiver: int

    def __str__(self) -> str:
        return f"{self.tile or 'reserve'}:{self.receiver}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Move = Placement | Gift | Pass
PASS = Pass()


def read_move(move: object) -> Move:
    """Notation only: whether the move is legal is the view's to say."""
    if isinstance(move, Move):
        return move
    text = move_text(move)
    if text.replace(" ", "") == "PASS":
        return PASS
    if placement := read_placement(text):
        return placement
    if gift := _GIFT.fullmatch(text):
        if gift[1].replace(" ", "") == "RESERVE":
            return Gift(None, _number(gift[2]))
        if tile := read_tile(gift[1]):
            return Gift(name_of(tile), _number(gift[2]))
    raise IllegalMove(say("unreadable", given=quote(move)))


def read_placement(text: str) -> Placement | None:
    found = _PLACEMENT.fullmatch(" ".join(text.split()))
    if found and (tile := read_tile(found[1])):
        return Placement(tile, _number(found[2]), _number(found[3]))
    return None


def conceal(move: Move) -> str:
    """The others learn that a gift came from the hand, not which tile it was."""
    return f"hand:{move.receiver}" if isinstance(move, Gift) and move.tile else str(move)


def cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _number(text: str) -> int:
    return int(text.replace(" ", ""))
