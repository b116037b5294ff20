"""Where a learner's moves have brought him in a lesson."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from omino.coach.lessons import LESSONS
from omino.core.game import Game


def progress(game: Game, name: str, tried: Sequence[str]) -> dict[str, Any]:
    lesson = LESSONS.of(game)[name]
    moment, missed = lesson.begin(), None
    for move in tried:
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
