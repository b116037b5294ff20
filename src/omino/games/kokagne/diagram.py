"""A state with every hand face up, or a view with only its own."""

from __future__ import annotations

import math
from collections.abc import Sequence

from reportlab.graphics.shapes import Shape

from omino.games.kokagne.kit.art import laid
from omino.games.kokagne.rules.moves import Placement
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.tile import Tile, rotations, shape_of
from omino.games.kokagne.rules.turn import HAND_SIZE
from omino.games.kokagne.rules.view import View
from omino.paper.diagram import Diagram, Row
from omino.paper.shapes import GREY, Art, Pen, at, box, group, text
from omino.text.scopes import kokagne as say

IVORY, BACK = Pen("#ddd3bd"), Pen("#9aa79d", GREY, 0.03)
GAP = 0.4
#: With more seats than this, the tiles of a hand lie flat.
MOST_TALL_ROWS = 4


def _diagram(shown: State | View) -> Diagram:
    if isinstance(shown, State):
        view, hands = shown.view(None), dict(enumerate(shown.hands))
    else:
        view, hands = shown, {} if shown.seat is None else {shown.seat: shown.hand or ()}
    known = [*view.unseen, *(view.hand or ()), *(it.tile for it in view.table.placements)]
    way = -1 if view.players <= MOST_TALL_ROWS else 0
    width, height = shape_of(rotations(known[0])[way]) if known else (1, 1)
    rows = []
    for seat, (hand, reserve) in enumerate(zip(view.hand_sizes, view.reserve_sizes, strict=True)):
        tiles = [rotations(tile)[way] for tile in hands[seat]] if seat in hands else [None] * hand
        rows.append(Row(seat, say("diagram.reserve", count=reserve), _hand(tiles, width, height)))
    task = say(f"diagram.{view.phase}", seat=view.turn, count=view.gifts)
    return Diagram(view.game, _table(view), rows, view.to_move, task, view.outcome)


def _table(view: View) -> Art:
    placements = view.table.placements
    xs, ys = zip(*(view.table.cells or [(0, 0)]), strict=True)
    tiles = [_tile(placement, new=placement is placements[-1]) for placement in placements]
    tiles = tiles or [box(0, -1, 1, 1, Pen(None, GREY, 0.03, dash=0.1), 0.18)]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    width, height = right - left + 1, bottom - top + 1
    size = max(width, height, 8) / 32
    step = math.ceil(2.5 * size)
    rulers = [
        *(text(x + 0.5, size - top, str(x), size) for x in range(left, right + 1, step)),
        *(text(left - 1.2 * size, -y - 0.5, str(y), size) for y in range(top, bottom + 1, step)),
    ]
    drawn = at(2.2 * size - left, bottom + 1, *tiles, *rulers)
    return Art(drawn, width + 2.2 * size, height + 1.5 * size)


def _hand(tiles: Sequence[Tile | None], width: int, height: int) -> Art:
    back = box(0, -height, width, height, BACK, 0.18)
    drawn = (
        at(place * (width + GAP), height, _tile(Placement(tile, 0, 0)) if tile else back)
        for place, tile in enumerate(tiles)
    )
    return Art(group(drawn), HAND_SIZE * (width + GAP) - GAP, height)


def _tile(placement: Placement, *, new: bool = False) -> Shape:
    width, height = shape_of(placement.tile)
    body = box(placement.x, -placement.y - height, width, height, IVORY, 0.18)
    return group([body, laid(placement, "full", new=new)])


DIAGRAM = _diagram
