"""Keeps the books of a game on a real table, where most tiles are known only once they are laid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from omino.core import fields
from omino.core.effects import Effect
from omino.core.errors import InvalidInput
from omino.core.parts.real_table import Followed, Follower
from omino.games.kokagne.guesser import GUESSER, public_part
from omino.games.kokagne.rules.moves import Gift, Move, Placement, conceal, read_move
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.position import (
    BOOKKEEPING,
    from_position,
    read_pile,
    read_placements,
)
from omino.games.kokagne.rules.state import Pile, State
from omino.games.kokagne.rules.tile import MOST_TILES, Tile, name_of
from omino.games.kokagne.rules.tile_sets import check_shape
from omino.games.kokagne.rules.turn import HAND_SIZE, SEATS
from omino.text.messages import Message
from omino.text.scopes import kokagne_guesser as say

#: Stands for each tile that has not been seen. It fits nowhere, so whoever holds it may pass.
UNKNOWN = "?"

Count = int | None


class KokagneFollower:
    def follow(
        self, entered: Mapping[str, Any], options: Mapping[str, Any], move: str | None
    ) -> Followed:
        """``hand`` may list only some of the seat's tiles, and a size may be null."""
        state, seat, notes = _read(entered, options)
        effects: tuple[Effect, ...] = ()
        if move is not None:
            state, told = _prepared(state, move)
            effects, state = state.view(state.turn).effects(told), state.play(told)
        view = state.view(seat).to_dict()
        del view["unseen"]
        view["hand"] = [tile for tile in view["hand"] or () if tile != UNKNOWN]
        followed = Followed(view, effects, _choices(state), state.outcome, None, notes)
        if seat is not None and UNKNOWN in state.hands[seat]:
            return followed
        try:
            guess = GUESSER.guess({**view, "hand": None} if seat is None else view, options)
        except InvalidInput as error:  # Counts that fit no set must not stop a real game.
            return replace(followed, notes=(error.message,))
        return replace(followed, state=guess.state, notes=notes + guess.notes)


def _read(
    entered: Mapping[str, Any], options: Mapping[str, Any]
) -> tuple[State, int | None, tuple[Message, ...]]:
    tile_set: Sequence[Tile] = options["tiles"]
    optional = ("options", "seat", "hand", *BOOKKEEPING)
    fields.check_keys(entered, ("table", "hand_sizes", "reserve_sizes"), optional)
    in_hands = _counts(entered["hand_sizes"], "hand_sizes", SEATS, HAND_SIZE)
    in_reserves = _counts(entered["reserve_sizes"], "reserve_sizes", [len(in_hands)], MOST_TILES)
    laid = [name_of(placement.tile) for placement in read_placements(entered["table"])]
    seat = entered.get("seat")
    hand: Pile = ()
    if seat is not None:
        seat = fields.whole(seat, "seat", 0, len(in_hands) - 1)
        hand = read_pile(entered.get("hand") or (), "hand", HAND_SIZE)
        if (size := in_hands[seat]) is not None and size < len(hand):
            raise InvalidInput(say("bad_view.hand", seat=seat, size=size, count=len(hand)))
    sizes = _completed(in_hands, in_reserves, len(tile_set) - len(laid))

    # The rules judge the position with some real tile in the place of each unknown one.
    model = (*laid, *hand, *tile_set)[0]
    known = [hand if holder == seat else () for holder in range(len(sizes))]
    hands = [
        own + (model,) * (size - len(own)) for own, (size, _) in zip(known, sizes, strict=True)
    ]
    public = public_part(entered, options)
    may_open = not laid and Options.read(public["options"]).opening_gift
    if public.get("phase") == "opening_gift" and not may_open:
        public["phase"] = "place"
    state = from_position({**public, "hands": hands, "reserves": [[model] * n for _, n in sizes]})
    state = replace(
        state,
        hands=tuple(map(_padded, known, state.hands)),
        reserves=tuple(_padded((), reserve) for reserve in state.reserves),
    )
    return state, seat, (say("counts_assumed"),) if laid and None in in_reserves else ()


def _counts(given: object, field: str, seats: Sequence[int], most: int) -> list[Count]:
    counts = fields.items(given, field, seats[0], seats[-1])
    return [None if count is None else fields.whole(count, field, 0, most) for count in counts]


def _completed(hands: list[Count], reserves: list[Count], tiles: int) -> list[tuple[int, int]]:
    """Players whose reserves were not counted share the remaining tiles equally, as in a deal."""
    pairs = [(HAND_SIZE if h is None else h, r) for h, r in zip(hands, reserves, strict=True)]
    tiles -= sum(hand + reserve for hand, reserve in pairs if reserve is not None)
    share = max(tiles // (reserves.count(None) or 1), 1)
    sizes = []
    for counted, (hand, reserve) in zip(hands, pairs, strict=True):
        if reserve is not None:
            sizes.append((hand, reserve))
        elif counted is None and share < HAND_SIZE:
            sizes.append((share, 0))
        else:
            sizes.append((hand, max(share - hand, 0) if hand == HAND_SIZE else 0))
    return sizes


def _padded(known: Pile, pile: Pile) -> Pile:
    return tuple(sorted(known + (UNKNOWN,) * (len(pile) - len(known))))


def _prepared(state: State, text: str) -> tuple[State, Move]:
    """The move as the rules take it, and the state in which its tile has become known."""
    source, _, receiver = text.partition(":")
    move = read_move(f"reserve:{receiver}" if source == "hand" else text)
    if isinstance(move, Gift) and source == "hand":
        return state, Gift(UNKNOWN, move.receiver)
    if not isinstance(move, Placement):
        return state, move
    name, hand = name_of(move.tile), list(state.hands[state.turn])
    check_shape([name, *(name_of(laid.tile) for laid in state.table.placements[:1])])
    if name not in hand and UNKNOWN in hand:
        hand[hand.index(UNKNOWN)] = name
    hands = (*state.hands[: state.turn], tuple(hand), *state.hands[state.turn + 1 :])
    # A real table has no origin, so its first tile makes one.
    placement = move if state.table.placements else Placement(move.tile, 0, 0)
    return replace(state, hands=hands), placement


def _choices(state: State) -> tuple[str, ...]:
    """The legal gifts and the pass. A gift of a tile that nobody has seen is ``hand:SEAT``."""
    return tuple(
        conceal(move) if isinstance(move, Gift) and move.tile == UNKNOWN else str(move)
        for move in state.legal_moves()
        if not isinstance(move, Placement)
    )


FOLLOWER: Follower = KokagneFollower()
