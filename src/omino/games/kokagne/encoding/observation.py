"""A seat's view as numbers, with nothing lost."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence

from omino.core.parts.encoding import Piece
from omino.games.kokagne.encoding.actions import is_upright
from omino.games.kokagne.rules.tile import COLOURS, Tile, shape_of
from omino.games.kokagne.rules.turn import HAND_SIZE, PHASES
from omino.games.kokagne.rules.view import View


class Observer:
    def __init__(self, tiles: Sequence[Tile], players: int) -> None:
        count, (length, width) = len(tiles), shape_of(tiles[0])
        self._count, self._cells = count, length * width
        self._names = sorted(set(tiles))
        self._colours = [colour for colour in COLOURS if colour in "".join(self._names)]
        face = (self._cells, len(self._colours))
        self.pieces = (
            Piece("table", (count, *face)),
            Piece("corners", (count, 2), -count * length, count * length),
            Piece("upright", (count,)),
            Piece("hand", (HAND_SIZE, *face)),
            Piece("unseen", (len(self._names),), 0, count),
            Piece("hand_sizes", (players,), 0, HAND_SIZE),
            Piece("reserve_sizes", (players,), 0, count),
            Piece("seat", (players,)),
            Piece("turn", (players,)),
            Piece("phase", (len(PHASES),)),
            Piece("gifts", (1,), 0, 12 * self._cells),
            Piece("passes", (1,), 0, players),
        )

    def observe(self, view: View) -> array[float]:
        laid, seats, unseen = view.table.placements, range(view.players), Counter(view.unseen)
        return (
            self._faces([placement.tile for placement in laid], self._count)
            + _padded((at for tile in laid for at in (tile.x, tile.y)), 2 * self._count)
            + _padded((is_upright(placement.tile) for placement in laid), self._count)
            + self._faces(view.hand or (), HAND_SIZE)
            + array("f", [unseen[name] for name in self._names])
            + array("f", view.hand_sizes + view.reserve_sizes)
            + array("f", [seat == marked for marked in (view.seat, view.turn) for seat in seats])
            + array("f", [phase == view.phase for phase in PHASES])
            + array("f", [view.gifts, view.passes])
        )

    def _faces(self, tiles: Sequence[Tile], capacity: int) -> array[float]:
        colours = self._colours
        faces = _padded((), capacity * self._cells * len(colours))
        for cell, colour in enumerate("".join(tiles).replace("/", "")):
            faces[cell * len(colours) + colours.index(colour)] = 1
        return faces


def _padded(numbers: Iterable[float], size: int) -> array[float]:
    given = array("f", numbers)
    return given + array("f", [0]) * (size - len(given))
