"""What a Kuixomino move can do. Squares are given by name."""

from __future__ import annotations

from dataclasses import dataclass

from omino.core.effects import Effect
from omino.games.kuixomino.rules.board import LINES
from omino.games.kuixomino.rules.duel import Rule
from omino.text.messages import Message
from omino.text.scopes import kuixomino as say


@dataclass(frozen=True)
class Placed(Effect):
    kind = "placed"
    seat: int
    square: str

    def message(self) -> Message:
        return say("placed", marks=[self.square], seat=self.seat, square=self.square)


@dataclass(frozen=True)
class Stepped(Effect):
    kind = "stepped"
    seat: int
    origin: str
    target: str

    def message(self) -> Message:
        origin, target = self.origin, self.target
        return say(self.kind, marks=[origin, target], seat=self.seat, origin=origin, target=target)


@dataclass(frozen=True)
class Retreated(Stepped):
    kind = "retreated"


@dataclass(frozen=True)
class Exited(Effect):
    kind = "exited"
    seat: int
    origin: str

    def message(self) -> Message:
        return say("exited", marks=[self.origin], seat=self.seat)


@dataclass(frozen=True)
class Shifted(Effect):
    """``slides`` pairs each square that moves with its new one, the lifted domino's two first."""

    kind = "shifted"
    seat: int
    lock: str
    flipped: bool
    slides: tuple[tuple[str, str], ...]

    def message(self) -> Message:
        key = f"shifted.{'line' if self.lock in LINES else 'column'}{'.flipped' * self.flipped}"
        marks = [target for _, target in self.slides]
        return say(key, marks=marks, seat=self.seat, lock=self.lock)


@dataclass(frozen=True)
class DuelLost(Effect):
    """``seat`` lost on ``square``, and may go to one of ``retreats``."""

    kind = "duel"
    seat: int
    square: str
    value: int
    winner_square: str
    winner_value: int
    rule: Rule
    retreats: tuple[str, ...]

    def message(self) -> Message:
        return say(
            f"duel.{self.rule}",
            marks=[self.square, self.winner_square],
            seat=self.seat,
            square=self.square,
            value=self.value,
            winner=self.winner_value,
        )


@dataclass(frozen=True)
class Standoff(Effect):
    """Opposing pawns met on a double."""

    kind = "standoff"
    squares: tuple[str, str]

    def message(self) -> Message:
        return say("standoff", marks=self.squares)


@dataclass(frozen=True)
class Swapped(Effect):
    """``old`` and ``new`` are the dominoes as they lie on the two ``squares``."""

    kind = "swapped"
    seat: int
    squares: tuple[str, str]
    old: str
    new: str

    def message(self) -> Message:
        old, new = "–".join(self.old), "–".join(self.new)
        return say("swapped", marks=self.squares, seat=self.seat, old=old, new=new)


@dataclass(frozen=True)
class Declined(Effect):
    kind = "declined"
    seat: int

    def message(self) -> Message:
        return say("declined", seat=self.seat)
