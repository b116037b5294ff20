"""Dealing a new board."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from random import Random
from typing import Any

from omino.games.kuixomino.rules.board import BLANK, DOUBLE_SIX, SIDE, Board, can_step, line_squares
from omino.games.kuixomino.rules.options import Options
from omino.games.kuixomino.rules.state import State

ON_BOARD = SIDE * SIDE // 2


def deal(options: Mapping[str, Any], rng: Random) -> State:
    removed = rng.sample([d for d in DOUBLE_SIX if BLANK in d], options["blanks_removed"])
    dominoes = [domino for domino in DOUBLE_SIX if domino not in removed]
    while True:
        rng.shuffle(dominoes)
        board = tuple(value for domino in dominoes[:ON_BOARD] for value in rng.sample(domino, 2))
        if can_be_crossed(board):
            return State(Options.among(options), board, tuple(sorted(dominoes[ON_BOARD:])))


def can_be_crossed(board: Board) -> bool:
    """Whether each two neighbouring lines hold values, in any columns, to step between."""
    return all(
        any(can_step(board[here], board[there]) for here in near for there in far)
        for near, far in pairwise(map(line_squares, range(SIDE)))
    )
