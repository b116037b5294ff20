"""The engine's ranking of the moves in a position."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from omino.app import schemas
from omino.core.engine import Budget
from omino.server.api.context import ponder
from omino.server.api.study import Line
from omino.server.study import ranking

LONGEST_SEARCH = 30
MOST_NODES = 10**9

router = APIRouter(prefix="/api/study", tags=["study"])


class AnalysedLine(Line):
    seconds: float = Field(1, gt=0, le=LONGEST_SEARCH, description="The longest that it may think.")
    nodes: int | None = Field(
        None, ge=1, le=MOST_NODES, description="A search that these stop is repeatable."
    )


class Candidate(schemas.Shape):
    move: str
    chance: float = Field(description="Of winning. A shared first place is that fraction of a win.")
    score: float = Field(description="The expected lead, in the unit of the game's `scores`.")
    line: list[str] = Field(description="The move, and what the engine expects to follow it.")


class Analysis(schemas.Shape):
    """For the seat to move, from its view alone."""

    seat: int
    nodes: int
    candidates: list[Candidate] = Field(
        description=f"Best first, and at most {ranking.MOST_CANDIDATES}."
    )


@router.post("/analysis", response_model=Analysis)
async def analyse_line(request: Request, body: AnalysedLine) -> dict[str, Any]:
    """The moves at the end of a line, ranked. To go deeper, ask again with more `seconds`."""
    budget = Budget(body.nodes, body.seconds)
    return await ponder(request, ranking.rank, body.start, body.moves, budget)
