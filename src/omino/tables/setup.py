"""What is fixed when a table is made. Its fields are the stored format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from omino.bots import HUMAN


@dataclass(frozen=True)
class Seat:
    """``kind`` is ``human`` or a bot's name. A free seat has no name."""

    kind: str
    name: str | None = None
    digest: str | None = None

    @classmethod
    def for_kind(cls, kind: str) -> Seat:
        return cls(kind, None if kind == HUMAN else kind)


@dataclass(frozen=True)
class TimeControl:
    seconds: float
    increment: float
    #: A slow game: each move has ``seconds`` anew, and people come and go between moves.
    per_move: bool = False

    def to_dict(self) -> dict[str, Any]:
        shown = {"seconds": self.seconds, "increment": self.increment}
        return shown | {"per_move": True} if self.per_move else shown


@dataclass(frozen=True)
class Match:
    """Which game of the two, and the ranks of the first by the seats of this table."""

    game: int
    earlier_ranks: Sequence[int] | None


@dataclass(frozen=True)
class ClubLink:
    """The club of a table, and its member in each seat."""

    id: str
    members: Sequence[str]
    rated: bool
    tournament: str | None = None


@dataclass(frozen=True, repr=False)  # The start holds every hand, which no log may show.
class Setup:
    start: Mapping[str, Any]
    #: What the start was dealt with, or None if it was given as a position.
    options: Mapping[str, Any] | None
    seats: Sequence[Seat]
    host_digest: str
    practice: bool
    pace: float
    clock: TimeControl | None
    match: Match | None
    #: Whether people who play each other may take hints.
    hints: bool
    bot_seed: int
    date: str
    #: Its people follow it on sockets, so that it can go by who is connected.
    live: bool = False
    club: ClubLink | None = None

    @property
    def is_slow(self) -> bool:
        return self.clock is not None and self.clock.per_move

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Setup:
        parts = {
            "seats": tuple(Seat(**seat) for seat in stored["seats"]),
            "clock": stored["clock"] and TimeControl(**stored["clock"]),
            "match": stored["match"] and Match(**stored["match"]),
            "club": stored.get("club") and ClubLink(**stored["club"]),
        }
        return cls(**{**stored, **parts})
