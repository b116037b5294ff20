"""Puzzles for any game that has them: in batches, by name, and one for each day."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from random import Random

from omino.core import arguments
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.options import Option
from omino.core.parts.puzzles import GRADES, PUZZLES, Puzzle
from omino.games import find_game
from omino.text.messages import quote
from omino.text.scopes import puzzles as say

MOST_PUZZLES = 1_000
ONE_DECOY_IN = 4
DAILY_GRADE = "medium"

_GRADE = Option("grade", GRADES[0], GRADES)
_NUMBERED = re.compile(f"({'|'.join(GRADES)})-([0-9]{{1,9}})")
_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


def puzzles(
    game: str, count: int = 10, *, seed: int | None = None, grade: str | None = None
) -> list[Puzzle]:
    """Puzzles drawn from play and proved by search, easiest first.

    They take the grades in turn, unless ``grade`` is ``easy``, ``medium`` or ``hard``. The same
    seed gives the same puzzles on every machine that has this release.
    """
    return easiest_first(batch(find_game(game), count, seed, grade))


def batch(game: Game, count: object, seed: object, grade: object) -> Iterator[Puzzle]:
    """Checks its arguments at once, and makes each puzzle when it is asked for."""
    PUZZLES.of(game)
    numbers = range(arguments.count(count, "count", 1, MOST_PUZZLES))
    grades = GRADES if grade is None else (_GRADE.read(grade, files=False),)
    series = str(arguments.generator(seed).getrandbits(64))
    return (_numbered(game, series, grades[number % len(grades)], number) for number in numbers)


def easiest_first(made: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(made, key=lambda puzzle: puzzle.odds)


def named(game: Game, name: str) -> Puzzle:
    """A grade and a number, as in ``easy-12``, or for the puzzle of a day its date."""
    if found := _NUMBERED.fullmatch(name):
        return _numbered(game, "named", found[1], int(found[2]))
    day = None
    with suppress(ValueError):
        day = date.fromisoformat(name) if _DAY.fullmatch(name) else None
    if day is None:
        raise InvalidInput(say("unknown_puzzle", given=quote(name)))
    return _numbered(game, "daily", DAILY_GRADE, day.toordinal())


def _numbered(game: Game, series: str, grade: str, number: int) -> Puzzle:
    """Each comes from deals of its own, so no two are alike and none needs those before it."""
    decoy = (number + 1) % ONE_DECOY_IN == 0
    return PUZZLES.of(game).find(Random(f"{series} {grade} {number}"), grade, decoy)
