"""The moves of a game in the terminal: what each did, taking back, and saving."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from omino.cli.words import say
from omino.core import files
from omino.core.effects import Effect
from omino.core.errors import InvalidInput
from omino.core.game import Move, State
from omino.core.outcome import Outcome
from omino.core.records import Record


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
        #: Where the game was last read or written.
        self.file = source
        self._own = {source} if source else set()
        self._current: set[str] = set(self._own)  # Those of its files that are up to date.

    @property
    def outcome(self) -> Outcome | None:
        return self._record.outcome or self.state.outcome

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
        extra = {key: value for key, value in self._record.extra.items() if key != "outcome"}
        self._record = replace(self._record, moves=(), extra=extra)

    def save(self, file: str) -> None:
        """No file but the game's own is ever replaced."""
        if files.exists(file) and not any(files.are_same(file, own) for own in self._own):
            raise InvalidInput(say("file_exists", path=files.shown(file)))
        replace(self._record, moves=[played.move for played in self.played]).write(file)
        self.file = file
        self._own.add(file)
        self._current.add(file)
