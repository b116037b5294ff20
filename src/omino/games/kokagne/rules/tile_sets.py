"""Which tiles make a set that can be played."""

from __future__ import annotations

from collections.abc import Sequence

from omino.core.errors import InvalidInput
from omino.core.fields import LONGEST_TEXT
from omino.games.kokagne.rules.tile import (
    COLOURS,
    MOST_TILES,
    SHAPES,
    Tile,
    name_of,
    read_tile,
    shape_of,
)
from omino.games.kokagne.rules.turn import HAND_SIZE, SEATS
from omino.text.messages import quote
from omino.text.scopes import kokagne as say

FEWEST_TILES = HAND_SIZE * SEATS[0]


def tile_set(tiles: Sequence[object]) -> tuple[Tile, ...]:
    """The sorted names of tiles given in any rotation, if they make an allowed set."""
    if len(tiles) > MOST_TILES:
        raise InvalidInput(say("bad_tiles.too_many", most=MOST_TILES))
    names = [_name(tile) for tile in tiles]
    check_shape(names)
    if len(names) < FEWEST_TILES:
        raise InvalidInput(say("bad_tiles.too_few", fewest=FEWEST_TILES, count=len(names)))
    return tuple(sorted(names))


def check_shape(names: Sequence[Tile]) -> None:
    """The tiles share one shape: a bar of 3 to 6 cells, or a block of 2×3 or 2×4."""
    for name in names:
        if len(name) < 3:
            raise InvalidInput(say("bad_tiles.too_small", tile=name, count=len(name)))
        if shape_of(name) == (2, 2):
            raise InvalidInput(say("bad_tiles.square", tile=name))
        if shape_of(name) not in SHAPES:
            raise InvalidInput(say("bad_tiles.shape", tile=name))
        if shape_of(name) != shape_of(names[0]):
            raise InvalidInput(say("bad_tiles.mixed", tile=name, other=names[0]))


def _name(given: object) -> Tile:
    tile = read_tile(given) if isinstance(given, str) and len(given) <= LONGEST_TEXT else None
    if tile is None:
        letters = ", ".join(COLOURS)
        raise InvalidInput(say("bad_tiles.unreadable", given=quote(given), letters=letters))
    return name_of(tile)
