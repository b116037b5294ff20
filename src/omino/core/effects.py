"""The consequences of a move, as typed facts."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from omino.core.outcome import Outcome
from omino.text.messages import Message, say


@dataclass(frozen=True)
class Effect(ABC):
    """One thing that a move does. Once the move is played, every seat may know all of it."""

    kind: ClassVar[str]
    #: Whether somebody learns a hidden tile by it, so that it cannot fairly be taken back.
    reveals: ClassVar[bool] = False
    #: Whether a preview draws it, and so can do without its sentence.
    drawn: ClassVar[bool] = False

    @abstractmethod
    def message(self) -> Message:
        """The effect in words."""

    def to_dict(self) -> dict[str, Any]:
        facts = {name: _plain(fact) for name, fact in vars(self).items()}
        return {"kind": self.kind, **facts, "message": self.message().to_dict()}


@dataclass(frozen=True)
class Ended(Effect):
    kind = "ended"
    ranks: tuple[int, ...]
    reason: str

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.ranks, self.reason)

    def message(self) -> Message:
        winners = self.outcome.winners
        return say("ended.won", seat=winners[0]) if len(winners) == 1 else say("ended.tied")


def ending(outcome: Outcome | None) -> tuple[Effect, ...]:
    return () if outcome is None else (Ended(outcome.ranks, outcome.reason),)


def _plain(fact: object) -> object:
    if not isinstance(fact, tuple):
        return fact
    return [*map(_plain, fact)] if fact and isinstance(fact[0], tuple) else [*fact]
