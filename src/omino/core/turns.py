"""The checks that come before any game's own rules."""

from __future__ import annotations

from numbers import Integral

from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import View
from omino.text.messages import quote, say

LONGEST_MOVE = 200


def move_text(move: object) -> str:
    """A move's notation in upper case, with single spaces, ready to be parsed."""
    if not isinstance(move, str) or len(move) > LONGEST_MOVE:
        raise IllegalMove(say("unreadable", given=quote(move)))
    return " ".join(move.upper().split())


def mover(view: View) -> int:
    """The view's seat, if it is that seat's move."""
    to_move = view.to_move
    if to_move is None:
        raise IllegalMove(say("game_over"))
    if view.seat != to_move:
        raise IllegalMove(say("not_your_turn", seat=to_move))
    return to_move


def check_seat(seat: object, players: int) -> int | None:
    """A seat as a plain number, or None for a spectator."""
    if seat is None:
        return None
    if (
        isinstance(seat, bool)
        or not isinstance(seat, int | Integral)
        or not 0 <= int(seat) < players
    ):
        raise InvalidInput(say("bad_seat", given=quote(seat), last=players - 1))
    return int(seat)
