"""Points and tie-breaks, reckoned in whole numbers so that equal players are found equal."""

from __future__ import annotations

from collections import defaultdict
from itertools import permutations
from math import lcm
from typing import NamedTuple

from omino.clubs.tournament import Result, Results, Tournament

#: A point, in parts so small that any table's shares are whole numbers of them.
POINT = 2 * lcm(*range(1, 8))


class Score(NamedTuple):
    """Each field breaks a tie in those before it."""

    points: float
    #: Buchholz: for each game, the opponents' mean points.
    opponents: float
    #: Sonneborn-Berger: the same, counting an opponent only if beaten, or by half if tied.
    beaten: float
    #: Games won alone.
    wins: int


class Standing(NamedTuple):
    member: str
    rank: int
    score: Score


def share(result: Result, seat: int) -> float:
    """Of the opponents that this seat beat, a tie counting half."""
    others = [other for other in range(len(result.ranks)) if other != seat]
    return sum(_halves(result, seat, other) for other in others) / (2 * len(others))


def standings(tournament: Tournament, results: Results, over: bool = False) -> list[Standing]:
    """Best first. Those whom nothing separates share a rank, in the order of entry."""
    duels = [
        (members[seat], members[other], _halves(result, seat, other), len(members) - 1)
        for table, members in tournament.tables.items()
        if (result := results.get(table))
        for seat, other in permutations(range(len(members)), 2)
    ]
    points = dict.fromkeys(tournament.entrants, 0)
    for member, count in _byes(tournament, over).items():
        points[member] += count * POINT
    for member, _, halves, faced in duels:
        points[member] += halves * POINT // (2 * faced)
    opponents, beaten = defaultdict[str, int](int), defaultdict[str, int](int)
    for member, opponent, halves, faced in duels:
        opponents[member] += points[opponent] * POINT // faced
        beaten[member] += points[opponent] * halves * POINT // (2 * faced)
    wins = dict.fromkeys(tournament.entrants, 0)
    for table, members in tournament.tables.items():
        if (result := results.get(table)) and list(result.ranks).count(1) == 1:
            wins[members[list(result.ranks).index(1)]] += 1
    swiss = tournament.system == "swiss"  # In a round robin, all have the same opponents.
    keys = {it: (points[it], opponents[it] * swiss, beaten[it], wins[it]) for it in points}
    order = sorted(keys, key=keys.__getitem__, reverse=True)
    ranks = {keys[member]: rank for rank, member in reversed([*enumerate(order, 1)])}
    return [Standing(member, ranks[keys[member]], _score(*keys[member])) for member in order]


def _halves(result: Result, seat: int, other: int) -> int:
    mine, theirs = result.ranks[seat], result.ranks[other]
    return 0 if seat in result.absent else (mine <= theirs) + (mine < theirs)


def _byes(tournament: Tournament, over: bool) -> dict[str, int]:
    """Entries and withdrawals leave some of a round robin without a bye, which must not cost."""
    if over and tournament.system == "round_robin" and tournament.byes:
        return dict.fromkeys([*tournament.attending("playing", "absent"), *tournament.byes], 1)
    return tournament.byes


def _score(points: int, opponents: int, beaten: int, wins: int) -> Score:
    return Score(points / POINT, opponents / POINT**2, beaten / POINT**2, wins)
