"""A board without a table: the client sends the whole line of play, and nothing is stored."""

from __future__ import annotations

import json
from typing import Any, Literal

from pydantic import Field

from omino import games
from omino.app import schemas
from omino.app.operations import operation
from omino.core.game import View
from omino.files import records
from omino.files.records import Record
from omino.tables import plays
from omino.tables.plays import Choice, Json
from omino.tables.records import plays_of


class Line(schemas.Shape):
    start: dict[str, Any] = Field(description="A position.")
    moves: list[str] = Field(default_factory=list)

    def replay(self) -> Record:
        head = {"format": records.FORMAT, "version": records.VERSION}
        return games.read_record({**head, "start": self.start, "moves": self.moves})

    def mover_view(self) -> View:
        state = self.replay().end
        return state.view(state.to_move)


class SeenLine(Line):
    seat: int | Literal["mover"] | None = Field(
        "mover", description="Whose view. `mover` is the seat to move, or at the end the last one."
    )


class TriedMove(Line):
    move: str


class Sight(schemas.Shape):
    """The end of a line. But for `position`, it holds only what `seat` may know."""

    position: dict[str, Any]
    players: int
    seat: int | None
    view: dict[str, Any]
    to_move: int | None
    scores: list[int]
    outcome: schemas.Outcome | None
    legal_moves: list[str]
    effects: dict[str, list[schemas.Effect]]
    log: list[schemas.Played]


class OpenedRecord(schemas.Shape):
    start: dict[str, Any]
    players: list[str]
    moves: list[str]
    outcome: schemas.Outcome | None


@operation("POST /api/study/sight", Sight, queue="quick", unchecked=True)
def see_line(body: SeenLine) -> bytes:
    """Where some moves lead, and what may be played there."""
    record = body.replay()
    state, made = record.end, plays_of(record)
    mover = made[-1].seat if state.to_move is None and made else state.to_move
    view = state.view(mover if body.seat == "mover" else body.seat)
    return _as_bytes(
        {
            "position": state.position(),
            "players": state.players,
            "seat": view.seat,
            "to_move": state.to_move,
            "outcome": state.outcome and state.outcome.to_dict(),
            **plays.board(view, plays.choices_of(view)),
            "log": plays.log(made, view.seat),
        }
    )


@operation("POST /api/study/preview", schemas.Preview, queue="quick")
def preview_line(body: TriedMove) -> Json:
    """What one more move would do, or why it is refused."""
    return Choice.of(body.mover_view(), body.move).to_dict()


@operation("POST /api/study/record", OpenedRecord, queue="quick", unchecked=True)
def open_record(file: bytes) -> bytes:
    """Checks the bytes of a record, or of a position, which reads as a record with no moves."""
    record = games.read_record(file)
    return _as_bytes(
        {
            "start": record.start.position(),
            "players": record.players,
            "moves": [*map(str, record.moves)],
            "outcome": record.outcome and record.outcome.to_dict(),
        }
    )


def _as_bytes(answer: Json) -> bytes:
    """Here in the worker, since it may be long. In ASCII, a name may hold half a surrogate pair."""
    return json.dumps(answer, separators=(",", ":")).encode()
