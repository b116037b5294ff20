"""What a game may have besides its rules and its engine: a coach, lessons, a kit to print."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, TypeVar

from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.text.messages import say

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    """A game has the part ``kit`` if its package has a module ``kit``, which then holds ``KIT``."""

    name: str

    def is_in(self, game: Game) -> bool:
        is_package = hasattr(sys.modules[game.package], "__path__")
        return is_package and find_spec(f"{game.package}.{self.name}") is not None

    def of(self, game: Game) -> T:
        """Loaded on first use. Raises ``InvalidInput`` if the game has none."""
        if not self.is_in(game):
            raise InvalidInput(say("no_part", game=f"{game.name}.title", part=self.name))
        part: T = getattr(import_module(f"{game.package}.{self.name}"), self.name.upper())
        return part
