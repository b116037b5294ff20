"""Kuixomino in numbers. docs/encoding.md gives the numbering, which is a promise."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from omino.core.parts.encoding import Encoding, Piece
from omino.games.kuixomino.encoding.stepper import ACTIONS, KuixominoStepper
from omino.games.kuixomino.rules.board import BLANK, DOUBLE_SIX, PAWNS, SIDE, Domino, low_first
from omino.games.kuixomino.rules.deal import ON_BOARD, can_be_crossed
from omino.games.kuixomino.rules.options import Options
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.view import View

VALUES = 7
FULL_PROGRESS = SIDE * PAWNS
#: A turn gains three lines at most, and a chain of duels has two retreats for each line lost.
MOVES_A_TURN = 8


class Scheme:
    actions = ACTIONS
    draws = tuple(f"{left}{right}" for left in range(VALUES) for right in range(VALUES))

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        self._options = Options.among(options)
        self._blanks_removed: int = options["blanks_removed"]
        patience = self._options.stall_turns
        self.most_moves = 2 * PAWNS + MOVES_A_TURN * patience * (2 * FULL_PROGRESS + 1)
        self.pieces = (
            Piece("values", (VALUES, SIDE, SIDE)),
            Piece("pawns", (2, SIDE, SIDE)),
            Piece("locked", (SIDE, SIDE)),
            Piece("retreating", (SIDE, SIDE)),
            Piece("reserve", (VALUES, VALUES)),
            Piece("seat", (2,)),
            Piece("turn", (2,)),
            Piece("phase", (4,)),
            Piece("exits_needed", (2,), 0, PAWNS),
            Piece("best", (2,), 0, FULL_PROGRESS),
            Piece("quiet", (1,)),
            *([Piece("shifted", (2,))] if self._options.single_shifts else []),
        )

    @staticmethod
    def options_of(view: View) -> dict[str, Any]:
        return {**view.state.options.named(), "blanks_removed": 0}

    def next_draws(self, drawn: Sequence[int]) -> list[tuple[int, float]]:
        removed, laid = self._sort_out(drawn)
        left = _without(removed + laid)
        if len(removed) < self._blanks_removed:
            blanks = [high for low, high in left if low == BLANK]
            return [(high, 1 / len(blanks)) for high in blanks]
        if len(laid) == ON_BOARD:
            return []
        ways = [{VALUES * low + high, VALUES * high + low} for low, high in left]
        return sorted((draw, 1 / len(left) / len(both)) for both in ways for draw in both)

    def dealt(self, drawn: Sequence[int]) -> State:
        removed, laid = self._sort_out(drawn)
        return State(self._options, sum(laid, ()), _without(removed + laid))

    def stepper(self, state: State) -> KuixominoStepper:
        return KuixominoStepper(state, self._blanks_removed)

    def misfit(self, state: State) -> str | None:
        own, given = self._options.named(), state.options.named()
        return next((name for name in own if own[name] != given[name]), None)

    def secret(self, view: View) -> str:
        return ""

    def redeal(self, views: Sequence[View], told: Sequence[str], rng: Random) -> None:
        return None

    def _sort_out(self, drawn: Sequence[int]) -> tuple[list[Domino], list[Domino]]:
        """The removed blanks, and the board so far. One that cannot be crossed is dealt again."""
        dominoes = [divmod(draw, VALUES) for draw in drawn]
        removed, laid = dominoes[: self._blanks_removed], dominoes[self._blanks_removed :]
        while len(laid) >= ON_BOARD and not can_be_crossed(sum(laid[:ON_BOARD], ())):
            laid = laid[ON_BOARD:]
        return removed, laid


def _without(dominoes: list[Domino]) -> tuple[Domino, ...]:
    gone = set(map(low_first, dominoes))
    return tuple(domino for domino in DOUBLE_SIX if domino not in gone)


ENCODING: Encoding = Scheme
