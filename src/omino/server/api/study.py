"""A board without a table: the client sends the whole line of play, and nothing is stored."""

from __future__ import annotations

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from omino.app import schemas
from omino.server.api.context import as_json, glance
from omino.server.study import lines

router = APIRouter(prefix="/api/study", tags=["study"])


class Line(schemas.Shape):
    start: dict[str, Any] = Field(description="A position.")
    moves: list[str] = Field(default_factory=list)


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


@router.post("/sight", response_model=Sight)
async def see_line(request: Request, body: SeenLine) -> Response:
    """Where some moves lead, and what may be played there."""
    return as_json(await glance(request, lines.sight, body.start, body.moves, body.seat))


@router.post("/preview", response_model=schemas.Preview)
async def preview_line(request: Request, body: TriedMove) -> dict[str, Any]:
    """What one more move would do, or why it is refused."""
    return await glance(request, lines.preview, body.start, body.moves, body.move)
