"""The moves to which a review leads: the turning points, and each seat's key move."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from omino.core.parts.coach import VERDICTS, Verdict

MOST_TURNING_POINTS = 3
#: A smaller fall cannot be seen on the graph.
LEAST_TURN = 0.02


class Moment(NamedTuple):
    """A judged move, with what it takes to compare it with another.

    ``swing`` is how far the mover's line on the graph falls at a mistake or a blunder, else 0.
    ``loss`` is what the move gave up against the best one, and ``chance`` what it left him.
    """

    ply: int
    seat: int
    verdict: Verdict
    swing: float
    loss: float
    chance: float


def turning_points(moments: Iterable[Moment]) -> tuple[int, ...]:
    """The plies of the greatest swings, in order."""
    turns = sorted((it for it in moments if it.swing >= LEAST_TURN), key=_weight, reverse=True)
    return tuple(sorted(it.ply for it in turns[:MOST_TURNING_POINTS]))


def key_moves(moments: Iterable[Moment], players: int) -> tuple[int | None, ...]:
    """By seat, the ply of its weightiest move, or None if it made no move."""
    weightiest = {it.seat: it.ply for it in sorted(moments, key=_weight)}
    return tuple(map(weightiest.get, range(players)))


def shortlist(moments: list[Moment], players: int) -> list[Moment]:
    """Those that may still be chosen once more moves are judged."""
    chosen = {*turning_points(moments), *key_moves(moments, players)}
    return [it for it in moments if it.ply in chosen]


def _weight(moment: Moment) -> tuple[float, ...]:
    """A turn, else the gravest fault, else where a flawless player stood best. Early wins a tie."""
    turn = moment.swing if moment.swing >= LEAST_TURN else 0
    loss = 0 if moment.verdict == "best" else moment.loss
    return turn, VERDICTS.index(moment.verdict), loss, moment.chance, -moment.ply
