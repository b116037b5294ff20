"""A set of tiles in SVG, with the colours and the symbols of the kit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from omino.core.parts.pictures import Picture, Pictures
from omino.games.kokagne.kit.art import PAINTS, SYMBOLS
from omino.games.kokagne.rules.moves import Placement
from omino.games.kokagne.rules.tile import Tile, shape_of


def _picture(tile: Tile, copies: int) -> Picture:
    width, height = shape_of(tile)
    faces = (
        f'<g transform="translate({x + 0.5} {y + 0.5})">'
        f'<rect x="-.44" y="-.44" width=".88" height=".88" rx=".14" fill="{PAINTS[colour][0]}"/>'
        f'<path d="{SYMBOLS[colour]}" fill="{PAINTS[colour][1]}"/></g>'
        for (x, y), colour in Placement(tile, 0, 0).cells().items()
    )
    body = f'<rect width="{width}" height="{height}" rx=".18" fill="#ddd3bd"/>'
    return Picture(tile, copies, width, height, body + "".join(faces))


def _pictures(options: Mapping[str, Any]) -> list[Picture]:
    return [_picture(tile, copies) for tile, copies in Counter(options["tiles"]).items()]


PICTURES: Pictures = _pictures
