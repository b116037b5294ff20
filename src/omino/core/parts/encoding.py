"""A game in numbers, as research frameworks want it: actions, observations and a deal by draws."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from omino.core.game import Move, State
from omino.core.parts import Part


class Piece(NamedTuple):
    """A named stretch of an observation, and the bounds of its numbers."""

    name: str
    shape: tuple[int, ...]
    low: int = 0
    high: int = 1


class Node(Protocol):
    """A state whose moves are numbers. It is immutable."""

    @property
    def state(self) -> State: ...

    @property
    def to_move(self) -> int | None: ...

    def actions(self) -> list[int]:
        """The legal ones, in rising order."""

    def move(self, action: int) -> Move:
        """Raises ``KeyError`` unless the action is legal."""

    def after(self, action: int) -> Node:
        """Raises ``KeyError`` unless the action is legal."""

    def observation(self, seat: int) -> array[float] | bytearray:
        """The seat's view as a new buffer of 32-bit floats, piece after piece."""


class Scheme(Protocol):
    """The numbering for some players and options. It must be picklable."""

    @property
    def actions(self) -> int: ...

    @property
    def pieces(self) -> Sequence[Piece]: ...

    @property
    def most_moves(self) -> int:
        """No game is longer."""

    @property
    def draws(self) -> Sequence[str]:
        """What one draw of the deal can give, by its number."""

    def next_draws(self, drawn: Sequence[int]) -> list[tuple[int, float]]:
        """Each possible draw with its probability, in rising order. None once all is dealt."""

    def dealt(self, drawn: Sequence[int]) -> State: ...

    def node(self, state: Any) -> Node: ...

    def misfit(self, state: Any) -> str | None:
        """What puts a state of this game and these players outside the numbering, if anything."""

    def secret(self, view: Any) -> str:
        """What this seat knows and a spectator does not."""

    def redeal(
        self, views: Sequence[Any], told: Sequence[str], rng: Random
    ) -> tuple[Sequence[int], Sequence[Move]] | None:
        """Draws and moves that give one seat these same views, and its moves as they were told.

        None if the game hides nothing.
        """


class Encoding(Protocol):
    def __call__(self, players: int, options: Mapping[str, Any]) -> Scheme: ...


ENCODING = Part[Encoding]("encoding")
