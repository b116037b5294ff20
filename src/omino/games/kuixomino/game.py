"""Kuixomino behind the ``Game`` protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from omino.core.engine import Engine
from omino.core.errors import InvalidInput
from omino.games.kuixomino.greedy import greedy
from omino.games.kuixomino.rules.deal import deal
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.options import OPTIONS, PRESETS
from omino.games.kuixomino.rules.position import from_position
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.view import View
from omino.text.scopes import kuixomino as say

if TYPE_CHECKING:
    from rich.console import RenderableType


class Kuixomino:
    name = State.game
    package = __name__.rpartition(".")[0]
    seats = range(2, 3)
    options = OPTIONS
    presets = PRESETS
    has_secrets = False

    from_position = staticmethod(from_position)
    greedy = staticmethod(greedy)

    @property
    def engine(self) -> Engine:
        from omino.games.kuixomino.engine import ENGINE

        return ENGINE

    def deal(self, players: int, options: Mapping[str, Any], rng: Random) -> State:
        return deal(options, rng)

    def sample(self, view: View, rng: Random) -> State:
        return view.state

    def conceal(self, move: Move) -> str:
        return str(move)

    def check_unattended(self, state: State) -> None:
        if not state.options.stall_turns:
            raise InvalidInput(say("endless"))

    def draw(self, view: View, language: str, names: Sequence[str]) -> RenderableType:
        from omino.games.kuixomino.terminal import draw

        return draw(view, language, names)
