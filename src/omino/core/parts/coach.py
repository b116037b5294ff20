"""What a game's coach offers to hints and reviews, and the scale of verdicts."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from omino.core.engine import Budget
from omino.core.game import Move
from omino.core.parts import Part
from omino.text.messages import Message

Verdict = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
#: The losses at which each verdict after ``best`` begins.
Scale = tuple[float, float, float, float]

VERDICTS: tuple[Verdict, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")
FAULTS = VERDICTS[2:]
ERRORS = VERDICTS[3:]
BY_CHANCE: Scale = (0.005, 0.05, 0.10, 0.20)
#: The code of a reason that says only that a better move existed.
VAGUE = "vague"


def verdict_of(loss: float, scale: Scale = BY_CHANCE) -> Verdict:
    return VERDICTS[bisect_right(scale, loss)]


class Fact(NamedTuple):
    """Something true of a move, and how much it matters, in a unit of the game's choosing."""

    weight: float
    message: Message


def weightiest(facts: Iterable[Fact]) -> Message | None:
    found = max(facts, key=lambda fact: fact.weight, default=None)
    return found.message if found else None


@dataclass(frozen=True, slots=True)
class Advice:
    """A move, where to look for it, and what it achieves."""

    move: Move
    look: Message
    reason: Message


@dataclass(frozen=True, slots=True)
class Judgement:
    """``reason`` is what a sound move achieves, or what a faulty one misses or allows.

    ``chances`` are each seat's once it is played, and ``loss`` is the chance that it gave up.
    """

    verdict: Verdict
    reason: Message
    best: Move
    best_reason: Message
    chances: tuple[float, ...]
    loss: float


class Coach(Protocol):
    """A view's seat is to move. With a budget of nodes alone, every answer is repeatable."""

    @property
    def hint_nodes(self) -> int:
        """About half a second's worth."""

    @property
    def review_nodes(self) -> int:
        """For a whole game."""

    def advise(self, view: Any, budget: Budget) -> Advice: ...

    def judge(self, view: Any, move: Any, nodes: int) -> Judgement:
        """``nodes`` is the share of an average move. One that matters more may take more."""

    def chances(self, view: Any, nodes: int) -> tuple[float, ...]:
        """Each seat's chance of winning, with a shared first place as that fraction of a win."""


COACH = Part[Coach]("coach")
