"""Omino: Kokagne 357 and Kuixomino.

The names in ``__all__`` are the public interface, with the modules ``omino.gymnasium``,
``omino.pettingzoo`` and ``omino.openspiel``. Everything else is private. Each name is loaded on
first use.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

_HOMES = {
    "adapters.batches": ("Batch", "Encoded", "batch", "encode"),
    "bots": ("Bot", "bot"),
    "bots.search": ("analyse", "perft", "playouts", "sample"),
    "coach.hints": ("Hint", "hint"),
    "coach.puzzles": ("puzzles",),
    "coach.reviews": ("Review", "ReviewedMove", "review"),
    "core.errors": ("IllegalMove", "InvalidInput", "OminoError"),
    "core.game": ("Move", "State", "View"),
    "core.outcome": ("Outcome",),
    "core.parts.puzzles": ("Puzzle",),
    "files.records": ("Record",),
    "games": ("from_position", "new_game", "read_record"),
    "lab": ("Simulation", "simulate"),
    "lab.rating": ("Ratings", "ladder"),
}

__all__ = [
    "Batch",
    "Bot",
    "Encoded",
    "Hint",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "OminoError",
    "Outcome",
    "Puzzle",
    "Ratings",
    "Record",
    "Review",
    "ReviewedMove",
    "Simulation",
    "State",
    "View",
    "analyse",
    "batch",
    "bot",
    "encode",
    "from_position",
    "hint",
    "ladder",
    "new_game",
    "perft",
    "playouts",
    "puzzles",
    "read_record",
    "review",
    "sample",
    "simulate",
]

if _TYPE_CHECKING:
    from omino.adapters.batches import Batch, Encoded, batch, encode
    from omino.bots import Bot, bot
    from omino.bots.search import analyse, perft, playouts, sample
    from omino.coach.hints import Hint, hint
    from omino.coach.puzzles import puzzles
    from omino.coach.reviews import Review, ReviewedMove, review
    from omino.core.errors import IllegalMove, InvalidInput, OminoError
    from omino.core.game import Move, State, View
    from omino.core.outcome import Outcome
    from omino.core.parts.puzzles import Puzzle
    from omino.files.records import Record
    from omino.games import from_position, new_game, read_record
    from omino.lab import Simulation, simulate
    from omino.lab.rating import Ratings, ladder
else:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(_import_module(f"omino.{home}"), name)
                return globals()[name]
        if name in ("gymnasium", "pettingzoo", "openspiel"):
            return _import_module(f"omino.{name}")
        raise AttributeError(f"module 'omino' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
