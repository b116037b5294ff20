"""The bodies of a tournament's requests and answers."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from omino.app.schemas import Shape, TimeControl
from omino.clubs.entries import MOST_SWISS_ROUNDS
from omino.clubs.tournament import Attendance, System

Length = Annotated[int, Field(ge=1, le=MOST_SWISS_ROUNDS)]
BySeat = Annotated[list[int], Field(max_length=100)]


class NewTournament(Shape):
    game: str
    system: System = "swiss"
    rounds: int | None = Field(
        None, description="For a Swiss. A round robin goes on until everyone has met."
    )
    members: list[str] | None = Field(None, description="By default, the whole club.")
    name: str | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    clock: TimeControl | None = None
    same_board: bool = Field(False, description="For a game with nothing hidden: one deal a round.")
    real_pieces: bool = Field(False, description="The page takes nobody to a table.")


class TournamentMade(Shape):
    id: str


class TournamentChange(Shape):
    name: str | None = None
    rounds: Length | None = None
    paused: bool | None = Field(None, description="Stops or starts the clocks of this round.")
    closed: bool | None = Field(None, description="Makes the present round the last.")


class Entry(Shape):
    attendance: Attendance = Field("playing", description="`absent` is for the next round only.")


class NewResult(Shape):
    ranks: BySeat | None = Field(None, description="By seat. 1 is best, and equals are tied.")
    absent: BySeat = Field(
        default_factory=list,
        description="Seats that did not turn up. Without `ranks`, two or more others play on.",
    )


class Pairing(Shape):
    id: str
    members: list[str] = Field(description="By seat.")
    ranks: list[int] | None
    points: list[float] | None
    absent: list[int]


class Round(Shape):
    tables: list[Pairing]
    byes: list[str]


class Standing(Shape):
    member: str
    name: str
    attendance: Attendance
    rank: int
    points: float
    opponents: float = Field(description="The first tie-break, in a Swiss: Buchholz.")
    beaten: float = Field(description="The next: Sonneborn-Berger.")
    wins: int = Field(description="The last: games won alone.")


class TournamentInfo(TournamentMade):
    name: str | None
    game: str
    system: System
    entrants: int
    round: int = Field(description="How many have begun.")
    length: int = Field(description="How many there will be. For a round robin, at least.")
    over: bool


class Tournament(TournamentInfo):
    options: dict[str, Any]
    clock: TimeControl | None
    same_board: bool
    real_pieces: bool
    paused: bool
    closed: bool
    standings: list[Standing] = Field(description="Best first.")
    rounds: list[Round]
