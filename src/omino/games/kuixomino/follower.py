"""Reads from the pawns of a real board how far the turn has come."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from omino.core.effects import Effect
from omino.core.errors import InvalidInput
from omino.core.parts.real_table import Followed, Follower
from omino.games.kuixomino.rules.board import NAMES
from omino.games.kuixomino.rules.duel import loses_duel
from omino.games.kuixomino.rules.position import from_position
from omino.games.kuixomino.rules.state import State


class KuixominoFollower:
    def follow(
        self, entered: Mapping[str, Any], options: Mapping[str, Any], move: str | None
    ) -> Followed:
        """Without ``phase``, missing pawns are still to be placed, and a beaten one to retreat."""
        state = from_position(entered) if "phase" in entered else _as_it_stands(entered)
        effects: tuple[Effect, ...] = ()
        if move is not None:
            effects, state = state.view(state.to_move).effects(move), state.play(move)
        moves = tuple(map(str, state.legal_moves()))
        return Followed(state.position(), effects, moves, state.outcome, state)


def _as_it_stands(entered: Mapping[str, Any]) -> State:
    try:
        state = from_position({**entered, "phase": "move"})
    except InvalidInput as fault:
        pieces = {key: value for key, value in entered.items() if key != "turn"}
        try:
            return from_position({**pieces, "phase": "place"})
        except InvalidInput:
            raise fault from None
    board, pawns = state.board, state.pawns
    for seat, squares in enumerate(pawns):
        for at in squares:
            if loses_duel(board, pawns, seat, at) and state.retreat_from(at).targets:
                return from_position({**entered, "retreating": NAMES[at]})
    return state


FOLLOWER: Follower = KuixominoFollower()
