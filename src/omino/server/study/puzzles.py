"""A puzzle by its name, and an attempt at it. The name is all that a client has to keep."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from omino import games
from omino.coach.puzzles import named
from omino.core.errors import InvalidInput
from omino.core.parts.puzzles import PUZZLES, Progress, Puzzle
from omino.server.study.lines import replay
from omino.text.scopes import puzzles as say


def posed(game: str, name: str) -> dict[str, Any]:
    puzzle, part = _made(game, name), PUZZLES.of(games.find_game(game))
    return {
        **puzzle.to_dict(),
        "seat": puzzle.state.to_move,
        "task": part.task(puzzle).to_dict(),
        "spoilers": [*part.spoilers],
        "progress": _described(part.judge(puzzle, ())),
    }


def judged(game: str, name: str, moves: Sequence[str]) -> dict[str, Any]:
    puzzle, part = _made(game, name), PUZZLES.of(games.find_game(game))
    record = replay(puzzle.state.position(), moves)
    *before, _ = record.states()
    if before[-1].to_move != puzzle.state.to_move:
        raise InvalidInput(say("bad_attempt"))
    return _described(part.judge(puzzle, record.moves))


@lru_cache(maxsize=256)
def _made(game: str, name: str) -> Puzzle:
    return named(games.find_game(game), name)


def _described(progress: Progress) -> dict[str, Any]:
    return {
        "status": progress.status,
        "reason": progress.reason.to_dict(),
        "replies": [*map(str, progress.replies)],
        "line": [*map(str, progress.line)],
        "hint": progress.hint and progress.hint.to_dict(),
    }
