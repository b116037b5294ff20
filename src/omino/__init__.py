"""Omino: Kokagne 357 and Kuixomino. The names below are the public interface."""

from omino.bots import Bot, bot
from omino.bots.search import analyse, perft, playouts, sample
from omino.core.errors import IllegalMove, InvalidInput, OminoError
from omino.core.game import Move, State, View
from omino.core.outcome import Outcome
from omino.core.records import Record
from omino.games import from_position, new_game, read_record

__all__ = [
    "Bot",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "OminoError",
    "Outcome",
    "Record",
    "State",
    "View",
    "analyse",
    "bot",
    "from_position",
    "new_game",
    "perft",
    "playouts",
    "read_record",
    "sample",
]
