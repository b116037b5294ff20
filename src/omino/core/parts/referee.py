"""A game played from start to end, by a referee who shows each seat only its view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Protocol

from omino.core.game import Game, Move, State, View
from omino.core.outcome import Outcome
from omino.core.parts.encoding import ENCODING
from omino.core.parts.tally import tally_of


class Referee(Protocol):
    """Unlike a state it changes in place, and so a game's stepper can be one."""

    @property
    def to_move(self) -> int | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def opens_turn(self) -> bool:
        """As the game's ``Tally`` says of the view."""

    @property
    def choices(self) -> int:
        """How many moves are legal."""

    @property
    def events(self) -> Mapping[str, int]:
        """What the game's ``Tally`` has counted in the moves given to ``play``."""

    def view(self) -> View:
        """That of the seat to move, equal to the one that a state would give."""

    def baseline(self, name: str, rng: Random) -> Move:
        """The move of ``random`` or ``greedy`` on that view, by the same draws."""

    def play(self, move: Move | str) -> Move:
        """Gives it as the rules list it. If illegal it raises ``IllegalMove``, and does nothing."""


class ByTheRules:
    """A referee of any game, through its states. A stepper is held to this."""

    def __init__(self, game: Game, start: State) -> None:
        self.events: Counter[str] = Counter()
        self._game, self._tally = game, tally_of(game)
        self._reach(start)

    @property
    def choices(self) -> int:
        return len(self._view.legal_moves())

    def view(self) -> View:
        return self._view

    def baseline(self, name: str, rng: Random) -> Move:
        if name == "greedy":
            return self._game.greedy(self._view, rng)
        return rng.choice(self._view.legal_moves())

    def play(self, move: Move | str) -> Move:
        checked = self._view.check(move)
        self.events.update(filter(None, map(self._tally.event_of, self._view.effects(checked))))
        self._reach(self._state.play(checked))
        return checked

    def _reach(self, state: State) -> None:
        self.to_move, self.outcome, self.scores = state.to_move, state.outcome, state.scores
        self._state, self._view = state, state.view(self.to_move)
        self.opens_turn = self._tally.opens_turn(self._view)


def referee_of(game: Game, players: int, options: Mapping[str, Any]) -> Callable[[State], Referee]:
    """What makes one from a deal: the game's stepper, if it has an encoding."""
    if ENCODING.is_in(game):
        return ENCODING.of(game)(players, options).stepper
    return partial(ByTheRules, game)
