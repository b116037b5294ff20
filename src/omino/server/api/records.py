"""Opening a file, with the same reader as the library and the command line."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request, Response

from omino.app import schemas
from omino.server.api.context import A_FILE, as_json, glance
from omino.server.study import records

router = APIRouter(prefix="/api/study", tags=["study"])


class OpenedRecord(schemas.Shape):
    start: dict[str, Any]
    players: list[str]
    moves: list[str]
    outcome: schemas.Outcome | None


@router.post("/record", response_model=OpenedRecord, openapi_extra=A_FILE)
async def open_record(request: Request) -> Response:
    """Checks the bytes of a record, or of a position, which reads as a record with no moves."""
    return as_json(await glance(request, records.read, await request.body()))
