"""Kuixomino's positions, views and effects as JSON."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from omino.core.effects import Ended
from omino.core.parts.shapes import Shapes
from omino.games.kuixomino.rules import effects
from omino.games.kuixomino.rules.board import PAWNS
from omino.games.kuixomino.rules.options import Options
from omino.games.kuixomino.rules.state import Phase

KuixominoOptions = Options.shape("KuixominoOptions")


class KuixominoPosition(TypedDict):
    game: Literal["kuixomino"]
    options: KuixominoOptions  # type: ignore[valid-type]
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
    shifted: NotRequired[list[bool]]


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
    sizes={"pawns": PAWNS},
)
