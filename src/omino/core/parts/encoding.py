"""A game in numbers, as research frameworks want it: actions, observations and a deal by draws."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from omino.core.game import Move, State
from omino.core.parts import Part

if TYPE_CHECKING:
    from omino.core.stepper import Stepper


class Piece(NamedTuple):
    """A named stretch of an observation, and the bounds of its numbers."""

    name: str
    shape: tuple[int, ...]
    low: int = 0
    high: int = 1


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

    def stepper(self, state: Any) -> Stepper:
        """The state must be within the numbering."""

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

    def options_of(self, view: Any) -> dict[str, Any]:
        """Those that number the game of this view. Each is hashable."""


ENCODING = Part[Encoding]("encoding")
