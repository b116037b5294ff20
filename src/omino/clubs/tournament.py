"""A tournament: who has entered, and who sat where in each round. Its fields are the stored format.

Results belong to the tables, and are given beside it.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import permutations
from typing import Any, Literal, NamedTuple

from omino import games
from omino.tables.refusals import Unavailable
from omino.tables.setup import TimeControl
from omino.tables.stored import to_json
from omino.text.scopes import clubs as say

FORMAT = 1

System = Literal["swiss", "round_robin"]
#: An absent player misses the next round only.
Attendance = Literal["playing", "absent", "withdrawn"]
#: The members of each table, by seat.
Seating = Sequence[Sequence[str]]


class Result(NamedTuple):
    ranks: Sequence[int]
    #: The seats of those who did not turn up.
    absent: Sequence[int] = ()


#: By table.
Results = Mapping[str, Result]


@dataclass(frozen=True)
class Round:
    #: The members of each table, by seat. The leaders' table comes first.
    tables: Mapping[str, Sequence[str]]
    byes: Sequence[str] = ()


@dataclass(frozen=True)
class Tournament:
    name: str | None
    game: str
    system: System
    #: How many rounds a Swiss has. A round robin goes on until everyone has met.
    length: int | None
    #: In the order of entry.
    entrants: Mapping[str, Attendance]
    options: Mapping[str, Any]
    clock: TimeControl | None = None
    same_board: bool = False
    real_pieces: bool = False
    rounds: Sequence[Round] = ()
    paused: bool = False
    #: The organiser has made the present round the last.
    closed: bool = False

    @property
    def seats(self) -> range:
        return games.find_game(self.game).seats

    def attending(self, *attendances: Attendance) -> list[str]:
        return [member for member, it in self.entrants.items() if it in attendances]

    @cached_property
    def tables(self) -> dict[str, Sequence[str]]:
        return {key: members for it in self.rounds for key, members in it.tables.items()}

    @cached_property
    def meetings(self) -> Counter[tuple[str, ...]]:
        """How often each two have shared a table, under both orders."""
        return Counter(pair for seated in self.tables.values() for pair in permutations(seated, 2))

    @cached_property
    def byes(self) -> Counter[str]:
        return Counter(member for it in self.rounds for member in it.byes)

    @cached_property
    def leads(self) -> dict[str, float]:
        """For those who have played: 1 for each first seat, -1 for each last, and so on between."""
        leads: dict[str, float] = {}
        for seated in self.tables.values():
            for seat, member in enumerate(seated):
                leads[member] = leads.get(member, 0) + 1 - 2 * seat / (len(seated) - 1)
        return leads

    def write(self) -> str:
        return to_json({"format": FORMAT, **asdict(self)})

    @classmethod
    def read(cls, text: str) -> Tournament:
        stored = json.loads(text)
        if stored.pop("format") > FORMAT:
            raise Unavailable(say("newer_club"))
        parts = {
            "clock": stored["clock"] and TimeControl(**stored["clock"]),
            "rounds": tuple(Round(**it) for it in stored["rounds"]),
        }
        return cls(**stored | parts)
