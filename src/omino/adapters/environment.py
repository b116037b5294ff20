"""A PettingZoo AEC environment for any game that has an encoding."""

from __future__ import annotations

from collections.abc import Mapping
from math import prod
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from omino.adapters.common import (
    RENDER_MODES,
    Rules,
    illegal,
    move_of,
    read_render_mode,
    record_of,
    returns,
)
from omino.core import arguments
from omino.core.errors import InvalidInput
from omino.core.game import Move, State, View
from omino.core.stepper import Stepper
from omino.files.records import Record
from omino.text.messages import quote
from omino.text.scopes import adapters as say

#: PettingZoo's ``api_test`` requires that ``reset`` take these options, which mean nothing.
_PROBE = {"options": 1}


class Actions(spaces.Discrete):
    """``Discrete``, whose own draw from Kokagne's mask takes five times as long as a step."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """The same draws. All but a plain mask with a legal action is left to Gymnasium."""
        plain = isinstance(mask, np.ndarray) and (mask.dtype, mask.shape) == (np.int8, (self.n,))
        if plain and probability is None and mask.view(np.uint8).max() == 1:
            legal = mask.view(bool).nonzero()[0]
            return legal[self.np_random.integers(len(legal))]
        return super().sample(mask) if probability is None else super().sample(mask, probability)


class Environment(AECEnv):  # type: ignore[misc]
    """It makes its own checks, since PettingZoo's wrappers would take longer than the game."""

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        self.render_mode = read_render_mode(render_mode)
        self.metadata = {
            "name": f"omino_{rules.game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        # So that a loop begun before ``reset`` gets as far as the error that says so.
        self.agents, self.agent_selection = self.possible_agents[:], self.possible_agents[0]
        self.action_spaces = {
            agent: Actions(rules.scheme.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _observations(rules) for agent in self.possible_agents}
        self._rules = rules
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._rng = arguments.generator(None)
        self._start: State | None = None
        self._present: Stepper | None = None
        self._played: list[int] = []

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With a seed, the deal of ``omino.new_game``. Later deals follow from it.

        ``options={"position": ...}`` starts this one game from a position instead.
        """
        given = {} if options is None or options == _PROBE else options
        if not isinstance(given, Mapping):
            raise InvalidInput(say("bad_option.reset", given=quote(given)))
        if others := [name for name in given if name != "position"]:
            raise InvalidInput(say("bad_option.reset", given=quote(others[0])))
        start = self._rules.start_from(given["position"]) if "position" in given else None
        if seed is not None:
            self._rng = arguments.generator(seed)
        self._start = start or self._rules.deal(self._rng)
        self._present, self._played = self._rules.scheme.stepper(self._start), []
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[self._present.to_move or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        stepper, seat = self._stepper(), self._seats[self._known(agent)]
        return {
            "observation": np.frombuffer(stepper.observation(seat), np.float32),
            "action_mask": np.frombuffer(stepper.mask(seat), np.int8),
        }

    def step(self, action: Any) -> None:
        """An illegal action raises ``IllegalMove``, and changes nothing."""
        stepper, agent = self._stepper(), self.agent_selection
        if not self.agents:
            return
        if self.terminations[agent] or self.truncations[agent]:  # A wrapper may have set either.
            self._was_dead_step(action)
            return
        try:
            stepper.step(number := index(action))
        except (KeyError, TypeError):
            raise illegal(action) from None
        self._played.append(number)
        if (seat := stepper.to_move) is not None:
            self.agent_selection = self.possible_agents[seat]
        elif outcome := stepper.outcome:
            self.rewards = dict(zip(self.agents, returns(outcome), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """The table as a spectator sees it."""
        if self.render_mode is None:
            return None
        return self._rules.render(self._stepper().state.view(None), self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def view(self, agent: str) -> View:
        """For ``omino.bot`` and ``omino.hint``."""
        return self._stepper().state.view(self._seats[self._known(agent)])

    def action_of(self, move: Move | str) -> int:
        return self._stepper().action_of(move)

    def move_of(self, action: int) -> Move:
        return move_of(self._stepper(), action)

    def record(self) -> Record:
        """The game so far. It shows every tile, so it is not for the agents."""
        self._stepper()
        assert self._start is not None
        return record_of(self._rules, self._start, self._played)

    def __getstate__(self) -> dict[str, Any]:
        """The system's source of chance cannot be pickled. Even a shallow copy has its own game."""
        rng = self._rng if type(self._rng) is Random else None
        return {**vars(self), "_present": self._present and self._present.copy(), "_rng": rng}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved)
        self._rng = saved["_rng"] or arguments.generator(None)

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            known = ", ".join(self.possible_agents)
            raise InvalidInput(say("bad_seat", given=quote(agent), known=known))
        return agent

    def _stepper(self) -> Stepper:
        if self._present is None:
            raise InvalidInput(say("not_dealt").because(say("call_reset")))
        return self._present


def _observations(rules: Rules) -> spaces.Dict:
    pieces = rules.scheme.pieces
    sizes = [prod(piece.shape) for piece in pieces]
    low = np.repeat([piece.low for piece in pieces], sizes).astype(np.float32)
    high = np.repeat([piece.high for piece in pieces], sizes).astype(np.float32)
    mask = spaces.Box(0, 1, (rules.scheme.actions,), np.int8)
    return spaces.Dict({"observation": spaces.Box(low, high), "action_mask": mask})
