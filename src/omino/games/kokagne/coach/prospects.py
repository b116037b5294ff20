"""What tiles would earn on a table: those of the hand, and those that the seat has not seen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import NamedTuple

from omino.games.kokagne.engine.kernel import Kernel
from omino.games.kokagne.rules.moves import Placement, cell_name
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.runs import scoring_runs
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import Tile, name_of
from omino.games.kokagne.rules.turn import HAND_SIZE, SEATS
from omino.games.kokagne.rules.view import View

#: The catalogue has words up to “9 gifts or more”.
GREATEST_HAUL = 9


class Prospect(NamedTuple):
    """A tile's richest placement."""

    gifts: int
    placement: Placement


def prospects(table: Table, tiles: Iterable[Tile], options: Options) -> Mapping[Tile, Prospect]:
    """A tile that fits nowhere has none."""
    names = sorted(set(tiles))
    found: dict[Tile, Prospect] = {}
    for first in range(0, len(names), HAND_SIZE):
        hand = tuple(names[first : first + HAND_SIZE])
        hands, reserves = (hand,) * SEATS[0], ((),) * SEATS[0]
        trial = State(
            table=table,
            turn=0,
            phase="place",
            gifts=0,
            passes=0,
            options=options,
            hands=hands,
            reserves=reserves,
        )
        for move, gifts, _ in Kernel(trial).moves():
            if isinstance(move, Placement):
                name = name_of(move.tile)
                if name not in found or gifts > found[name].gifts:
                    found[name] = Prospect(gifts, move)
    return found


def richest(table: Table, tiles: Iterable[Tile], options: Options) -> Prospect | None:
    return max(
        prospects(table, tiles, options).values(), key=lambda found: found.gifts, default=None
    )


def run_marks(table: Table, placement: Placement, options: Options) -> tuple[str, ...]:
    cells = (cell_name(cell) for run in scoring_runs(table, placement, options) for cell in run)
    return tuple(dict.fromkeys(cells))


def hand_mark(tile: Tile) -> str:
    return f"hand:{name_of(tile)}"


class Opening:
    """What a table offers to the next player, whose hand may be any of the unseen tiles."""

    def __init__(self, view: View, table: Table) -> None:
        found = self._found = prospects(table, view.unseen, view.options)
        self._table, self._options, self._unseen = table, view.options, len(view.unseen)
        self._held = view.hand_sizes[(view.turn + 1) % view.players]
        self._prospects: Sequence[Prospect] = [found[tile] for tile in view.unseen if tile in found]
        self.most = max((prospect.gifts for prospect in self._prospects), default=0)

    def tiles(self, gifts: int) -> int:
        """How many unseen tiles would earn at least so much."""
        return sum(prospect.gifts >= gifts for prospect in self._prospects)

    def risk(self, gifts: int) -> float:
        """The chance that he holds one of those."""
        return 1 - comb(self._unseen - self.tiles(gifts), self._held) / comb(
            self._unseen, self._held
        )

    def marks(self, gifts: int, other: Opening) -> tuple[str, ...]:
        """The richest place of a tile that would earn so much here, and not on the other table."""
        gained = (found for tile, found in self._found.items() if other._worth(tile) < gifts)
        top = max(gained, key=lambda prospect: prospect.gifts)
        return run_marks(self._table, top.placement, self._options)

    def _worth(self, tile: Tile) -> int:
        return self._found[tile].gifts if tile in self._found else 0

    def beyond(self, other: Opening) -> tuple[float, int] | None:
        """The gifts that he may expect here beyond the other's, and the haul most to blame."""
        hauls = range(1, min(max(self.most, other.most), GREATEST_HAUL) + 1)
        gaps = {gifts: self.risk(gifts) - other.risk(gifts) for gifts in hauls}
        excess = sum(gaps.values())
        return (excess, max(gaps, key=gaps.__getitem__)) if excess > 0 else None
