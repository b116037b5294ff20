"""The action numbers and observations of docs/encoding.md, worked out on the readable rules."""

from collections import Counter
from itertools import product

from omino.games.kokagne.rules.moves import Gift, Placement
from omino.games.kokagne.rules.table import SIDES
from omino.games.kokagne.rules.tile import COLOURS, name_of, rotations, shape_of
from omino.games.kokagne.rules.turn import PHASES


def legal_actions(view):
    """The move of each."""
    laid, numbered = view.table.placements, {}
    anchors = {
        (x + dx, y + dy): order
        for order in reversed(range(len(laid)))
        for x, y in laid[order].cells()
        for dx, dy in SIDES
    }
    slots = {shape: _slots(shape) for shape in {shape_of(it.tile) for it in laid}}
    for move in view.legal_moves():
        if isinstance(move, Placement):
            place = _is_upright(move.tile)
            if laid:
                order = min(anchors.get(cell, len(laid)) for cell in move.cells())
                anchor, beside = laid[order], slots[shape_of(laid[order].tile)]
                slot = beside.index((place, move.y - anchor.y, move.x - anchor.x))
                place = order * len(beside) + slot
            ways = [way for way in rotations(move.tile) if len(way) == len(move.tile)]
            tile = place * 5 + view.hand.index(name_of(move.tile))
            numbered[1 + 6 * view.players + tile * 2 + ways.index(move.tile)] = move
        elif isinstance(move, Gift):
            source = view.hand.index(move.tile) if move.tile else 5
            numbered[1 + source * view.players + move.receiver] = move
        else:
            numbered[0] = move
    return numbered


def observation(view):
    laid, seats, unseen = view.table.placements, range(view.players), Counter(view.unseen)
    tiles = [*(name_of(it.tile) for it in laid), *view.hand, *view.unseen]
    colours = [colour for colour in COLOURS if colour in "".join(tiles)]
    face = len(tiles[0].replace("/", "")) * len(colours)

    def faces(shown, room):
        cells = "".join(shown).replace("/", "")
        return _padded([cell == colour for cell in cells for colour in colours], room * face)

    return [
        *faces([it.tile for it in laid], len(tiles)),
        *_padded([at for it in laid for at in (it.x, it.y)], 2 * len(tiles)),
        *_padded([_is_upright(it.tile) for it in laid], len(tiles)),
        *faces(view.hand, 5),
        *(unseen[name] for name in sorted(set(tiles))),
        *view.hand_sizes,
        *view.reserve_sizes,
        *(seat == marked for marked in (view.seat, view.turn) for seat in seats),
        *(phase == view.phase for phase in PHASES),
        view.gifts,
        view.passes,
    ]


def _padded(numbers, size):
    return numbers + [0] * (size - len(numbers))


def _is_upright(tile):
    width, height = shape_of(tile)
    return height > width


def _slots(anchor):
    long, short = max(anchor), min(anchor)
    return [
        (upright, y, x)
        for upright, (width, height) in enumerate([(long, short), (short, long)])
        for y, x in product(range(-height, anchor[1] + 1), range(-width, anchor[0] + 1))
        if (x in (-width, anchor[0])) != (y in (-height, anchor[1]))
    ]
