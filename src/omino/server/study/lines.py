"""A line of play that a client holds: a start position and some moves. No table keeps it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from omino import games
from omino.app.limits import MOST_MOVES_EXPLAINED
from omino.files import records
from omino.files.records import Record


def replay(start: Mapping[str, Any], moves: Sequence[str]) -> Record:
    record = {"format": records.FORMAT, "version": records.VERSION, "start": start}
    return games.read_record({**record, "moves": moves})


def sight(start: Mapping[str, Any], moves: Sequence[str], seen_by: int | str | None) -> bytes:
    """The end of a line as a board needs it, for a seat, a spectator or the ``mover``."""
    record = replay(start, moves)
    state, game = record.end, games.find_game(record.start.game)
    log: list[dict[str, Any]] = []
    for ply, (before, move) in enumerate(zip(record.states(), record.moves, strict=False)):
        effects = [effect.to_dict() for effect in before.view(before.to_move).effects(move)]
        log.append({"ply": ply, "seat": before.to_move, "move": str(move), "effects": effects})
    mover = log[-1]["seat"] if state.to_move is None and log else state.to_move
    seat = mover if isinstance(seen_by, str) else seen_by
    view = state.view(seat)
    for played, move in zip(log, record.moves, strict=True):
        if played["seat"] != seat:
            played["move"] = game.conceal(move)
    legal = view.legal_moves()
    return orjson.dumps(
        {
            "position": state.position(),
            "players": state.players,
            "seat": seat,
            "view": view.to_dict(),
            "to_move": state.to_move,
            "scores": view.scores,
            "outcome": state.outcome and state.outcome.to_dict(),
            "legal_moves": [*map(str, legal)],
            "effects": {
                str(move): [effect.to_dict() for effect in view.effects(move)]
                for move in legal[:MOST_MOVES_EXPLAINED]
            },
            "log": log,
        }
    )


def preview(start: Mapping[str, Any], moves: Sequence[str], text: str) -> dict[str, Any]:
    state = replay(start, moves).end
    view = state.view(state.to_move)
    move = view.check(text)
    return {"move": str(move), "effects": [effect.to_dict() for effect in view.effects(move)]}
