"""The five levels. Each differs from the last in how it thinks, not only in how long."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypedDict

from omino.core.engine import Budget
from omino.core.ties import best_of
from omino.games.kokagne.rules.moves import Gift, Move, Placement
from omino.games.kokagne.rules.view import View


@dataclass(frozen=True, slots=True)
class Heuristic:
    """A player who looks at a few places, takes the best of those, and gives all that it can."""

    places: int
    sees_diagonals: bool
    minds_leader: float  # How often it gives to the leader, and not to just anyone.

    def choose(self, view: View, moves: Sequence[tuple[Move, int, int]], rng: Random) -> Move:
        if isinstance(moves[0][0], Placement):
            noticed = rng.sample(moves, min(self.places, len(moves)))
            best = best_of(noticed, lambda seen: seen[1] if self.sees_diagonals else seen[2], rng)
            return best[0]
        gifts = [move for move, _, _ in moves if isinstance(move, Gift)]
        if not gifts:
            return moves[0][0]
        left, minds = view.tiles_left, rng.random() < self.minds_leader
        return best_of(gifts, lambda gift: (gift.tile is None, -left[gift.receiver] * minds), rng)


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
    player: Heuristic | Search
    budget: Budget


EXPERT = Search("own next turn", weighs_gifts=True)

#: The levels that do not search spend none of it.
_NOMINAL = Budget(100, 0.1)

LEVELS = {
    "beginner": Level(Heuristic(5, sees_diagonals=False, minds_leader=0.3), _NOMINAL),
    "easy": Level(Heuristic(12, sees_diagonals=True, minds_leader=0.8), _NOMINAL),
    "medium": Level(Search("nothing"), _NOMINAL),
    "hard": Level(Search("next reply"), Budget(260, 0.3)),
    "expert": Level(EXPERT, Budget(600_000, 1.3)),
}
