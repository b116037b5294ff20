"""A Gymnasium environment: one seat of the PettingZoo environment, with bots in the others."""

from __future__ import annotations

from collections.abc import Mapping
from math import isfinite
from numbers import Real
from operator import index
from typing import Any, SupportsFloat

import gymnasium
import numpy as np
from numpy.typing import NDArray

from omino.adapters.common import RENDER_MODES, Rules, read_render_mode
from omino.adapters.environment import Environment
from omino.bots.players import Chooser, ask, read_player
from omino.core import arguments
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import Move, View
from omino.core.turns import check_seat
from omino.files.records import Record
from omino.games import find_game
from omino.text import messages
from omino.text.messages import quote
from omino.text.scopes import adapters as say

Observation = NDArray[np.float32]

ILLEGAL_REWARD = -1.0
#: How often a game is begun again, if the bots end it before the agent has moved.
MOST_STARTS = 100


class OneSeat(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        opponent: object = "random",
        seat: int | None = None,
        score_reward: SupportsFloat = 0,
        position: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        rules = self._rules = Rules(find_game(game), options)
        if not (isinstance(score_reward, Real) and isfinite(score_reward)):
            raise InvalidInput(say("bad_option.score_reward", given=quote(score_reward)))
        self._opponent = read_player(opponent, rules.game)
        self._fixed_seat, self._score_reward = check_seat(seat, rules.players), float(score_reward)
        self._position = None if position is None else rules.start_from(position).position()
        self._table = Environment(rules, None)
        self.render_mode = read_render_mode(render_mode)
        self._seat, self._is_cut_short = 0, False
        self._bots: dict[str, Chooser] = {}
        self.action_space = self._table.action_space(self._agent)
        self.observation_space = self._table.observation_space(self._agent)["observation"]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, the deal of ``omino.new_game``. ``options`` may hold a ``position``."""
        arguments.generator(seed)
        super().reset(seed=None if seed is None else abs(int(seed)))
        if options is None or options == {}:
            options = {} if self._position is None else {"position": self._position}
        for _ in range(MOST_STARTS):
            self._table.reset(self._drawn(2**62) if seed is None else seed, options)
            self._sit_down(from_position="position" in options)
            self._let_bots_play()
            if not self._is_over:
                return self._show()
            seed = None
        raise InvalidInput(say("bad_position.no_move", seat=self._seat))

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask loses at once, since Gymnasium's tools sample without it."""
        lead = self._lead()
        if self._is_over:
            raise IllegalMove(messages.say("game_over").because(say("call_reset")))
        try:
            self._table.step(action)
        except IllegalMove:
            if not self._is_an_action(action):
                raise
            self._is_cut_short, reward = True, ILLEGAL_REWARD
        else:
            self._let_bots_play()
            reward = self._table.rewards[self._agent] + self._score_reward * (self._lead() - lead)
        observation, info = self._show()
        return observation, float(reward), self._is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = self._table.observe(self._agent)["action_mask"].astype(bool)
        return mask

    def render(self) -> Any:
        """The table as the agent sees it."""
        return self._rules.render(self.view(), self.render_mode)

    def view(self) -> View:
        """The agent's, for ``omino.bot`` and ``omino.hint``."""
        return self._table.view(self._agent)

    def action_of(self, move: Move | str) -> int:
        return self._table.action_of(move)

    def move_of(self, action: int) -> Move:
        return self._table.move_of(action)

    def record(self) -> Record:
        """The game so far. It shows every tile, so it is not for the agent."""
        played, seats = self._table.record(), range(self._rules.players)
        names = ["agent" if seat == self._seat else self._opponent.name for seat in seats]
        return Record(played.start, names, played.moves)

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self._seat]

    @property
    def _is_over(self) -> bool:
        return self._is_cut_short or self._table.terminations[self._agent]

    def _is_an_action(self, action: Any) -> bool:
        try:
            return 0 <= index(action) < self._rules.scheme.actions
        except TypeError:
            return False

    def _drawn(self, below: int) -> int:
        return int(self.np_random.integers(below))

    def _sit_down(self, *, from_position: bool) -> None:
        agents = self._table.possible_agents
        if self._fixed_seat is not None:
            self._seat = self._fixed_seat
        elif from_position:
            self._seat = agents.index(self._table.agent_selection)
        else:
            self._seat = self._drawn(len(agents))
        others = [agent for agent in agents if agent != self._agent]
        self._bots = {agent: self._opponent.sit(self._drawn(2**32)) for agent in others}
        self._is_cut_short = False

    def _let_bots_play(self) -> None:
        table = self._table
        while not self._is_over and (agent := table.agent_selection) != self._agent:
            try:
                move = ask(self._bots[agent], table._stepper().view(), discreet=False)
            except InvalidInput as failure:
                self._is_cut_short = True
                failed = say("bot_failed", bot=self._opponent.name).because(failure.message)
                raise InvalidInput(failed) from failure.__cause__
            table.step(table.action_of(move))

    def _lead(self) -> float:
        """Over the mean of the other seats' scores."""
        scores = self._table._stepper().scores
        return scores[self._seat] - (sum(scores) - scores[self._seat]) / (len(scores) - 1)

    def _show(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seen = self._table.observe(self._agent)
        info = {"action_mask": seen["action_mask"], "seat": self._seat}
        return seen["observation"], info | ({"illegal_action": True} if self._is_cut_short else {})
