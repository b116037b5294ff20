"""Many games at once as NumPy arrays, and one view as the same numbers."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from math import prod
from random import Random
from threading import Lock
from typing import TYPE_CHECKING, Any

from omino.adapters.common import Rules, move_of
from omino.bots import game_of_view
from omino.core import arguments
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import Move, State, View
from omino.core.options import read_options
from omino.core.parts.encoding import ENCODING, Scheme
from omino.core.stepper import Stepper, Steppers
from omino.core.turns import mover
from omino.extras import require
from omino.games import find_game
from omino.text.scopes import adapters as say

if TYPE_CHECKING:
    from types import ModuleType

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

MOST_GAMES = 2**17


@lru_cache
def _numpy() -> ModuleType:
    """On first use, so that ``from omino import *`` needs no extra."""
    require("batch", "numpy")
    import numpy

    return numpy


class Batch:
    """Games that move together, a row for each. Make one with ``omino.batch``."""

    #: The seat to move, and its observation. The next step overwrites the observations.
    to_move: NDArray[np.int64]
    observations: NDArray[np.float32]
    #: Game ``i`` may play ``legal[offsets[i] : offsets[i + 1]]``, which rise.
    legal: NDArray[np.int64]
    offsets: NDArray[np.int64]
    #: By game and seat: the ``scores`` of a state, and what the last move added to them.
    scores: NDArray[np.int32]
    gains: NDArray[np.int32]

    def __init__(self, rules: Rules, games: int, rng: Random) -> None:
        np, scheme = _numpy(), rules.scheme
        self._rules, self._by_seat, self._lock = rules, (games, rules.players), Lock()
        self._dice = np.array([rng.getrandbits(64) for _ in range(games)], np.uint64)
        model = scheme.stepper(rules.deal(Random(0)))
        self._games = Steppers(model.copy() for _ in range(games))
        self._games.deal(self._dice)
        size = sum(prod(piece.shape) for piece in scheme.pieces)
        self._observations = np.empty((games, size), np.float32)
        self.gains = np.zeros(self._by_seat, np.int32)
        self._show(self._games.show)

    def __len__(self) -> int:
        return self._by_seat[0]

    def __repr__(self) -> str:
        return f"<omino.Batch of {len(self)} games of {self._rules.game.name}>"

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game. Gives the rewards by game and seat, and which games ended.

        Those are dealt again. An illegal action raises ``IllegalMove``, and no game moves.
        """
        np, given = _numpy(), self._one_each(actions)
        numbers = given.astype(np.int64)
        rewards, done = np.zeros(self._by_seat, np.float32), np.zeros(len(self), bool)
        with self._lock:
            if (game := self._games.first_refused(numbers)) is not None:
                shown = {"given": str(given[game]), "game": str(game)}
                raise IllegalMove(say("illegal_action.in_batch", **shown))
            self.gains = np.zeros(self._by_seat, np.int32)
            results = (rewards, done.view(np.uint8), self.gains)
            self._show(partial(self._games.step, numbers, self._dice, *results))
        return rewards, done

    def masks(self) -> NDArray[np.bool_]:
        """A new array, by game and action, that is true for the legal ones."""
        np = _numpy()
        masks: NDArray[Any] = np.zeros((len(self), self._rules.scheme.actions), bool)
        with self._lock:
            self._games.mark_legal(masks.view(np.uint8))
        return masks

    def state(self, game: int) -> State:
        """It shows every tile, so it is not for the agents."""
        row = arguments.count(game, "game", 0, len(self) - 1)
        with self._lock:
            return self._games.steppers[row].state

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_lock": None}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        """Even a shallow copy goes its own way."""
        self.__dict__.update(saved, _lock=Lock())
        self._games = Steppers(stepper.copy() for stepper in self._games.steppers)
        self._dice, self._observations = self._dice.copy(), self._observations.copy()
        self._show(self._games.show)

    def _one_each(self, actions: ArrayLike) -> NDArray[Any]:
        try:
            given: NDArray[Any] = _numpy().asarray(actions)
        except ValueError:  # Rows of different lengths.
            given = _numpy().asarray(None)
        if given.shape != (len(self),) or given.dtype.kind not in "iu":
            found = {"shape": str(given.shape), "kind": str(given.dtype)}
            raise InvalidInput(say("bad_actions", games=len(self), **found))
        return given

    def _show(self, fill: Callable[..., None]) -> None:
        """The kernel writes only to arrays that no caller can have reshaped or replaced."""
        np = _numpy()
        to_move, scores = np.empty(len(self), np.int64), np.empty(self._by_seat, np.int32)
        fill(to_move, self._observations, scores)
        self.to_move, self.observations, self.scores = to_move, self._observations.view(), scores
        self.legal = np.frombuffer(self._games.legal(), np.int64)
        self.offsets = np.frombuffer(self._games.offsets(), np.int64)


def batch(game: str, games: int, *, seed: int | None = None, **options: object) -> Batch:
    """So many new games, with ``players`` and the game's options as for ``omino.new_game``."""
    rules = Rules(find_game(game), options)
    return Batch(rules, arguments.count(games, "games", 1, MOST_GAMES), arguments.generator(seed))


class Encoded:
    """A view in the numbers of a batch and of the environments. Make one with ``omino.encode``."""

    observation: NDArray[np.float32]
    #: A 1 for each legal action, so none unless the seat is to move.
    mask: NDArray[np.int8]

    def __init__(self, view: View, seat: int, stepper: Stepper) -> None:
        np = _numpy()
        self._view, self._stepper = view, stepper
        self.observation = np.frombuffer(stepper.observation(seat), np.float32)
        self.mask = np.frombuffer(stepper.mask(seat), np.int8)

    def move_of(self, action: int) -> Move:
        """Raises ``IllegalMove`` unless the action is legal."""
        mover(self._view)
        return move_of(self._stepper, action)

    def action_of(self, move: Move | str) -> int:
        """Raises ``IllegalMove`` unless the move is legal."""
        mover(self._view)
        return self._stepper.action_of(move)


def encode(view: View, **options: object) -> Encoded:
    """A seat's view as an observation and a mask, made from that view alone.

    Kokagne is numbered for the tiles of the view's own game, unless ``tiles`` names a larger set.
    """
    game = game_of_view(view)
    if view.seat is None:
        raise InvalidInput(say("bad_seat.spectator"))
    given = read_options(game.options, options, files=True) if options else {}
    settings = ENCODING.of(game).options_of(view) | {name: given[name] for name in options}
    scheme = _scheme(game.name, view.players, tuple(settings.items()))
    state = game.sample(view, Random(0))
    if options and (field := scheme.misfit(state)):
        raise InvalidInput(say("bad_option.misfit", field=field))
    return Encoded(view, view.seat, scheme.stepper(state))


@lru_cache(maxsize=16)
def _scheme(game: str, players: int, options: tuple[tuple[str, Any], ...]) -> Scheme:
    return ENCODING.of(find_game(game))(players, dict(options))
