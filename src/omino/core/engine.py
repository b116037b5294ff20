"""What a game's engine offers to the bots, the coach and the lab."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol

from omino.core.game import Move

#: Other names for five of the steps.
LEVELS = ("beginner", "easy", "medium", "hard", "expert")
STEPS = tuple(f"level{number}" for number in range(1, 21))


@dataclass(frozen=True, slots=True)
class Ladder:
    """A game's steps: the number of each of ``LEVELS``, and the Elo rating of each of ``STEPS``."""

    named: tuple[int, ...]
    ratings: tuple[int, ...]

    def index(self, level: str) -> int:
        """The place in ``STEPS`` of a level, by either of its names."""
        return self.named[LEVELS.index(level)] - 1 if level in LEVELS else STEPS.index(level)

    def nearest(self, rating: float) -> str:
        return min(STEPS, key=lambda step: abs(self.ratings[self.index(step)] - rating))


@dataclass(frozen=True, slots=True)
class Budget:
    """A search stops at whichever limit comes first. With ``nodes`` alone it is repeatable."""

    nodes: int | None = None
    seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Playouts:
    """The total number of moves played, and the rank-1 finishes of each seat."""

    moves: int
    firsts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Candidate:
    """A legal move as the engine judges it, for the seat that plays it.

    ``score`` is in the unit of the game's ``scores``, and higher is better. ``chance`` is that of
    winning, with a shared first place as that fraction of a win. ``line`` begins with the move.
    """

    move: Move
    score: float
    chance: float
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    """Every legal move, best first, and the nodes that it took."""

    candidates: tuple[Candidate, ...]
    nodes: int


@dataclass(frozen=True, slots=True)
class Choice:
    """The move that a level plays, and the nodes that it took."""

    move: Move
    nodes: int


class Engine(Protocol):
    """Arguments have been checked: a view's seat is to move, and a seed fits in 64 bits."""

    @property
    def ladder(self) -> Ladder: ...

    def perft(self, state: Any, depth: int) -> int: ...

    def playouts(self, state: Any, games: int, seed: int) -> Playouts: ...

    def budget(self, level: str) -> Budget:
        """A level's own budget: a number of nodes, with a cap on time."""

    def choose(self, view: Any, level: str, budget: Budget, seed: int) -> Choice:
        """Always a legal move, however small the budget."""

    def analyse(self, view: Any, budget: Budget, seed: int) -> Analysis: ...
