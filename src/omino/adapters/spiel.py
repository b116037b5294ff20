"""An OpenSpiel game for any game that has an encoding. The deal is made of chance nodes."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from importlib import import_module
from itertools import accumulate
from math import prod
from random import Random
from typing import Any

import numpy as np
import pyspiel

from omino.adapters.common import Rules, move_of, record_of, returns
from omino.adapters.course import Course
from omino.bots import Bot
from omino.core.errors import InvalidInput
from omino.core.game import Game, Move, View
from omino.core.stepper import Stepper
from omino.files.records import Record
from omino.games import find_game
from omino.text.messages import Message
from omino.text.scopes import adapters as say

PREFIX = "omino_"


def register(game: Game) -> None:
    # OpenSpiel keeps this until the process ends, which only a class survives safely.
    pyspiel.register_game(_game_type(game), type("Game", (SpielGame,), {"name": game.name}))


def _game_type(game: Game) -> Any:
    kind = pyspiel.GameType
    hidden, shown = kind.Information.IMPERFECT_INFORMATION, kind.Information.PERFECT_INFORMATION
    return kind(
        short_name=PREFIX + game.name,
        long_name=f"Omino: {Message(f'{game.name}.title').text()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=hidden if game.has_secrets else shown,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=game.seats[-1],
        min_num_players=game.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": game.seats[0]}
        | {option.name: option.default for option in game.options},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Mapping[str, object] | None = None) -> None:
        rules = Rules(find_game(self.name), params or {})
        facts = pyspiel.GameInfo(
            num_distinct_actions=rules.scheme.actions,
            max_chance_outcomes=len(rules.scheme.draws),
            num_players=rules.players,
            min_utility=-1 / (rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=rules.scheme.most_moves,
        )
        super().__init__(_game_type(rules.game), facts, params or {})
        self._start = Course(rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (PREFIX + self.name, self.get_parameters())

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._start)

    def make_py_observer(self, kind: Any = None, params: object = None) -> Observer:
        if isinstance(kind, Mapping):  # Without a kind, OpenSpiel passes the parameters first.
            kind, params = None, kind
        rules, kind = self._start.rules, kind or pyspiel.IIGObservationType(perfect_recall=False)
        every_hand = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if params or (every_hand and rules.game.has_secrets):
            raise InvalidInput(say("bad_observer"))
        private = kind.private_info != pyspiel.PrivateInfoType.NONE
        return Observer(rules, kind.perfect_recall, private, kind.public_info)


def load(name: str, params: Mapping[str, object]) -> Any:
    import_module("omino.openspiel")  # A new process has registered nothing yet.
    return pyspiel.load_game(name, params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, course: Course) -> None:
        super().__init__(game)
        self._course = course

    def current_player(self) -> Any:
        if (stepper := self._course.stepper) is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if stepper.to_move is None else stepper.to_move

    def is_terminal(self) -> bool:
        return self._course.stepper is not None and self._course.stepper.to_move is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self._course.draws)

    def returns(self) -> list[float]:
        outcome = self._stepper().state.outcome if self.is_terminal() else None
        return returns(outcome) if outcome else [0.0] * self._course.rules.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state with the same information state for that player, made from it alone."""
        course = self._course.resampled(player, Random(sampler()))
        state: SpielState = self.get_game().new_initial_state()
        for action in course.actions():
            state.apply_action(action)
        return state

    def view(self, seat: int | None) -> View:
        """For ``omino.bot`` and ``omino.hint``."""
        return self._stepper().state.view(seat)

    def action_of(self, move: Move | str) -> int:
        return self._stepper().action_of(move)

    def move_of(self, action: int) -> Move:
        return move_of(self._stepper(), action)

    def record(self) -> Record:
        """The game so far. It shows every tile, so it is not for the bots."""
        self._stepper()
        course = self._course
        start = course.rules.scheme.dealt(course.drawn)
        return record_of(course.rules, start, course.actions()[len(course.drawn) :])

    def __str__(self) -> str:
        if stepper := self._course.stepper:
            return json.dumps(stepper.state.position())
        return " ".join(self._course.rules.scheme.draws[draw] for draw in self._course.drawn)

    def _legal_actions(self, player: int) -> list[int]:
        return self._stepper().actions()

    def _apply_action(self, action: int) -> None:
        self._course = self._course.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"draw {self._course.rules.scheme.draws[action]}"
        stepper = self._course.stepper
        return (
            str(stepper.move(action))
            if stepper and action in stepper.actions()
            else f"action {action}"
        )

    def _stepper(self) -> Stepper:
        if self._course.stepper is None:
            raise InvalidInput(say("not_dealt"))
        return self._course.stepper


class Observer:
    """Only a seat's present view has a tensor. Whatever else is observed is a string."""

    def __init__(self, rules: Rules, recall: bool, private: bool, public: bool) -> None:
        self._recall, self._private, self._public = recall, private, public
        pieces = rules.scheme.pieces if private and public and not recall else ()
        ends = list(accumulate(prod(piece.shape) for piece in pieces))
        self.tensor = np.zeros(ends[-1], np.float32) if pieces else None
        self.dict = {
            piece.name: self.tensor[end - prod(piece.shape) : end].reshape(piece.shape)
            for piece, end in zip(pieces, ends, strict=True)
            if self.tensor is not None
        }

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            stepper = state._course.stepper
            self.tensor[:] = (
                np.frombuffer(stepper.observation(player), np.float32) if stepper else 0
            )

    def string_from(self, state: SpielState, player: int) -> str:
        course, seat = state._course, player if self._private else None
        if not self._public:
            secrets = course.secrets(seat)
            return "\n".join(secrets if self._recall else secrets[-1:])
        if self._recall:
            return f"seat {seat}\n{course.recall(seat)}"
        return json.dumps(state.view(seat).to_dict()) if course.stepper else course.dealing()


class SpielBot(pyspiel.Bot):  # type: ignore[misc]
    """One of Omino's bots in OpenSpiel's clothes. It is given only its seat's view."""

    def __init__(self, bot: Bot, seconds: float | None, nodes: int | None) -> None:
        super().__init__()
        self._bot, self._seconds, self._nodes = bot, seconds, nodes

    def restart_at(self, state: SpielState) -> None:
        """It keeps nothing from move to move."""

    def step(self, state: SpielState) -> int:
        view = state.view(state._stepper().to_move)
        return state.action_of(self._bot.choose(view, seconds=self._seconds, nodes=self._nodes))
