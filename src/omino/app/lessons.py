"""The lessons of each game. The client sends all of a learner's moves, and nothing is stored."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from omino.app import schemas
from omino.app.operations import operation
from omino.coach.lessons import lessons_of
from omino.core.game import Game
from omino.tables.plays import Json
from omino.tables.refusals import NotFound
from omino.text.scopes import server as say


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


@operation("GET /api/lessons/{game}", list[Lesson])
def list_lessons(game: Game) -> list[Json]:
    """In the order in which they are taught."""
    return [
        {
            "name": lesson.name,
            "title": lesson.title.to_dict(),
            "start": lesson.start.position(),
            "optional": lesson.optional,
        }
        for lesson in lessons_of(game).values()
    ]


@operation("POST /api/lessons/{game}/{name}", LessonProgress, queue="quick")
def try_lesson(game: Game, name: str, body: LearnerMoves) -> Json:
    """Plays the moves up to the first that misses its goal. An illegal one is refused."""
    if (lesson := lessons_of(game).get(name)) is None:
        raise NotFound(say("not_found"))
    moment, missed = lesson.begin(), None
    for move in body.moves:
        if (after := lesson.attempt(moment, move)) is None:
            missed = lesson.correction(moment).to_dict()
            break
        moment = after
    return {
        "moves": [*moment.moves],
        "task": lesson.task(moment).to_dict(),
        "show": lesson.shown(moment),
        "missed": missed,
    }
