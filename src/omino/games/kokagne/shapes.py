"""Kokagne's positions, views and effects as JSON."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from omino.core.effects import Ended
from omino.core.parts.shapes import Shapes
from omino.games.kokagne.rules.effects import Declined, Drew, Gave, Laid, Passed, RunScored
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.tile import Tile
from omino.games.kokagne.rules.turn import HAND_SIZE, Phase

KokagneOptions = Options.shape("KokagneOptions")


class _Public(TypedDict):
    game: Literal["kokagne"]
    options: NotRequired[KokagneOptions]  # type: ignore[valid-type]
    table: list[str]
    turn: int
    phase: Phase
    gifts: int
    passes: int


class KokagnePosition(_Public):
    hands: list[list[Tile]]
    reserves: list[list[Tile]]
    aside: NotRequired[list[Tile]]


class KokagneView(_Public):
    seat: int | None
    hand: list[Tile] | None
    hand_sizes: list[int]
    reserve_sizes: list[int]
    unseen: list[Tile]


SHAPES = Shapes(
    KokagnePosition,
    KokagneView,
    (Laid, RunScored, Gave, Declined, Passed, Drew, Ended),
    sizes={"hand": HAND_SIZE},
)
