"""Puzzles, and the checking of their solutions."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Request
from pydantic import Field

from omino.app import schemas
from omino.server.api.context import GameInPath, absent, think
from omino.server.study import puzzles

LONGEST_ATTEMPT = 100

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"])

Name = Annotated[
    str, Path(description="A grade and a number, as in `easy-12`, or a date: `2027-03-31`.")
]


class PuzzleAttempt(schemas.Shape):
    moves: list[str] = Field(
        min_length=1,
        max_length=LONGEST_ATTEMPT,
        description="Every move from the puzzle's position, replies included. The last is the try.",
    )


class PuzzleProgress(schemas.Shape):
    status: Literal["open", "solved", "failed"]
    reason: schemas.Message
    replies: list[str] = Field(description="The defence's: its best, or those that refute a try.")
    line: list[str] = Field(description="While open, a way from after the replies to the goal.")
    hint: schemas.Message | None = Field(description="Where to look for the first move of `line`.")


class Puzzle(schemas.Shape):
    position: dict[str, Any]
    goal: dict[str, int]
    solutions: list[str]
    line: list[str]
    grade: str
    odds: int = Field(description="A player who moves at random solves it once in so many tries.")
    seat: int
    task: schemas.Message
    spoilers: list[str] = Field(description="The kinds of effect that a preview should not show.")
    progress: PuzzleProgress


@router.get("/{game}/{name}", response_model=Puzzle)
async def get_puzzle(request: Request, game: GameInPath, name: Name) -> dict[str, Any]:
    """The same for everyone, on every server."""
    with absent("no_part", "unknown_puzzle"):
        return await think(request, puzzles.posed, game.name, name)


@router.post("/{game}/{name}", response_model=PuzzleProgress)
async def try_puzzle(
    request: Request, game: GameInPath, name: Name, body: PuzzleAttempt
) -> dict[str, Any]:
    """Whether these moves still reach the goal. Nothing is stored."""
    with absent("no_part", "unknown_puzzle"):
        return await think(request, puzzles.judged, game.name, name, body.moves)
