"""How far a pawn could walk if nothing else moved.

A path avoids the opposing pawns and the squares where it would lose a duel. It may cross a pawn of
its own side, which can walk ahead.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from omino.games.kuixomino.rules.board import (
    NEIGHBOURS,
    SIDE,
    Board,
    Square,
    can_step,
    lines_from_start,
    other_half,
)

FAR_LINE = SIDE - 1
#: What a path all the way out is worth, in lines.
WAY_OUT = SIDE + 1


class Path(NamedTuple):
    """The shortest walk from a pawn to the farthest line that it can reach."""

    squares: tuple[Square, ...]
    lines: int

    @property
    def leads_out(self) -> bool:
        return self.lines == FAR_LINE

    @property
    def worth(self) -> int:
        return WAY_OUT if self.leads_out else self.lines

    @property
    def steps(self) -> int:
        return len(self.squares) - 1

    @property
    def rank(self) -> int:
        """Higher for a path that leads farther, and then by one for each step fewer."""
        return self.worth * SIDE * SIDE - self.steps

    @property
    def last_line(self) -> int:
        """As the board numbers it."""
        return self.squares[-1] // SIDE + 1


@lru_cache(maxsize=2048)
def path_from(board: Board, rivals: tuple[Square, ...], seat: int, pawn: Square) -> Path:
    guarded = (other_half(rival) for rival in rivals if board[other_half(rival)] < board[rival])
    seen = {pawn, *rivals, *guarded}
    walks: list[tuple[Square, ...]] = [(pawn,)]
    for walk in walks:
        for step in NEIGHBOURS[walk[-1]]:
            if step not in seen and can_step(board[walk[-1]], board[step]):
                seen.add(step)
                walks.append((*walk, step))
    farthest = max(walks, key=lambda walk: lines_from_start(seat, walk[-1]))
    return Path(farthest, lines_from_start(seat, farthest[-1]))
