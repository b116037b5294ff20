"""What is public about a turn, and so shared by a state and its views."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from omino.core.drawn import Drawn
from omino.core.outcome import Outcome, by_score
from omino.games.kokagne.rules.options import DEFAULTS, Options
from omino.games.kokagne.rules.table import Table

Phase = Literal["opening_gift", "place", "gift"]

PHASES: tuple[Phase, ...] = ("opening_gift", "place", "gift")
SEATS = range(3, 7)
HAND_SIZE = 5


@dataclass(frozen=True, kw_only=True)
class Turn(Drawn, ABC):
    game: ClassVar[str] = "kokagne"

    table: Table
    turn: int
    phase: Phase
    gifts: int
    passes: int
    options: Options = DEFAULTS

    @property
    @abstractmethod
    def tiles_left(self) -> tuple[int, ...]:
        """For each seat, hand and reserve together."""

    @property
    def players(self) -> int:
        return len(self.tiles_left)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(-left for left in self.tiles_left)

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.tiles_left, self.passes)

    @property
    def to_move(self) -> int | None:
        left = self.tiles_left
        return None if 0 in left or self.passes == len(left) else self.turn

    def _describe(self, **tiles: object) -> dict[str, Any]:
        options = self.options.to_dict()
        return {
            "game": self.game,
            **({"options": options} if options else {}),
            "table": [str(placement) for placement in self.table.placements],
            **tiles,
            "turn": self.turn,
            "phase": self.phase,
            "gifts": self.gifts,
            "passes": self.passes,
        }


def outcome_of(tiles_left: tuple[int, ...], passes: int) -> Outcome | None:
    """The first player with no tiles wins. If everyone in a row had to pass, play is blocked."""
    if 0 in tiles_left or passes == len(tiles_left):
        reason = "out" if 0 in tiles_left else "blocked"
        return by_score([-left for left in tiles_left], reason)
    return None
