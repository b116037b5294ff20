"""The fixed baseline ``greedy``."""

from __future__ import annotations

from random import Random

from omino.core.ties import best_of
from omino.core.turns import mover
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.turn import advance
from omino.games.kuixomino.rules.view import View


def greedy(view: View, rng: Random) -> Move:
    """A win, else the move that leaves the best lead in progress before any retreat."""
    seat = mover(view)

    def worth(move: Move) -> tuple[bool, int]:
        after, _ = advance(view.state, seat, move)
        outcome, progress = after.outcome, after.scores
        wins = outcome is not None and outcome.winners == (seat,)
        return wins, progress[seat] - progress[1 - seat]

    return best_of(view.legal_moves(), worth, rng)
