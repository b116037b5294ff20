"""The measures of a domino, and those of the tray that follow from them, in millimetres."""

from __future__ import annotations

import math
from dataclasses import dataclass

from omino.core.errors import InvalidInput
from omino.games.kuixomino.rules.board import COLUMNS, LINES
from omino.paper.kit import Length
from omino.text.scopes import kuixomino_kit as say

OPTIONS = (
    Length("length", 48, range(30, 71)),
    Length("width", 24, range(15, 36)),
    Length("thickness", 7, range(1, 16)),
)

#: Allows for uneven dominoes, and for a cut made by hand.
SLACK = 1.5
RIM = 17
NOTCH_DEPTH = 9
WIDEST_NOTCH = 20
#: What is left of the frame on each side of a notch, to stop the domino.
SHOULDER = 2.5


@dataclass(frozen=True)
class Sizes:
    length: float
    width: float
    thickness: float

    def __post_init__(self) -> None:
        """Such measures are most likely a slip, and would waste the cardboard."""
        if not 1.5 * self.width <= self.length <= 2.5 * self.width:
            raise InvalidInput(say("bad_option.proportions"))
        if 3 * self.thickness > 2 * self.width:
            raise InvalidInput(say("bad_option.too_thick"))

    @property
    def window(self) -> tuple[float, float]:
        """The opening in the frame. A domino lifted by one edge needs room for its diagonal."""

        def span(side: float, count: int) -> float:
            tilted = (count - 1) * side + math.hypot(side, self.thickness)
            return math.ceil(2 * (tilted + SLACK)) / 2

        return span(self.length, len(COLUMNS)), span(self.width, len(LINES))

    @property
    def tray(self) -> tuple[float, float]:
        return self.window[0] + 2 * RIM, self.window[1] + 2 * RIM

    @property
    def notch(self) -> float:
        return min(self.width - 2 * SHOULDER, WIDEST_NOTCH)

    @property
    def frame_thickness(self) -> float:
        """At most. Half of a domino then stands clear, unless no cardboard is so thin."""
        return max(math.floor(self.thickness) / 2, 1.0)
