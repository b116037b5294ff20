"""A game played from start to end, by a referee who shows each seat only its view."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from omino.core.effects import Effect
from omino.core.game import Game, Move, State, View
from omino.core.outcome import Outcome
from omino.core.parts import Part


class Stepper(Protocol):
    """Unlike a state it changes in place, and so a game's kernel can stand behind it."""

    @property
    def to_move(self) -> int | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def played(self) -> Sequence[Move]:
        """The moves so far."""

    def view(self) -> View:
        """That of the seat to move, equal to the one that a state would give."""

    def play(self, move: Move | str) -> tuple[Effect, ...]:
        """What the move did. An illegal one raises ``IllegalMove``, and changes nothing."""


class ByTheRules:
    """A stepper of any game, through its states. A compiled one is held to this."""

    def __init__(self, start: State) -> None:
        self.played: list[Move] = []
        self._reach(start)

    def view(self) -> View:
        return self._view

    def play(self, move: Move | str) -> tuple[Effect, ...]:
        checked = self._view.check(move)
        effects = self._view.effects(checked)
        self.played.append(checked)
        self._reach(self._state.play(checked))
        return effects

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores

    def _reach(self, state: State) -> None:
        self.to_move = state.to_move
        self._state, self._view = state, state.view(self.to_move)


Referee = Callable[[Any], Stepper]

REFEREE = Part[Referee]("referee")


def referee_of(game: Game) -> Referee:
    """What makes a stepper from a state: the game's own part, if it has one."""
    return REFEREE.of(game) if REFEREE.is_in(game) else ByTheRules
