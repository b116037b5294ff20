"""What a run gives. Every field is also a key of its JSON."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from omino.lab.statistics import Interval


@dataclass(frozen=True)
class Mean:
    mean: float
    interval: Interval | None


@dataclass(frozen=True)
class Seat:
    """In ``win_rate`` a draw counts as a fraction of a win, and in ``outright`` as none."""

    win_rate: float
    interval: Interval
    outright: Mean


@dataclass(frozen=True)
class Entrant(Seat):
    name: str


@dataclass(frozen=True)
class Difference:
    """Taken game by game. ``p`` allows for the others tested with it, and ``interval`` does not."""

    difference: float
    interval: Interval | None
    p: float
    significant: bool


@dataclass(frozen=True)
class Ranked:
    """A row of the summary's table. ``variant`` is 0 for the first, and ``p`` is against that."""

    name: str
    variant: int
    rank: int
    p: float | None
    #: Whether chance could explain its gap to the best. It is tested only for a question.
    may_be_best: bool | None
    measures: dict[str, Mean]


@dataclass(frozen=True)
class Summary:
    """What the report and the terminal open with. ``ranking`` is by ``measure``, best first."""

    question: str | None
    measure: str
    seconds_per_move: float
    sentence: str
    ranking: tuple[Ranked, ...]


@dataclass(frozen=True)
class Simulation:
    """The statistics of a run. Each of ``compared`` is a variant, played on the same seeds."""

    game: str
    seed: int
    #: Unless one was chosen, what a variant changes, and ``base`` for the first.
    name: str = field(repr=False)
    #: As a position writes them: one that is missing was played at its default.
    options: dict[str, Any] = field(repr=False)
    games: int
    mean_moves: float
    reasons: dict[str, int]
    seats: tuple[Seat, ...] = field(repr=False)
    bots: tuple[Entrant, ...] = field(repr=False)
    #: Such as ``moves``, ``ties`` or ``margin``. One that no game could give is left out.
    measures: dict[str, Mean] = field(repr=False)
    events: dict[str, Mean] = field(repr=False)
    #: How many games took each number of moves.
    lengths: dict[int, int] = field(repr=False)
    #: Between two seats or two bots, as ``seats.0-seats.1``.
    gaps: dict[str, Difference] = field(repr=False)
    #: A variant less the first, as ``measures.moves``, ``events.trios`` or ``seats.0``.
    differences: dict[str, Difference] = field(repr=False)
    compared: tuple[Simulation, ...] = field(repr=False)
    #: Of the whole run, so those in ``compared`` have none.
    summary: Summary | None = field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """As ``omino simulate --json`` prints it."""
        return dict(json.loads(json.dumps(asdict(self))))
