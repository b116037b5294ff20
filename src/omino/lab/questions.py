"""What a designer may ask of a run, and the one measure that answers each question."""

from __future__ import annotations

import re
from dataclasses import dataclass
from numbers import Real

from omino.core.errors import InvalidInput
from omino.text.messages import quote
from omino.text.scopes import lab as say

#: The main measures, one for each fact. With no question, the first that changes is told.
QUESTIONS = {
    "draws": "ties",
    "seats": "seat_gap",
    "weakest": "weakest",
    "minutes": "minutes",
    "close": "margin",
    "comebacks": "comebacks",
}
#: Those of which more is better.
WANTED = ("weakest", "comebacks")
#: Those that only a game with a winner has.
OF_WON_GAMES = ("margin", "comebacks")

DEFAULT_SECONDS = 10
MOST_SECONDS = 3600


@dataclass(frozen=True)
class Question:
    name: str
    #: The length that is wished for, in minutes. With 0, the shortest game is the best.
    target: float = 0

    @property
    def measure(self) -> str:
        return QUESTIONS[self.name]

    def cost(self, value: float) -> float:
        """The best variant has the lowest."""
        return -value if self.measure in WANTED else abs(value - self.target)


def read_question(given: object) -> Question | None:
    if given is None:
        return None
    text = "".join(given.lower().split()) if isinstance(given, str) else ""
    if text in QUESTIONS:
        return Question(text)
    if length := re.fullmatch("minutes=([0-9]{1,4}(?:[.,][0-9]{1,2})?)", text):
        return Question("minutes", float(length[1].replace(",", ".")))
    raise InvalidInput(say("bad_question", given=quote(given), known=", ".join(QUESTIONS)))


def read_seconds(given: object) -> float:
    if (
        isinstance(given, bool)
        or not isinstance(given, Real)
        or given <= 0
        or not given <= MOST_SECONDS
    ):
        raise InvalidInput(say("bad_option.seconds", most=MOST_SECONDS, given=quote(given)))
    return float(given)
