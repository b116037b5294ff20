"""The moves that were made and those that can be, with what they do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from omino.core.effects import Effect
from omino.core.game import Game, Move, State, View

Json = dict[str, Any]

#: A contrived position has tens of thousands of legal moves.
MOST_MOVES_EXPLAINED = 1_000


class Choice(NamedTuple):
    """A legal move, and what it would do."""

    move: Move
    effects: tuple[Effect, ...]

    @classmethod
    def of(cls, view: View, text: Move | str) -> Choice:
        move = view.check(text)
        return cls(move, view.effects(move))

    def to_dict(self) -> Json:
        return {"move": str(self.move), "effects": described(self.effects)}


#: By their notation. Past the limit, moves are listed with None.
Choices = dict[str, Choice | None]


@dataclass(frozen=True, slots=True, repr=False)
class Play:
    """A move that was made. ``turn`` is whose turn it fell in."""

    seat: int
    turn: int
    move: str
    concealed: str
    effects: tuple[Effect, ...]
    #: The state before it, where it is kept to bound the cost of going back.
    checkpoint: State | None = None
    #: The clocks as it was made, before any increment.
    remaining: tuple[float, ...] | None = None

    @classmethod
    def of(cls, game: Game, before: State, choice: Choice, **kept: Any) -> Play:
        seat, turn, move = before.to_move, turn_of(before), choice.move
        assert seat is not None
        assert turn is not None
        return cls(seat, turn, str(move), game.conceal(move), choice.effects, **kept)

    @property
    def reveals(self) -> bool:
        return any(effect.reveals for effect in self.effects)

    def as_seen_by(self, seat: int | None) -> str:
        return self.move if seat == self.seat else self.concealed


def choices_of(view: View) -> Choices:
    return {
        str(move): Choice(move, view.effects(move)) if count < MOST_MOVES_EXPLAINED else None
        for count, move in enumerate(view.legal_moves())
    }


def board(view: View, choices: Choices) -> Json:
    """What a board is drawn from, at a table or away from one."""
    return {
        "view": view.to_dict(),
        "scores": view.scores,
        "legal_moves": [*choices],
        "effects": {text: described(it.effects) for text, it in choices.items() if it},
    }


def log(plays: Sequence[Play], seat: int | None, first: int = 0) -> list[Json]:
    return [
        {
            "ply": ply,
            "seat": play.seat,
            "move": play.as_seen_by(seat),
            "effects": described(play.effects),
        }
        for ply, play in enumerate(plays[first:], first)
    ]


def described(effects: Sequence[Effect]) -> list[Json]:
    """Others may hold the same values, so they must not be changed."""
    return [*map(_described, effects)]


def previewed(effects: Sequence[Effect]) -> list[Json]:
    """The same, as far as a preview needs them."""
    return [{"kind": it.kind, **vars(it)} if it.drawn else _described(it) for it in effects]


@lru_cache(maxsize=2_048)
def _described(effect: Effect) -> Json:
    """Most come again and again, and each is told to every seat."""
    return effect.to_dict()


def turn_of(state: State) -> int | None:
    """Whose turn it is. A game in which others decide within a turn says so by ``turn``."""
    turn: int | None = getattr(state, "turn", state.to_move)
    return turn
