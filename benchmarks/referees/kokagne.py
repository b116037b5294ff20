"""Checks the reason that the Kokagne coach gives for an error, with no kernel."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from omino.games.kokagne.rules.moves import Gift, Move, Placement
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.runs import gifts_earned, runs_made_by
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import Tile, name_of
from omino.text.messages import Message


def tells_apart(state: State, played: Move, best: Move, told: Message) -> bool:
    """Whether the best move does or prevents what the reason says, and the played move does not."""
    check = _of_placements if isinstance(played, Placement) else _of_gifts
    return check(state, played, best, told)


@lru_cache(maxsize=256)
def earnings(table: Table, tile: Tile, options: Options) -> int:
    """The most that a tile earns there."""
    return max(
        (gifts_earned(table, move, options) for move in table.placements_for([tile])), default=0
    )


def _of_placements(state: State, played: Placement, best: Placement, told: Message) -> bool:
    table, seat, count = state.table, state.to_move, told.values.get("count")
    earned, offered = (gifts_earned(table, move, state.options) for move in (played, best))

    def left_open(move: Placement) -> int:
        least, laid = int(told.values["gifts"].rpartition(".")[2]), table.lay(move)
        return sum(earnings(laid, tile, state.options) >= least for tile in state.view(seat).unseen)

    def kept(move: Placement) -> int:
        hand = Counter(state.hands[seat]) - Counter([name_of(move.tile)])
        return max((earnings(table.lay(move), tile, state.options) for tile in hand), default=0)

    def overshoots(move: Placement) -> bool:
        return told.values["length"] in map(len, runs_made_by(table, move, state.options))

    return {
        "missed.out": lambda: earned + 1 < state.tiles_left[seat] <= offered + 1,
        "fewer": lambda: count == earned < offered == told.cause.values["count"],
        "overshoots": lambda: overshoots(played) and not overshoots(best) and offered > earned,
        "opening": lambda: (
            count == left_open(played) > left_open(best) == told.cause.values["count"]
        ),
        "missed.sequel": lambda: count == kept(best) > kept(played),
    }[told.key.partition(".")[2]]()


def _of_gifts(state: State, played: Move, best: Move, told: Message) -> bool:
    seat, left, values = state.to_move, state.tiles_left, told.values

    def worth(gift: Move) -> int:
        tile = gift.tile if isinstance(gift, Gift) else None
        return earnings(state.table, tile, state.options) if tile else 0

    def is_drawn(gift: Move) -> bool:
        return len(state.play(gift).hands[values["seat"]]) > len(state.hands[values["seat"]])

    def slows_another() -> bool:
        return values["seat"] == best.receiver != played.receiver == values["other"]

    def wait(gift: Gift) -> int:
        return (gift.receiver - seat) % state.players

    def declines() -> bool:
        return isinstance(best, Gift) and not isinstance(played, Gift)

    return {
        "declines": declines,
        "missed.giving_out": lambda: declines() and state.gifts >= left[seat],
        "wrong_rival": lambda: slows_another() and left[best.receiver] < left[played.receiver],
        "sooner": lambda: slows_another() and wait(best) < wait(played),
        "arms": lambda: is_drawn(played) and values["count"] == worth(played) > worth(best),
        "squanders": lambda: values["count"] == worth(played) > worth(best),
        "blind": lambda: is_drawn(played) and not played.tile and bool(best.tile),
        "keeps_poor": lambda: (
            values["count"] == worth(best) and (not played.tile or worth(played) > worth(best))
        ),
    }[told.key.partition(".")[2]]()
