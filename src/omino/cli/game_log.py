"""The moves of a game in the terminal: what each did, taking back, resigning and saving."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from omino.core.effects import Effect
from omino.core.errors import InvalidInput
from omino.core.game import Move, State
from omino.core.outcome import Outcome, by_score, with_last
from omino.files import disk
from omino.files.records import Record
from omino.text.scopes import cli as say

RESIGNED = "resigned"


class Played(NamedTuple):
    before: State
    move: Move
    effects: tuple[Effect, ...]

    @property
    def seat(self) -> int | None:
        return self.before.to_move


class GameLog:
    def __init__(self, record: Record, source: str | None) -> None:
        self.played: list[Played] = []
        self.state = record.start
        for move in record.moves:
            self.play(move)
        self._record = record
        #: The seats that have resigned, in order. A bot plays them while the game goes on.
        self.resigned = _resigned(record)
        self._verdict = record.outcome if record.extra.get("outcome") else None
        #: Where the game was last read or written.
        self.file = source
        self._own = {source} if source else set()
        self._current: set[str] = set(self._own)  # Those of its files that are up to date.

    @property
    def outcome(self) -> Outcome | None:
        by_the_rules = self.state.outcome
        return self._verdict or (by_the_rules and with_last(by_the_rules, self.resigned))

    @property
    def is_saved(self) -> bool:
        return bool(self._current) or not self.played

    def is_saved_in(self, file: str) -> bool:
        return file in self._current

    def play(self, given: Move | str) -> None:
        view = self.state.view(self.state.to_move)
        move = view.check(given)
        self.played.append(Played(self.state, move, view.effects(move)))
        self.state, self._current = self.state.play(move), set()

    def last_move_by(self, seats: Collection[int | None]) -> int | None:
        indexes = range(len(self.played))[::-1]
        return next((index for index in indexes if self.played[index].seat in seats), None)

    def take_back(self, index: int) -> None:
        """That move and all after it, and with them any ending."""
        self.state, self._current = self.played[index].before, set()
        del self.played[index:]
        if self._verdict and self._verdict.reason == RESIGNED:
            self.resigned = self.resigned[:-1]
        self._verdict = None

    def resign(self, seat: int, people: Collection[int]) -> None:
        """The game goes on only if it has more than two seats, and a person is left in it."""
        self.resigned, self._current = (*self.resigned, seat), set()
        if self.state.players == 2 or set(people) <= set(self.resigned):
            self._verdict = with_last(by_score(self.state.scores, RESIGNED), self.resigned)

    def save(self, file: str) -> None:
        """No file but the game's own is ever replaced."""
        if disk.exists(file) and not any(disk.are_same(file, own) for own in self._own):
            raise InvalidInput(say("file_exists", path=disk.shown(file)))
        moves = [played.move for played in self.played]
        replace(self._record, moves=moves, extra=self._extra()).write(file)
        self.file = file
        self._own.add(file)
        self._current.add(file)

    def _extra(self) -> dict[str, object]:
        extra = dict(self._record.extra)
        extra.pop("outcome", None)
        if _resigned(self._record):
            del extra[RESIGNED]
        if self.resigned:
            extra[RESIGNED] = list(self.resigned)
        if self.outcome and self.outcome != self.state.outcome:
            extra["outcome"] = self.outcome.to_dict()
        return extra


def _resigned(record: Record) -> tuple[int, ...]:
    """Another program's record may mean something else by the same key."""
    given, seats = record.extra.get(RESIGNED), range(record.start.players)
    if isinstance(given, list) and all(type(seat) is int and seat in seats for seat in given):
        return tuple(dict.fromkeys(given))
    return ()
