"""Everything that can change a table. Their kinds and fields are the stored format."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

OfferKind = Literal["draw", "take_back", "rematch", "stand_in"]
Forfeit = Literal["resigned", "time", "absent"]


@dataclass(frozen=True)
class Sat:
    kind: ClassVar[str] = "sat"
    seat: int
    name: str
    digest: str


@dataclass(frozen=True)
class Assigned:
    """A seat was freed, or given to a bot."""

    kind: ClassVar[str] = "assigned"
    seat: int
    player: str


@dataclass(frozen=True)
class Reissued:
    kind: ClassVar[str] = "reissued"
    seat: int
    digest: str
    by_host: bool


@dataclass(frozen=True)
class Rehosted:
    """The host's role moved to another device."""

    kind: ClassVar[str] = "rehosted"
    digest: str


@dataclass(frozen=True)
class Gathered:
    """Everyone was there at once, and so the clocks of a live table began."""

    kind: ClassVar[str] = "gathered"


@dataclass(frozen=True)
class Paused:
    """A tournament's organiser stopped the clocks, or started them again."""

    kind: ClassVar[str] = "paused"
    paused: bool


@dataclass(frozen=True)
class Ruled:
    """A tournament's organiser entered the result, in place of any that the table had."""

    kind: ClassVar[str] = "ruled"
    ranks: Sequence[int]
    absent: Sequence[int]


@dataclass(frozen=True)
class Moved:
    kind: ClassVar[str] = "moved"
    seat: int
    move: str


@dataclass(frozen=True)
class Forfeited:
    kind: ClassVar[str] = "forfeited"
    seat: int
    reason: Forfeit


@dataclass(frozen=True)
class Offered:
    """An offer as it now stands. ``waiting`` holds the seats whose consent is missing."""

    kind: ClassVar[str] = "offered"
    offer: OfferKind
    by: int
    seat: int | None
    waiting: Sequence[int]
    #: The seat to be stood in for is connected, but does not play.
    idle: bool = False


@dataclass(frozen=True)
class Declined:
    """The pending offer was declined, or withdrawn by its proposer."""

    kind: ClassVar[str] = "declined"
    seat: int


@dataclass(frozen=True)
class Drawn:
    kind: ClassVar[str] = "drawn"


@dataclass(frozen=True)
class TakenBack:
    kind: ClassVar[str] = "taken_back"
    seat: int
    ply: int
    #: What the clocks go back to. Tables of format 1 left them as they were.
    remaining: Sequence[float] | None = None


@dataclass(frozen=True)
class StoodIn:
    kind: ClassVar[str] = "stood_in"
    seat: int
    idle: bool = False


@dataclass(frozen=True)
class Returned:
    kind: ClassVar[str] = "returned"
    seat: int


@dataclass(frozen=True)
class Excused:
    """Time given back to the running clock, for a while in which no move could be stored."""

    kind: ClassVar[str] = "excused"
    seconds: float


@dataclass(frozen=True)
class Rematched:
    """``seats`` holds the new seat of each old one, and ``left`` the old seats that are freed."""

    kind: ClassVar[str] = "rematched"
    id: str
    seats: Sequence[int]
    left: Sequence[int] = ()


Event = (
    Sat
    | Assigned
    | Reissued
    | Rehosted
    | Gathered
    | Paused
    | Ruled
    | Moved
    | Forfeited
    | Offered
    | Declined
    | Drawn
    | TakenBack
    | StoodIn
    | Returned
    | Excused
    | Rematched
)

EVENTS: dict[str, type[Event]] = {event.kind: event for event in get_args(Event)}
