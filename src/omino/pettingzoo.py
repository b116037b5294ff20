"""The games as PettingZoo AEC environments. It needs the extra ``pettingzoo``."""

from __future__ import annotations

from omino.extras import require

require("pettingzoo", "pettingzoo")

from omino.adapters.common import Rules
from omino.adapters.environment import Environment
from omino.games import find_game

__all__ = ["env"]


def env(game: str, *, render_mode: str | None = None, **options: object) -> Environment:
    """Takes ``players`` and the game's options, as ``omino.new_game`` does."""
    return Environment(Rules(find_game(game), options), render_mode)
