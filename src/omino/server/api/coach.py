"""Hints and reviews."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from omino.app import schemas
from omino.coach.moments import Moment
from omino.core.parts.coach import Verdict
from omino.server.api.context import Digest, hall_of, think
from omino.server.api.study import Line
from omino.server.study import coaching
from omino.tables import actions

LONGEST_SHORTLIST = 100

router = APIRouter(prefix="/api")


class Hint(schemas.Shape):
    """For the seat to move, from its view alone."""

    seat: int
    look: schemas.Message = Field(description="Where to look. It does not tell the move.")
    move: str
    reason: schemas.Message


class Shortlisted(schemas.Shape):
    """A move that may turn out to be a turning point, or a seat's key move."""

    ply: schemas.Count
    seat: schemas.Count
    verdict: Verdict
    swing: float
    loss: float
    chance: float


class ReviewedLine(Line):
    first: int = Field(0, ge=0, description="The ply at which this piece begins.")
    count: int | None = Field(None, ge=1, description="The most moves that it may hold.")
    shortlist: list[Shortlisted] = Field(
        default_factory=list,
        max_length=LONGEST_SHORTLIST,
        description="That of the piece before, since the server keeps nothing.",
    )


class ReviewedMove(schemas.Shape):
    ply: int
    seat: int
    move: str
    verdict: Verdict
    reason: schemas.Message = Field(description="What it achieves, or misses, or allows.")
    best: str
    best_reason: schemas.Message
    chances: list[float] = Field(description="Each seat's, after the move.")
    swing: float = Field(
        description="How far the mover's chance fell at a mistake or a blunder, else 0."
    )


class ReviewPiece(schemas.Shape):
    chances: list[float] | None = Field(description="Before the first move, if `first` is 0.")
    moves: list[ReviewedMove]
    next: int | None = Field(description="The `first` of the next piece, or null after the last.")
    shortlist: list[Shortlisted] = Field(description="To send with the request for the next piece.")
    turning_points: list[int] = Field(description="Plies, among this piece and the `shortlist`.")
    key_moves: list[int | None] = Field(
        description="By seat, the ply that it has most to learn from."
    )


@router.post("/tables/{table_id}/hint", response_model=Hint, tags=["tables"])
async def take_hint(request: Request, table_id: str, digest: Digest) -> dict[str, Any]:
    """For the token's seat, on its move. Refused with 403 unless the table's `hints` is true."""
    table = await hall_of(request).tables.read(table_id)
    return await think(request, coaching.hint_for, actions.hint_view(table, digest))


@router.post("/study/hint", response_model=Hint, tags=["study"])
async def hint_line(request: Request, body: Line) -> dict[str, Any]:
    """Both stages of a hint at the end of a line."""
    return await think(request, coaching.hint_at, body.start, body.moves)


@router.post("/study/review", response_model=ReviewPiece, tags=["study"])
async def review_line(request: Request, body: ReviewedLine) -> dict[str, Any]:
    """About a second's worth of a review. Send the whole game each time."""
    earlier = [Moment(**moment.model_dump()) for moment in body.shortlist]
    piece = body.start, body.moves, body.first, body.count, earlier
    return await think(request, coaching.review_piece, *piece)
