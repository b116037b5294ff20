"""The levels: what each notices, and how far the strongest look."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypedDict

from omino.core.engine import Budget, Ladder
from omino.core.ties import best_of
from omino.core.turns import mover
from omino.games.kokagne.rules.moves import Gift, Move, Placement
from omino.games.kokagne.rules.view import View

#: With so few tiles an opponent is about to go out, and every level sees it.
ABOUT_TO_WIN = 2


@dataclass(frozen=True, slots=True)
class Heuristic:
    """A player who looks at a few places, takes the best of those, and gives all that it can.

    It never misses a placement that wins.
    """

    places: float  # On average.
    sees_diagonals: float  # On what share of its turns.
    minds_leader: float  # How often it gives to the leader, and not to just anyone.

    def choose(self, view: View, moves: Sequence[tuple[Move, int, int]], rng: Random) -> Move:
        left, own = view.tiles_left, mover(view)
        if isinstance(moves[0][0], Placement):
            wins = [seen for seen in moves if seen[1] + 1 >= left[own]]
            noticed = wins or rng.sample(moves, min(_rounded(self.places, rng), len(moves)))
            diagonals = _rounded(self.sees_diagonals, rng)
            return best_of(noticed, lambda seen: seen[1] if diagonals else seen[2], rng)[0]
        gifts = [move for move, _, _ in moves if isinstance(move, Gift)]
        if not gifts:
            return moves[0][0]
        urgent = any(left[gift.receiver] <= ABOUT_TO_WIN for gift in gifts)
        minds = rng.random() < self.minds_leader or urgent
        return best_of(gifts, lambda gift: (gift.tile is None, -left[gift.receiver] * minds), rng)


def _rounded(mean: float, rng: Random) -> int:
    """Up or down at random, so as to keep the mean."""
    whole, part = divmod(mean, 1)
    return int(whole) + (part > 0 and rng.random() < part)


class Style(TypedDict):
    """How the kernel searches."""

    turns: int
    weighs_gifts: bool


@dataclass(frozen=True, slots=True)
class Search:
    """A player who sees every placement, and keeps the tiles that promise most."""

    foresees: Literal["nothing", "next reply", "own next turn"]
    weighs_gifts: bool = False  # If not, it gives by habit.

    def style(self, players: int) -> Style:
        turns = {"nothing": 0, "next reply": 1, "own next turn": players}[self.foresees]
        return Style(turns=turns, weighs_gifts=self.weighs_gifts)


@dataclass(frozen=True, slots=True)
class Level:
    """On a share of its moves, its ``lapses``, it plays as ``CARELESS`` does."""

    player: Heuristic | Search
    budget: Budget
    lapses: float = 0


EXPERT = Search("own next turn", weighs_gifts=True)
CARELESS = Heuristic(12, sees_diagonals=1, minds_leader=0.8)

#: The levels that do not search spend none of it.
_NOMINAL = Budget(100, 0.1)


def _noticing(places: float, sees_diagonals: float, minds_leader: float) -> Level:
    return Level(Heuristic(places, sees_diagonals, minds_leader), _NOMINAL)


def _lapsing(lapses: float) -> Level:
    return Level(Search("nothing"), _NOMINAL, lapses)


_STEPS = (
    _noticing(2, 0, 0.1),
    _noticing(2.4, 0, 0.1),
    _noticing(2.9, 0, 0.15),
    _noticing(3.5, 0, 0.2),
    _noticing(4.2, 0, 0.25),
    _noticing(5, 0, 0.3),
    _noticing(5.4, 0.15, 0.4),
    _noticing(5.8, 0.35, 0.45),
    _noticing(6.4, 0.45, 0.5),
    _noticing(7, 0.55, 0.55),
    _noticing(7.8, 0.68, 0.6),
    _noticing(8.8, 0.8, 0.67),
    _noticing(10.2, 0.9, 0.73),
    Level(CARELESS, _NOMINAL),
    *map(_lapsing, (0.8, 0.57, 0.3, 0)),
    Level(Search("next reply"), Budget(260, 0.3)),
    Level(EXPERT, Budget(600_000, 1.3)),
)

#: The ratings are those that ``python -m benchmarks ladder`` prints.
LADDER = Ladder(
    named=(6, 14, 18, 19, 20),
    ratings=(
        *(400, 465, 551, 635, 717, 792, 836, 895, 910, 966),
        *(1007, 1036, 1105, 1109, 1193, 1253, 1306, 1339, 1444, 1601),
    ),
)


def level_named(name: str) -> Level:
    return _STEPS[LADDER.index(name)]
