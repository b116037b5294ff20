"""Kuixomino's positions, views and effects as JSON."""

from typing import Literal

from typing_extensions import TypedDict

from omino.core.effects import Ended
from omino.core.parts.shapes import Shapes
from omino.games.kuixomino.rules import effects
from omino.games.kuixomino.rules.state import Phase


class KuixominoOptions(TypedDict):
    mobile_column: bool
    exit_bonus: bool
    pawns_to_win: int
    stall_turns: int
    stall_result: Literal["draw", "leader"]


class KuixominoPosition(TypedDict):
    game: Literal["kuixomino"]
    options: KuixominoOptions
    lines: list[str]
    reserve: list[str]
    pawns: list[list[str]]
    exited: list[int]
    lock: str | None
    turn: int
    phase: Phase
    retreating: str | None
    best: list[int]
    quiet: int


class KuixominoView(KuixominoPosition):
    seat: int | None


SHAPES = Shapes(
    KuixominoPosition,
    KuixominoView,
    (
        effects.Placed,
        effects.Stepped,
        effects.Retreated,
        effects.Exited,
        effects.Shifted,
        effects.DuelLost,
        effects.Standoff,
        effects.Swapped,
        effects.Declined,
        Ended,
    ),
)
