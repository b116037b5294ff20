"""Importing this registers ``omino_GAME`` with OpenSpiel. It needs the extra ``openspiel``."""

from __future__ import annotations

from omino.extras import require

require("openspiel", "pyspiel")

from omino import bots, games
from omino.adapters import spiel
from omino.core import arguments
from omino.core.parts.encoding import ENCODING

__all__ = ["bot"]

for _game in filter(ENCODING.is_in, games.all_games()):
    spiel.register(_game)


def bot(
    name: str, seed: int | None = None, *, seconds: float | None = None, nodes: int | None = None
) -> spiel.SpielBot:
    """``omino.bot`` as a ``pyspiel.Bot``, with a budget for each move."""
    arguments.budget(nodes, seconds)
    return spiel.SpielBot(bots.bot(name, seed), seconds, nodes)
