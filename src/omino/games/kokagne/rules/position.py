"""A position from outside becomes a valid state here, once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from omino.core import fields
from omino.core.errors import InvalidInput
from omino.games.kokagne.rules.moves import Placement, cell_name, read_placement
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.state import Pile, State
from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import LONGEST_SIDE, MOST_TILES, name_of, read_tile
from omino.games.kokagne.rules.tile_sets import check_shape
from omino.games.kokagne.rules.turn import HAND_SIZE, PHASES, SEATS
from omino.text import messages
from omino.text.scopes import kokagne as say

#: How far from 0,0 the first tile may lie. Each later tile may lie one tile's length farther, so
#: that whatever is played from an accepted position is accepted too.
FARTHEST = 10_000
BOOKKEEPING = ("turn", "phase", "gifts", "passes")


def from_position(position: Mapping[str, Any]) -> State:
    fields.check_keys(position, ("table", "hands", "reserves"), ("options", "aside", *BOOKKEEPING))
    hands = fields.items(position["hands"], "hands", SEATS[0], SEATS[-1])
    players = len(hands)
    reserves = fields.items(position["reserves"], "reserves", players, players)
    gifts = fields.whole(position.get("gifts", 0), "gifts", 0, MOST_TILES)
    state = State(
        table=_table(position["table"]),
        hands=tuple(tuple(sorted(read_pile(hand, "hands"))) for hand in hands),
        reserves=tuple(read_pile(reserve, "reserves") for reserve in reserves),
        aside=tuple(sorted(read_pile(position.get("aside", ()), "aside"))),
        turn=fields.whole(position.get("turn", 0), "turn", 0, players - 1),
        phase=fields.word(position.get("phase", "gift" if gifts else "place"), "phase", PHASES),
        gifts=gifts,
        passes=fields.whole(position.get("passes", 0), "passes", 0, players),
        options=Options.read(position.get("options", {})),
    )
    _check_tiles(state)
    _check_turn(state)
    return state


def read_pile(given: object, field: str, most: int = MOST_TILES) -> Pile:
    """The names of a list of tiles, in its order."""
    names = []
    for item in fields.items(given, field, 0, most):
        tile = read_tile(fields.text(item, field))
        if tile is None:
            raise fields.unreadable(item, field)
        names.append(name_of(tile))
    return tuple(names)


def read_placements(given: object) -> Iterator[Placement]:
    """Notation only: they may yet overlap."""
    for item in fields.items(given, "table", 0, MOST_TILES):
        placement = read_placement(fields.text(item, "table"))
        if placement is None:
            raise fields.unreadable(item, "table")
        yield placement


def _table(given: object) -> Table:
    placements: list[Placement] = []
    covered: set[tuple[int, int]] = set()
    for placement in read_placements(given):
        shown = messages.quote(placement)
        if max(abs(placement.x), abs(placement.y)) > FARTHEST + LONGEST_SIDE * len(placements):
            raise InvalidInput(say("bad_position.too_far", placement=shown, limit=FARTHEST))
        if shared := covered.intersection(placement.cells()):
            marks = map(cell_name, sorted(shared))
            raise InvalidInput(say("bad_position.overlap", marks=marks, placement=shown))
        placements.append(placement)
        covered.update(placement.cells())
    return Table(tuple(placements))


def _check_tiles(state: State) -> None:
    laid = (name_of(placement.tile) for placement in state.table.placements)
    names = list(chain(laid, *state.hands, *state.reserves, state.aside))
    if len(names) > MOST_TILES:
        raise InvalidInput(say("bad_tiles.too_many", most=MOST_TILES))
    if state.tiles_left.count(0) > 1:
        raise InvalidInput(messages.say("bad_position.two_winners"))
    check_shape(names)


def _check_turn(state: State) -> None:
    for seat, hand in enumerate(state.hands):
        if len(hand) > HAND_SIZE:
            raise InvalidInput(say("bad_position.big_hand", seat=seat, count=len(hand)))
        giving = state.phase == "gift" and seat == state.turn
        if not hand and state.reserves[seat] and not giving:
            raise InvalidInput(say("bad_position.empty_hand", seat=seat))
    if state.phase == "opening_gift" and not state.options.opening_gift:
        raise InvalidInput(say("bad_position.no_opening_gift"))
    if state.outcome is None and (state.phase == "gift") != (state.gifts > 0):
        raise InvalidInput(say("bad_position.gifts", phase=state.phase, gifts=state.gifts))
