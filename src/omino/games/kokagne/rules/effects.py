"""What a Kokagne move can do. No effect names a hidden tile."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from omino.core.effects import Effect
from omino.games.kokagne.rules.moves import Placement, cell_name
from omino.games.kokagne.rules.runs import Run
from omino.games.kokagne.rules.table import Contact
from omino.games.kokagne.rules.tile import Tile
from omino.text.messages import Message
from omino.text.scopes import kokagne as say


@dataclass(frozen=True)
class Laid(Effect):
    kind = "laid"
    drawn = True
    reveals = True
    seat: int
    tile: Tile
    x: int
    y: int
    contacts: tuple[Contact, ...]

    def message(self) -> Message:
        cells = Placement(self.tile, self.x, self.y).cells()
        return say("laid", marks=map(cell_name, cells), seat=self.seat)


@dataclass(frozen=True)
class RunScored(Effect):
    kind = "run"
    seat: int
    name: str
    colour: str
    cells: Run
    gifts: int

    def message(self) -> Message:
        marks = map(cell_name, self.cells)
        return say(f"run.{self.name}", marks=marks, colour=f"kokagne.colour.{self.colour}")


@dataclass(frozen=True)
class Gave(Effect):
    kind = "gave"
    seat: int
    receiver: int
    source: Literal["hand", "reserve"]

    def message(self) -> Message:
        return say(f"gave.{self.source}", seat=self.seat, receiver=self.receiver)


@dataclass(frozen=True)
class Declined(Effect):
    kind = "declined"
    seat: int
    gifts: int

    def message(self) -> Message:
        return say("declined", seat=self.seat, count=self.gifts)


@dataclass(frozen=True)
class Passed(Effect):
    """A forced pass: the seat could place nothing."""

    kind = "passed"
    seat: int

    def message(self) -> Message:
        return say("passed", seat=self.seat)


@dataclass(frozen=True)
class Drew(Effect):
    kind = "drew"
    reveals = True
    seat: int
    tiles: int

    def message(self) -> Message:
        return say("drew", seat=self.seat, count=self.tiles)
