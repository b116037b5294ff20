"""Kokagne 357 behind the ``Game`` protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from omino.core.engine import Engine
from omino.core.options import Setting
from omino.games.kokagne.greedy import greedy
from omino.games.kokagne.options import OPTIONS
from omino.games.kokagne.rules.deal import deal, sample
from omino.games.kokagne.rules.moves import conceal
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.position import from_position
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.turn import SEATS
from omino.games.kokagne.rules.view import View

if TYPE_CHECKING:
    from rich.console import RenderableType


class Kokagne:
    name = State.game
    package = __name__.rpartition(".")[0]
    seats = SEATS
    options = OPTIONS
    presets: ClassVar[Mapping[str, Mapping[str, Setting]]] = {}
    has_secrets = True

    from_position = staticmethod(from_position)
    sample = staticmethod(sample)
    conceal = staticmethod(conceal)
    greedy = staticmethod(greedy)

    @property
    def engine(self) -> Engine:
        from omino.games.kokagne.engine import ENGINE

        return ENGINE

    def deal(self, players: int, options: Mapping[str, Any], rng: Random) -> State:
        return deal(options["tiles"], players, Options.among(options), rng)

    def check_unattended(self, state: State) -> None:
        """Every game ends: each turn lays a tile, or brings a blocked game nearer."""

    def draw(self, view: View, language: str, names: Sequence[str]) -> RenderableType:
        from omino.games.kokagne.terminal import draw

        return draw(view, language, names)
