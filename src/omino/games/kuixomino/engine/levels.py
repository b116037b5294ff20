"""The five levels: how far each looks, and how it errs."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from omino.core.engine import Budget
from omino.core.ties import best_of
from omino.games.kuixomino.engine.board import Position


@dataclass(frozen=True, slots=True)
class Style:
    """How a search plays, whatever its budget. All but ``depth`` are in the units of a score."""

    depth: int = 60  # The most turns that it looks ahead.
    contempt: int = 0  # How much worse than an even game it finds a draw.
    haste: int = (
        0  # What it adds for each line of its own progress: it would rather run than block.
    )
    blur: int = 0  # The most by which it misjudges a board.
    K: tuple[int, ...] = (32, 4, 30, 50, 3, 0, 50, 3, 4, 1, 0, 150, 0, 0, 0, 0)


BUDGETS = {
    "beginner": Budget(nodes=300, seconds=0.1),
    "easy": Budget(nodes=1_000, seconds=0.1),
    "medium": Budget(nodes=5_000, seconds=0.2),
    "hard": Budget(nodes=50_000, seconds=0.5),
    "expert": Budget(nodes=4_000_000, seconds=1.2),
}

STYLES = {
    "easy": Style(depth=1, contempt=100, haste=60, blur=300),
    "medium": Style(depth=2, contempt=100, haste=30, blur=120),
    "hard": Style(depth=5, contempt=100, haste=10, blur=30),
    "expert": Style(contempt=100, blur=4),
}

NOTICED = 0.3


def beginner_move(position: Position, seat: int, rng: Random) -> int:
    """As a child plays: with eyes for its own pawns alone, and for only some of its moves."""
    moves = position.moves()

    def appeal(move: int) -> tuple[int, int]:
        after = position.after(move)
        return after.progress[seat], after.ready(seat)

    noticed = [move for move in moves if rng.random() < NOTICED]
    return best_of(noticed or moves, appeal, rng)
