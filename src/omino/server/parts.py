"""The parts of a game that the server offers besides its tables."""

from __future__ import annotations

from typing import Any

from omino import games
from omino.coach.lessons import LESSONS
from omino.core.game import Game
from omino.core.parts import Part
from omino.core.parts.coach import COACH
from omino.core.parts.puzzles import PUZZLES
from omino.core.parts.real_table import DEALER, GUESSER
from omino.paper.kit import KIT

SERVED: tuple[Part[Any], ...] = (COACH, LESSONS, PUZZLES, GUESSER, DEALER, KIT)


def offered_by(game: Game) -> list[Part[Any]]:
    return [part for part in SERVED if part.is_in(game)]


def load_all() -> None:
    """A part works in another process, but its sentences are read in this one.

    Its catalogue is known only once it has been loaded, which is too slow for the event loop.
    """
    for game in games.all_games():
        for part in offered_by(game):
            part.of(game)
