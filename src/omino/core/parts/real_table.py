"""The parts that serve a game on a real table: they follow it, guess what is hidden, and deal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from omino.core.effects import Effect
from omino.core.game import State
from omino.core.outcome import Outcome
from omino.core.parts import Part
from omino.text.messages import Message


@dataclass(frozen=True)
class Guess:
    """A state that a view could come from. ``notes`` tell the player what had to be assumed."""

    state: State
    notes: tuple[Message, ...] = ()


class Guesser(Protocol):
    def guess(self, view: Mapping[str, Any], options: Mapping[str, Any]) -> Guess:
        """From an unchecked view, always the same guess. Raises ``InvalidInput`` if there is none.

        ``options`` are those of the deal, checked, for whatever the view leaves out.
        """


@dataclass(frozen=True)
class Followed:
    """Where a real game stands. ``view`` can be entered again, with the next move.

    ``moves`` are those that can be listed without seeing a hidden piece. ``state`` is a guess
    where the game has secrets, and None while too little is known for one.
    """

    view: Mapping[str, Any]
    effects: tuple[Effect, ...]
    moves: tuple[str, ...]
    outcome: Outcome | None
    state: State | None
    notes: tuple[Message, ...] = ()


class Follower(Protocol):
    def follow(
        self, entered: Mapping[str, Any], options: Mapping[str, Any], move: str | None
    ) -> Followed:
        """Completes an unchecked view, and plays the move of whoever is to move, if one is given.

        Raises ``InvalidInput`` or ``IllegalMove``. ``options`` are those of the deal, checked.
        """


@dataclass(frozen=True)
class FairDeal:
    """The most even of ``tried`` deals, and how the games that ``level`` played on it ended."""

    state: State
    tried: int
    level: str
    wins: tuple[int, ...]
    draws: int


class Dealer(Protocol):
    def propose(self, options: Mapping[str, Any], rng: Random, seconds: float | None) -> FairDeal:
        """Every option is given, and has been checked. Without ``seconds`` it is repeatable."""


FOLLOWER = Part[Follower]("follower")
GUESSER = Part[Guesser]("guesser")
DEALER = Part[Dealer]("dealer")
