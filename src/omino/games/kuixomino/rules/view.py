"""A seat's view. Kuixomino hides nothing, so it is the state and the seat."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from omino.core.drawn import Drawn
from omino.core.effects import Effect
from omino.core.outcome import Outcome
from omino.core.turns import mover
from omino.games.kuixomino.rules import legal
from omino.games.kuixomino.rules.moves import Move, read_move
from omino.games.kuixomino.rules.turn import effects_of

if TYPE_CHECKING:
    from omino.games.kuixomino.rules.state import State


@dataclass(frozen=True, slots=True)
class View(Drawn):
    game: ClassVar[str] = "kuixomino"
    players: ClassVar[int] = 2

    state: State
    seat: int | None

    @property
    def to_move(self) -> int | None:
        return self.state.to_move

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    def legal_moves(self) -> list[Move]:
        if self.seat is None or self.seat != self.to_move:
            return []
        return legal.legal_moves(self.state, self.seat)

    def check(self, move: object) -> Move:
        read = read_move(move)
        return legal.check(self.state, mover(self), read)

    def effects(self, move: object) -> tuple[Effect, ...]:
        read, seat = read_move(move), mover(self)
        return effects_of(self.state, seat, legal.check(self.state, seat, read))

    def to_dict(self) -> dict[str, Any]:
        return {**self.state.position(), "seat": self.seat}
