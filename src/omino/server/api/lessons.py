"""The lessons of each game. The client sends all of a learner's moves, and nothing is stored."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from omino.app import schemas
from omino.coach.lessons import LESSONS
from omino.core.game import Game
from omino.server.api.context import GameInPath, absent, glance
from omino.server.study import lessons
from omino.tables.refusals import Refusal
from omino.text.scopes import server as say

router = APIRouter(prefix="/api/lessons", tags=["lessons"])


class Lesson(schemas.Shape):
    name: str
    title: schemas.Message
    start: dict[str, Any] = Field(description="A position. The learner is seat 0.")
    optional: bool = Field(description="A variant, which comes after the first game.")


class LearnerMoves(schemas.Shape):
    moves: list[str] = Field(default_factory=list, description="His own, without the replies.")


class LessonProgress(schemas.Shape):
    moves: list[str] = Field(description="Those that were accepted, with the other seats' moves.")
    task: schemas.Message = Field(description="What to do now, or what has been learnt.")
    show: str | None = Field(description="A move that reaches the goal. Null once all is done.")
    missed: schemas.Message | None = Field(description="Why a legal move was not accepted.")


@router.get("/{game}", response_model=list[Lesson])
async def list_lessons(game: GameInPath) -> list[dict[str, Any]]:
    """In the order in which they are taught."""
    return [
        {
            "name": lesson.name,
            "title": lesson.title.to_dict(),
            "start": lesson.start.position(),
            "optional": lesson.optional,
        }
        for lesson in _lessons_of(game).values()
    ]


@router.post("/{game}/{name}", response_model=LessonProgress)
async def try_lesson(
    request: Request, game: GameInPath, name: str, body: LearnerMoves
) -> dict[str, Any]:
    """Plays the moves up to the first that misses its goal. An illegal one is refused."""
    if name not in _lessons_of(game):
        raise Refusal(404, say("not_found"))
    return await glance(request, lessons.progress, game, name, body.moves)


def _lessons_of(game: Game) -> Mapping[str, Any]:
    with absent("no_part"):
        return LESSONS.of(game)
