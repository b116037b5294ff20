"""The whole course of a game from its first draw, for perfect recall."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from random import Random
from typing import Any

from omino.adapters.common import Rules, illegal
from omino.core.stepper import Stepper


class Course:
    """Immutable, and it shares its past with those before it. During the deal it has no stepper."""

    def __init__(self, rules: Rules, before: Course | None = None, action: int = -1) -> None:
        self.rules = rules
        self._before = before
        self._action = action
        self._lines: dict[int | None, str] = {}
        self.stepper: Stepper | None = None
        self.drawn: tuple[int, ...] = before.drawn if before else ()
        self.draws: list[tuple[int, float]] = []
        if before and before.stepper:
            self.stepper = before.stepper.copy()
            self.stepper.step(action)
            return
        if before:
            if action not in dict(before.draws):
                raise KeyError(action)
            self.drawn += (action,)
        self.draws = rules.scheme.next_draws(self.drawn)
        if not self.draws:
            self.stepper = rules.scheme.stepper(rules.scheme.dealt(self.drawn))

    def __deepcopy__(self, memo: object) -> Course:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return follow, (self.rules, self.actions())

    def after(self, action: int) -> Course:
        try:
            return Course(self.rules, self, action)
        except KeyError:
            raise illegal(action) from None

    def actions(self) -> list[int]:
        return [course._action for course in self._past()[1:]]

    def recall(self, seat: int | None) -> str:
        """All that a seat has seen, a line for the deal and for each move."""
        played = [course._line(seat) for course in self._past() if course.stepper]
        return "\n".join(played) or self.dealing()

    def secrets(self, seat: int | None) -> list[str]:
        """What the seat alone has known, each time that it changed."""
        lines = (course._line(seat) for course in self._past() if course.stepper)
        return [secret for secret, _ in groupby(line.partition(" | ")[2] for line in lines)]

    def dealing(self) -> str:
        if self.rules.game.has_secrets:
            return f"dealing: {len(self.drawn)}"
        return " ".join(["dealing:", *(self.rules.scheme.draws[draw] for draw in self.drawn)])

    def resampled(self, seat: int, rng: Random) -> Course:
        """A course that the seat could not tell from this one."""
        played = [course for course in self._past() if course.stepper]
        if not played and self.rules.game.has_secrets:
            course = Course(self.rules)
            for _ in self.drawn:
                draws, chances = zip(*course.draws, strict=True)
                course = course.after(rng.choices(draws, chances)[0])
            return course
        views = [course.stepper.state.view(seat) for course in played if course.stepper]
        told = [course._told(seat) for course in played[1:]]
        if (other := self.rules.scheme.redeal(views, told, rng)) is None:
            return self
        course = follow(self.rules, other[0])
        for move in other[1]:
            assert course.stepper
            course = course.after(course.stepper.action_of(move))
        return course

    def _past(self) -> list[Course]:
        past = [self]
        while before := past[-1]._before:
            past.append(before)
        return past[::-1]

    def _told(self, seat: int | None) -> str:
        stepper = self._before.stepper if self._before else None
        assert stepper, "A draw is not a move."
        move = stepper.move(self._action)
        return str(move) if stepper.to_move == seat else self.rules.game.conceal(move)

    def _line(self, seat: int | None) -> str:
        if seat not in self._lines:
            assert self.stepper
            event = self._told(seat) if self._before and self._before.stepper else self.dealing()
            secret = self.rules.scheme.secret(self.stepper.state.view(seat))
            self._lines[seat] = f"{event} | {secret}" if secret else event
        return self._lines[seat]


def follow(rules: Rules, actions: Iterable[int]) -> Course:
    course = Course(rules)
    for action in actions:
        course = course.after(action)
    return course
