"""The five levels: how far each looks, and how it errs."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from omino.core.engine import Budget
from omino.core.ties import best_of
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.rules.moves import Exit, Step


@dataclass(frozen=True, slots=True)
class Style:
    """How a search plays, whatever its budget. A line of progress scores about 50.

    It looks at most ``depth`` turns ahead, and finds a draw worse than an even game by
    ``contempt``. It adds ``haste`` for each line of its own progress, and so would rather run than
    block. It misjudges each board by up to ``blur``.
    """

    depth: int = 60
    contempt: int = 0
    haste: int = 0
    blur: int = 0


BUDGETS = {
    "beginner": Budget(nodes=300, seconds=0.1),
    "easy": Budget(nodes=1_000, seconds=0.1),
    "medium": Budget(nodes=5_000, seconds=0.2),
    "hard": Budget(nodes=50_000, seconds=0.5),
    "expert": Budget(nodes=2_500_000, seconds=1.2),
}

STYLES = {
    "easy": Style(depth=1, contempt=100, haste=120, blur=280),
    "medium": Style(depth=2, contempt=100, haste=60, blur=160),
    "hard": Style(depth=5, contempt=100, haste=20, blur=60),
    "expert": Style(contempt=100, blur=4),
}

#: How often ``beginner`` notices a move: a pawn's more readily than a domino's.
NOTICED: dict[type, float] = {Exit: 1.0, Step: 0.25}
NOTICED_OTHERWISE = 0.08


def beginner_move(position: Position, seat: int, rng: Random) -> int:
    """As a child plays: with eyes for its own pawns alone, and for only some of its moves."""

    def appeal(move: int) -> tuple[int, int]:
        after = position.after(move)
        return after.progress[seat], after.ready(seat)

    def notices(move: int) -> bool:
        return rng.random() < NOTICED.get(type(position.written(move)), NOTICED_OTHERWISE)

    moves = position.moves()
    onward = [move for move in moves if appeal(move)[0] >= position.progress[seat]] or moves
    return best_of([rng.choice(onward), *filter(notices, onward)], appeal, rng)
