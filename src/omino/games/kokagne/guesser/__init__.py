"""Turns a view from outside into a state, by guessing where the hidden tiles are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from omino.core import fields
from omino.core.errors import InvalidInput
from omino.core.parts.real_table import Guess, Guesser
from omino.games.kokagne.rules.deal import sample
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.position import (
    BOOKKEEPING,
    from_position,
    read_pile,
    read_placements,
)
from omino.games.kokagne.rules.tile import MOST_TILES, Tile, name_of, shape_of
from omino.games.kokagne.rules.turn import HAND_SIZE, SEATS
from omino.text.messages import Message
from omino.text.scopes import kokagne_guesser as say


class KokagneGuesser:
    def guess(self, view: Mapping[str, Any], options: Mapping[str, Any]) -> Guess:
        """Without ``unseen``, the hidden tiles are those of the set that the view does not show."""
        optional = ("options", "seat", "hand", "unseen", *BOOKKEEPING)
        fields.check_keys(view, ("table", "hand_sizes", "reserve_sizes"), optional)
        in_hands = _sizes(view["hand_sizes"], "hand_sizes", SEATS, HAND_SIZE)
        players = len(in_hands)
        in_reserves = _sizes(view["reserve_sizes"], "reserve_sizes", [players], MOST_TILES)
        seat, hand = _own_hand(view, in_hands)
        seen = [*(name_of(laid.tile) for laid in read_placements(view["table"])), *hand]
        hidden = sum(in_hands) + sum(in_reserves) - len(hand)
        if len(seen) + hidden > MOST_TILES:
            raise InvalidInput(say("bad_view.too_many", count=len(seen) + hidden, most=MOST_TILES))
        notes: tuple[Message, ...] = ()
        if "unseen" in view:
            unseen = list(read_pile(view["unseen"], "unseen"))
        else:
            unseen, notes = _left_in(options["tiles"], seen, hidden)
        if len(unseen) < hidden:
            raise InvalidInput(say("bad_view.too_few_unseen", hidden=hidden, count=len(unseen)))

        # Any order will do for the rules to judge the position; `sample` then shuffles it.
        tiles = iter(unseen)
        hands = [
            hand if holder == seat else [next(tiles) for _ in range(size)]
            for holder, size in enumerate(in_hands)
        ]
        reserves = [[next(tiles) for _ in range(size)] for size in in_reserves]
        public = public_part(view, options)
        state = from_position({**public, "hands": hands, "reserves": reserves, "aside": [*tiles]})
        return Guess(sample(state.view(seat), Random(0)), notes)


def public_part(view: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """What a view has in common with its position. Without options, it takes those of the deal."""
    shared = {key: view[key] for key in ("options", "table", *BOOKKEEPING) if key in view}
    return {"options": Options.among(options).to_dict(), **shared}


def _sizes(given: object, field: str, seats: Sequence[int], most: int) -> list[int]:
    sizes = fields.items(given, field, seats[0], seats[-1])
    return [fields.whole(size, field, 0, most) for size in sizes]


def _own_hand(view: Mapping[str, Any], sizes: Sequence[int]) -> tuple[int | None, list[Tile]]:
    if view.get("seat") is None:
        if view.get("hand") is not None:
            raise InvalidInput(say("bad_view.no_seat"))
        return None, []
    seat = fields.whole(view["seat"], "seat", 0, len(sizes) - 1)
    hand = list(read_pile(view.get("hand"), "hand", HAND_SIZE))
    if len(hand) != sizes[seat]:
        raise InvalidInput(say("bad_view.hand", seat=seat, size=sizes[seat], count=len(hand)))
    return seat, hand


def _left_in(
    tile_set: Sequence[Tile], seen: Sequence[Tile], hidden: int
) -> tuple[list[Tile], tuple[Message, ...]]:
    """A real box may differ from every set that we know, and then its counts are believed."""
    if seen and shape_of(seen[0]) != shape_of(tile_set[0]):
        return _made_up(seen, hidden), (say("other_shape"),)
    left = sorted((Counter(tile_set) - Counter(seen)).elements())
    strangers = (Counter(seen) - Counter(tile_set)).total()
    if not strangers:
        if hidden > len(left):
            raise InvalidInput(say("bad_view.counts", count=len(seen) + hidden, most=len(tile_set)))
        return left, ()
    left += _made_up(seen, hidden - len(left))
    return left[: MOST_TILES - len(seen)], (say("strangers", count=strangers),)


def _made_up(seen: Sequence[Tile], count: int) -> list[Tile]:
    """Tiles with the patterns of those in sight, and their colours changed round."""
    rng, models = Random(0), sorted(seen)
    colours = "".join(sorted(set("".join(seen)) - {"/"}))
    changes = (
        str.maketrans(colours, "".join(rng.sample(colours, len(colours)))) for _ in range(count)
    )
    return [name_of(rng.choice(models).translate(change)) for change in changes]


GUESSER: Guesser = KokagneGuesser()
