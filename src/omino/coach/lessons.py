"""Lessons as data, and how the real rules judge a learner's moves.

A game's ``lessons/lessons.json`` is a list of lessons, each with these keys:

- ``name``, and ``start``, a position. The learner is seat 0;
- ``opening``: moves that are played for the other seats before his first;
- ``optional``: true for a variant, which comes after the first game;
- ``steps``: one for each of his moves, with the fields of ``Step``.

Its catalogue, ``GAME_lessons``, holds ``NAME.title`` and ``NAME.done``, and ``NAME.STEP`` for each
step. A step that a legal move can miss also has ``NAME.STEP.missed``.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from omino.core.errors import IllegalMove
from omino.core.game import Game, State
from omino.core.parts.lessons import LESSONS
from omino.games import find_game
from omino.text.messages import Catalogue, Message, say

LEARNER = 0

Facts = Mapping[str, Any]


@dataclass(frozen=True)
class Step:
    """One move of the learner's. With no condition, any legal move will do."""

    name: str
    #: The move to show him, as long as it reaches the goal.
    show: str
    #: Each is some facts, as in ``Effect.to_dict``, that a different effect of the move must have.
    effects: Sequence[Facts] = ()
    #: His score must rise.
    gains: bool = False
    #: The next step must then be possible.
    prepares: bool = False
    #: The other seats' moves, which must be legal after each of his that is accepted.
    replies: Sequence[str] = ()
    marks: Sequence[str] = ()

    def is_met(self, state: State, move: str) -> bool:
        left = [effect.to_dict() for effect in state.view(LEARNER).effects(move)]
        for facts in self.effects:
            found = next((effect for effect in left if facts.items() <= effect.items()), None)
            if found is None:
                return False
            left.remove(found)
        return not self.gains or state.play(move).scores[LEARNER] > state.scores[LEARNER]


@dataclass(frozen=True)
class Moment:
    """How far a learner has come. ``moves`` are those of every seat."""

    state: State
    moves: tuple[str, ...] = ()
    step: int = 0

    def play(self, *moves: str) -> Moment:
        state = self.state
        for move in moves:
            state = state.play(move)
        return Moment(state, self.moves + moves, self.step)


@dataclass(frozen=True)
class Lesson:
    name: str
    start: State
    steps: Sequence[Step]
    words: Catalogue = field(repr=False)
    opening: Sequence[str] = ()
    optional: bool = False

    @property
    def title(self) -> Message:
        return self.words(f"{self.name}.title")

    def begin(self) -> Moment:
        return Moment(self.start).play(*self.opening)

    def is_done(self, moment: Moment) -> bool:
        return moment.step == len(self.steps)

    def attempt(self, moment: Moment, move: str) -> Moment | None:
        """After the move and its replies, or None if it is legal and misses the goal."""
        if self.is_done(moment):
            raise IllegalMove(say("game_over"))
        step = self.steps[moment.step]
        move = str(moment.state.view(LEARNER).check(move))
        if not step.is_met(moment.state, move):
            return None
        played = moment.play(move, *step.replies)
        after = Moment(played.state, played.moves, moment.step + 1)
        return None if step.prepares and self.shown(after) is None else after

    def solutions(self, moment: Moment) -> Iterator[str]:
        """Every move that reaches the goal, the one to show first."""
        if not self.is_done(moment):
            show = self.steps[moment.step].show
            moves = sorted(map(str, moment.state.legal_moves()), key=show.__ne__)
            yield from (move for move in moves if self.attempt(moment, move))

    def shown(self, moment: Moment) -> str | None:
        return next(self.solutions(moment), None)

    def task(self, moment: Moment) -> Message:
        """What to do now, or what has been learnt."""
        if self.is_done(moment):
            return self.words(f"{self.name}.done")
        step = self.steps[moment.step]
        return self.words(f"{self.name}.{step.name}", marks=step.marks)

    def correction(self, moment: Moment) -> Message:
        """What is said of a legal move that misses the goal."""
        return self.words(f"{self.name}.{self.steps[moment.step].name}.missed")


def lessons_of(game: Game) -> dict[str, Lesson]:
    """By name, in the order in which they are taught."""
    return _read(game.name)


@cache
def _read(name: str) -> dict[str, Lesson]:
    game = find_game(name)
    file, words = LESSONS.of(game), Catalogue(f"{game.name}_lessons")
    lessons = {}
    for data in json.loads(file.read_text(encoding="utf-8")):
        start, steps = game.from_position(data["start"]), [Step(**step) for step in data["steps"]]
        lessons[data["name"]] = Lesson(**data | {"start": start, "steps": steps, "words": words})
    return lessons
