"""A puzzle by its name, and an attempt at it. The name is all that a client has to keep."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Literal

from pydantic import Field

from omino import games
from omino.app import schemas
from omino.app.lines import Line
from omino.app.operations import operation
from omino.coach.puzzles import named
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.parts import puzzles
from omino.core.parts.puzzles import PUZZLES, Progress
from omino.tables.plays import Json
from omino.text.scopes import puzzles as say

LONGEST_ATTEMPT = 100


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


@operation("GET /api/puzzles/{game}/{name}", Puzzle, queue="search")
def get_puzzle(game: Game, name: str) -> Json:
    """The same on every server. Its name is a grade and a number, `easy-12`, or a day."""
    puzzle, part = _made(game.name, name), PUZZLES.of(game)
    return {
        **puzzle.to_dict(),
        "seat": puzzle.state.to_move,
        "task": part.task(puzzle).to_dict(),
        "spoilers": [*part.spoilers],
        "progress": _described(part.judge(puzzle, ())),
    }


@operation("POST /api/puzzles/{game}/{name}", PuzzleProgress, queue="search")
def try_puzzle(game: Game, name: str, body: PuzzleAttempt) -> Json:
    """Whether these moves still reach the goal. Nothing is stored."""
    puzzle, part = _made(game.name, name), PUZZLES.of(game)
    record = Line(start=puzzle.state.position(), moves=body.moves).replay()
    *before, _ = record.states()
    if before[-1].to_move != puzzle.state.to_move:
        raise InvalidInput(say("bad_attempt"))
    return _described(part.judge(puzzle, record.moves))


@lru_cache(maxsize=256)
def _made(game: str, name: str) -> puzzles.Puzzle:
    return named(games.find_game(game), name)


def _described(progress: Progress) -> Json:
    return {
        "status": progress.status,
        "reason": progress.reason.to_dict(),
        "replies": [*map(str, progress.replies)],
        "line": [*map(str, progress.line)],
        "hint": progress.hint and progress.hint.to_dict(),
    }
