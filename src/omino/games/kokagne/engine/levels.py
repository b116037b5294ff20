"""The five levels. Each differs from the last in how it thinks, not only in how long."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from omino.core.engine import Budget
from omino.core.ties import best_of
from omino.games.kokagne.rules.moves import Gift, Move, Placement
from omino.games.kokagne.rules.view import View


@dataclass(frozen=True, slots=True)
class Glance:
    """A player who looks at a few places, takes the best of those, and gives all that it can."""

    places: int
    sees_diagonals: bool
    minds_leader: float  # How often it gives to the leader, and not to just anyone.

    def choose(self, view: View, moves: Sequence[tuple[Move, int, int]], rng: Random) -> Move:
        if isinstance(moves[0][0], Placement):
            noticed = rng.sample(moves, min(self.places, len(moves)))
            return best_of(noticed, lambda seen: seen[1 if self.sees_diagonals else 2], rng)[0]
        gifts = [move for move, _, _ in moves if isinstance(move, Gift)]
        if not gifts:
            return moves[0][0]
        left, minds = view.tiles_left, rng.random() < self.minds_leader
        return best_of(gifts, lambda gift: (gift.tile is None, -left[gift.receiver] * minds), rng)


@dataclass(frozen=True, slots=True)
class Style:
    """A player who sees every placement, and keeps the tiles that promise most."""

    rounds: int  # How far it looks ahead. With none, it plays by habit.
    schemes: bool  # Whether it heaps its early gifts on one seat.
    races: int = 4
    prize: int = 20
    endgame: int = 7
    bonus: int = 25
    width: int = 16


@dataclass(frozen=True, slots=True)
class Level:
    player: Glance | Style
    budget: Budget


LEVELS = {
    "beginner": Level(Glance(5, sees_diagonals=False, minds_leader=0.3), Budget(100, 0.1)),
    "easy": Level(Glance(12, sees_diagonals=True, minds_leader=0.8), Budget(100, 0.1)),
    "medium": Level(Style(rounds=0, schemes=False), Budget(100, 0.1)),
    "hard": Level(Style(rounds=10, schemes=False), Budget(20_000, 0.5)),
    "expert": Level(Style(rounds=10, schemes=True), Budget(400_000, 1.5)),
}

#: Chances are those of a game among equals, so the analysis does not count on a scheme.
ANALYST = Style(rounds=10, schemes=False)
