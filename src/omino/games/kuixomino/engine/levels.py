"""The levels: how far each looks, and how it errs."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from random import Random

from omino.core.engine import Budget, Ladder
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


@dataclass(frozen=True, slots=True)
class Level:
    """On a share of its moves, its ``lapses``, it does not search but only glances at the board."""

    style: Style
    budget: Budget
    lapses: float = 0
    attention: float = 1


def _erring(depth: int, haste: int, blur: int, budget: Budget, lapses: float = 0) -> Level:
    return Level(Style(depth=depth, contempt=100, haste=haste, blur=blur), budget, lapses)


EXPERT = Level(Style(contempt=100, blur=4), Budget(2_500_000, 1.2))

_GLANCE, _EASY = Budget(300, 0.1), Budget(1_000, 0.1)
_MEDIUM, _HARD = Budget(5_000, 0.2), Budget(50_000, 0.5)

_STEPS = (
    Level(Style(), _GLANCE, lapses=1, attention=0.7),
    Level(Style(), _GLANCE, lapses=1),
    _erring(1, 120, 280, _EASY, lapses=0.77),
    _erring(1, 120, 280, _EASY, lapses=0.54),
    _erring(1, 120, 280, _EASY, lapses=0.27),
    _erring(1, 120, 280, _EASY),
    _erring(1, 100, 205, _EASY),
    _erring(2, 130, 380, _MEDIUM),
    _erring(2, 100, 260, _MEDIUM),
    _erring(2, 60, 160, _MEDIUM),
    _erring(3, 55, 180, _HARD),
    _erring(3, 45, 115, _HARD),
    _erring(4, 38, 112, _HARD),
    _erring(5, 20, 60, _HARD),
    _erring(6, 10, 35, _HARD),
    _erring(8, 8, 25, _HARD),
    Level(EXPERT.style, _HARD),
    Level(EXPERT.style, Budget(150_000, 0.6)),
    Level(EXPERT.style, Budget(600_000, 0.9)),
    EXPERT,
)

#: The ratings come from ``python -m benchmarks ladder``. The last two rest on few games.
LADDER = Ladder(
    named=(2, 6, 10, 14, 20),
    ratings=(
        *(400, 530, 677, 820, 933, 1113, 1210, 1334, 1418, 1555),
        *(1627, 1731, 1850, 1984, 2075, 2244, 2382, 2474, 2555, 2633),
    ),
)

#: How often a glance notices a move: a pawn's more readily than a domino's.
NOTICED: dict[type, float] = {Exit: inf, Step: 0.25}
NOTICED_OTHERWISE = 0.08


def level_named(name: str) -> Level:
    return _STEPS[LADDER.index(name)]


def glance(position: Position, seat: int, attention: float, rng: Random) -> int:
    """As a child plays: with eyes for its own pawns alone, and for only some of its moves.

    But it takes a win, and does not walk back or carry the opponent forward if it can help it.
    """
    after = {move: position.after(move) for move in position.moves()}
    results = {move: it.result(seat) for move, it in after.items() if it.to_move is None}
    own, other = position.progress[seat], position.progress[1 - seat]

    def is_sensible(move: int) -> bool:
        progress = after[move].progress
        return progress[seat] >= own and progress[1 - seat] <= other and results.get(move, 0) >= 0

    def appeal(move: int) -> tuple[int, int]:
        return after[move].progress[seat], after[move].ready(seat)

    def notices(move: int) -> bool:
        chance = NOTICED.get(type(position.written(move)), NOTICED_OTHERWISE)
        return rng.random() < attention * chance

    wins = [move for move, result in results.items() if result > 0]
    onward = wins or list(filter(is_sensible, after)) or list(after)
    return best_of([rng.choice(onward), *filter(notices, onward)], appeal, rng)
