"""The games as Gymnasium environments against a bot. It needs the extra ``gymnasium``."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from omino.extras import require

require("gymnasium", "gymnasium", "pettingzoo")

import gymnasium

from omino.adapters.one_seat import OneSeat
from omino.core.parts.encoding import ENCODING
from omino.games import all_games, find_game

__all__ = ["env"]


def env(game: str, **options: Any) -> OneSeat:
    """One seat, against ``opponent`` in all the others: a bot as for ``omino.simulate``.

    It takes ``players``, the game's options and ``render_mode`` too. Without ``seat``, each game
    draws one, or from a ``position`` takes the seat to move. ``score_reward`` is paid for each
    point by which the agent's lead in ``scores`` grows.
    """
    made = OneSeat(game, **options)
    spec = gymnasium.spec(_id(find_game(game).name))
    made.spec = replace(spec, kwargs=spec.kwargs | options)
    return made


def _id(game: str) -> str:
    return f"omino/{game.title()}-v0"


for _game in filter(ENCODING.is_in, all_games()):
    gymnasium.register(_id(_game.name), "omino.gymnasium:OneSeat", kwargs={"game": _game.name})
