"""Kokagne in numbers. docs/encoding.md gives the numbering, which is a promise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from omino.core.parts.encoding import Encoding
from omino.games.kokagne.encoding.redeal import redeal
from omino.games.kokagne.encoding.stepper import MOST_GIFTS_A_CELL, KokagneStepper, Numbering
from omino.games.kokagne.rules.deal import share_out
from omino.games.kokagne.rules.moves import Move
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.tile import Tile, name_of, shape_of
from omino.games.kokagne.rules.view import View


class Scheme:
    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        tiles: Sequence[Tile] = options["tiles"]
        self._players, self._options = players, Options.among(options)
        self._dealt = len(tiles) - len(tiles) % players
        self.draws = sorted(set(tiles))
        self._copies = Counter(map(self.draws.index, tiles))
        self._numbering = Numbering(tiles, players)
        self.actions, self.pieces = self._numbering.actions, self._numbering.pieces
        self.most_moves = 1 + len(tiles) * (players + MOST_GIFTS_A_CELL * len(tiles[0]))

    @staticmethod
    def options_of(view: View) -> dict[str, Any]:
        laid = (name_of(placement.tile) for placement in view.table.placements)
        tiles = tuple(sorted((*laid, *(view.hand or ()), *view.unseen)))
        return {**view.options.named(), "tiles": tiles}

    def next_draws(self, drawn: Sequence[int]) -> list[tuple[int, float]]:
        if len(drawn) == self._dealt:
            return []
        left = self._copies - Counter(drawn)
        total = left.total()
        return sorted((draw, copies / total) for draw, copies in left.items())

    def dealt(self, drawn: Sequence[int]) -> State:
        aside = (self._copies - Counter(drawn)).elements()
        tiles = [self.draws[draw] for draw in (*drawn, *aside)]
        return share_out(tiles, self._players, self._options)

    def stepper(self, state: State) -> KokagneStepper:
        return KokagneStepper(state, self._numbering)

    def misfit(self, state: State) -> str | None:
        if state.options != self._options:
            return "options"
        laid, unseen, capacity = (
            state.table.placements,
            state.view(None).unseen,
            self._copies.total(),
        )
        names = [name_of(placement.tile) for placement in laid] + [*unseen]
        if len(names) > capacity or not set(names) <= set(self.draws):
            return "tiles"
        length, width = shape_of(names[0])
        farthest = max((abs(at) for tile in laid for at in (tile.x, tile.y)), default=0)
        if (
            farthest + len(unseen) * length > capacity * length
        ):  # Each may reach one length farther.
            return "table"
        return "gifts" if state.gifts > MOST_GIFTS_A_CELL * length * width else None

    def secret(self, view: View) -> str:
        return " ".join(view.hand or ())

    def redeal(
        self, views: Sequence[View], told: Sequence[str], rng: Random
    ) -> tuple[list[int], list[Move]]:
        tiles, moves = redeal(views, told, rng)
        return [self.draws.index(tile) for tile in tiles], moves


ENCODING: Encoding = Scheme
