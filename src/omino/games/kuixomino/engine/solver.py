"""The exact solver: who wins in how many turns, and by which moves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from omino.core import arguments
from omino.core.engine import Budget
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.proof import LONGEST_PROOF, Proof
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.state import State

UNLIMITED = Budget()


@dataclass(frozen=True, slots=True)
class Solution:
    """What the solver found, and the nodes that it took.

    ``verdict`` is ``win`` if the seat to move wins in ``turns`` and no fewer, by any of ``moves``
    and no other; ``no_win`` if it cannot force a win within the turns allowed; and
    ``out_of_budget`` if the budget ran out before either was proved.
    """

    verdict: Literal["win", "no_win", "out_of_budget"]
    turns: int | None
    moves: tuple[Move, ...]
    nodes: int


def wins_in(state: State, turns: int, budget: Budget = UNLIMITED) -> Solution:
    """The fewest turns of the seat to move, up to ``turns``, that win against any defence.

    A turn of its own that is under way counts as one. Placing a pawn is none, and neither is a
    retreat during the opponent's turn. Leading at a stall is a win under the rule ``leader``.
    """
    most = arguments.count(turns, "turns", 0, LONGEST_PROOF)
    under_way = int(state.phase in ("retreat", "swap") and state.turn == state.to_move)
    position = Position.of(state)
    proof = Proof(position, most, budget)
    for allowed in range(under_way, most + 1):
        moves = proof.winning_moves(allowed - under_way)
        if moves is None:
            return Solution("out_of_budget", None, (), proof.nodes)
        if moves:
            written = sorted(map(position.written, moves), key=str)
            return Solution("win", allowed, tuple(written), proof.nodes)
    return Solution("no_win", None, (), proof.nodes)
