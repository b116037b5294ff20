"""The fixed baseline ``greedy``."""

from __future__ import annotations

from random import Random

from omino.core.ties import best_of
from omino.games.kokagne.rules.moves import PASS, Gift, Move, Placement
from omino.games.kokagne.rules.runs import gifts_earned
from omino.games.kokagne.rules.view import View


def greedy(view: View, rng: Random) -> Move:
    """Earn the most, then give all, from the reserve first, to whoever else has fewest tiles."""
    moves = view.legal_moves()
    if placements := [move for move in moves if isinstance(move, Placement)]:
        return best_of(placements, lambda move: gifts_earned(view.table, move), rng)
    if gifts := [move for move in moves if isinstance(move, Gift)]:
        left = view.tiles_left
        return best_of(gifts, lambda gift: (gift.tile is None, -left[gift.receiver]), rng)
    return PASS
