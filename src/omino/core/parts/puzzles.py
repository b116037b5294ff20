"""What a puzzle is, and what a game offers to make and judge one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, Protocol

from omino.core.game import Move, State
from omino.core.parts import Part
from omino.text.messages import Message

GRADES = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    """A state in which the seat to move can reach ``goal``, by any of ``solutions`` and no other.

    ``line`` is one whole solution, with the replies of the best defence. A player who moves at
    random gets through it once in ``odds`` tries, which settles the ``grade``.
    """

    state: State
    goal: Mapping[str, int] = field(hash=False)
    solutions: tuple[Move, ...]
    line: tuple[Move, ...]
    grade: str
    odds: int

    def to_dict(self) -> dict[str, Any]:
        """As ``omino puzzles --json`` prints each."""
        return {
            "position": self.state.position(),
            "goal": dict(self.goal),
            "solutions": [*map(str, self.solutions)],
            "line": [*map(str, self.line)],
            "grade": self.grade,
            "odds": self.odds,
        }


@dataclass(frozen=True)
class Progress:
    """Where an attempt stands. ``replies`` are the defence's: its best, or those that refute it.

    While it is ``open``, ``line`` leads from after the replies to the goal, and ``hint`` tells
    where to look for its first move.
    """

    status: Literal["open", "solved", "failed"]
    reason: Message
    replies: tuple[Move, ...] = ()
    line: tuple[Move, ...] = ()
    hint: Message | None = None


class Puzzles(Protocol):
    @property
    def spoilers(self) -> tuple[str, ...]:
        """The kinds of effect that would give the answer away in a move's preview."""

    def find(self, rng: Random, grade: str, decoy: bool) -> Puzzle:
        """Plays games until one holds a puzzle of this grade. It reads no clock.

        A ``decoy`` does not open with the kind of move that most do, so that no habit solves all.
        """

    def task(self, puzzle: Puzzle) -> Message:
        """The goal in one sentence."""

    def judge(self, puzzle: Puzzle, moves: Sequence[Move]) -> Progress:
        """``moves`` are legal from the puzzle's state, and hold those of every seat."""


PUZZLES = Part[Puzzles]("puzzles")


def grade_of(odds: int, thresholds: tuple[int, int]) -> str:
    """``thresholds`` are the odds at which medium and hard begin."""
    return GRADES[sum(odds >= threshold for threshold in thresholds)]
