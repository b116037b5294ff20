"""Who sits with whom in a game for more than two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random

Meetings = Counter[tuple[str, ...]]

BEST_SIZE = 4
#: What it costs to seat two together again. It outweighs any gaps in points.
REPEAT = 10**9
#: How many swaps are tried for each player, and for how many steps one who has moved stays put.
STEPS, RESTING = 12, 3
#: A small field can be seated so that the next rounds have no way round a repeat. So several
#: seatings are tried, each with the rounds that would follow it.
SMALL_FIELD, TRIES, LOOK_AHEAD = 25, 24, 2


def table_sizes(count: int, allowed: range) -> list[int]:
    """Equal if they can be; then small enough for a table to scatter; then nearest to four."""

    def faults(tables: int) -> tuple[float, ...]:
        return count % tables > 0, count > tables**2, abs(count / tables - BEST_SIZE), -tables

    if len(allowed) == 1:  # Whoever is left over has a bye.
        return [allowed[0]] * (count // allowed[0])
    numbers = [it for it in range(1, count + 1) if it * allowed[0] <= count <= it * allowed[-1]]
    tables = min(numbers, key=faults)
    return [count // tables + (table < count % tables) for table in range(tables)]


def seat(
    points: Mapping[str, float], allowed: range, met: Meetings, later_rounds: int, rng: Random
) -> list[list[str]]:
    """With the fewest repeated meetings that a search finds, and then near equals together."""
    sizes = table_sizes(len(points), allowed)
    small = len(points) <= SMALL_FIELD and len(sizes) >= sizes[0] and bool(met)
    ahead = min(later_rounds, LOOK_AHEAD) if small else 0
    tried = []
    for _ in range(TRIES if ahead else 1):
        rounds, repeats, seen = [], [], met.copy()
        for _ in range(1 + ahead):
            rounds.append(_Room(points, sizes, seen).arrange(rng))
            pairs = [pair for table in rounds[-1] for pair in permutations(table, 2)]
            repeats.append(sum(pair in seen for pair in pairs))
            seen.update(pairs)
        tried.append((repeats, rounds[0]))
        if not any(repeats):
            break
    return min(tried, key=lambda it: it[0])[1]


class _Room:
    """Players at tables, both by number, improved one swap at a time: a tabu search."""

    def __init__(self, points: Mapping[str, float], sizes: Sequence[int], met: Meetings) -> None:
        self.members = [*points]
        self.costs = [
            [
                round(100 * (mine - theirs) ** 2) + (times and REPEAT + times * REPEAT // 1000)
                for other, theirs in points.items()
                for times in [met.get((member, other), 0)]
            ]
            for member, mine in points.items()
        ]
        self.places = [table for table, size in enumerate(sizes) for _ in range(size)]
        #: What each player would cost at each table.
        self.loads = [[0] * len(points) for _ in sizes]
        for player, table in enumerate(self.places):
            self._count(player, table, 1)

    def arrange(self, rng: Random) -> list[list[str]]:
        players = range(len(self.members))
        best, total, lowest = self.places[:], 0, 0
        moved = dict.fromkeys(players, -RESTING)
        for step in range(STEPS * max(len(players), SMALL_FIELD) * (len(self.loads) > 1)):
            clashing = [it for it in players if self.loads[self.places[it]][it] >= REPEAT]
            if not clashing:
                break
            player = rng.choice(clashing)
            rested = [it for it in players if step - moved[it] >= RESTING]
            if swap := self._best_swap(player, rested):
                total += swap[0]
                self._swap(player, swap[1])
                moved[player] = moved[swap[1]] = step
            if total < lowest:
                best, lowest = self.places[:], total
        for player, table in enumerate(best):
            self._move(player, table)
        for player in (*players, *players):
            if (swap := self._best_swap(player, players)) and swap[0] < 0:
                self._swap(player, swap[1])
        tables: list[list[str]] = [[] for _ in self.loads]
        for member, table in zip(self.members, self.places, strict=True):
            tables[table].append(member)
        return tables

    def _best_swap(self, player: int, others: Sequence[int]) -> tuple[int, int] | None:
        """What it adds to the cost, and with whom."""
        places, loads, costs = self.places, self.loads, self.costs[player]
        here = loads[places[player]]
        changes = (
            (there[player] - there[it] + here[it] - here[player] - 2 * costs[it], it)
            for it in others
            if (there := loads[places[it]]) is not here
        )
        return min(changes, default=None)

    def _swap(self, player: int, other: int) -> None:
        here, there = self.places[player], self.places[other]
        self._move(player, there)
        self._move(other, here)

    def _move(self, player: int, table: int) -> None:
        self._count(player, self.places[player], -1)
        self._count(player, table, 1)
        self.places[player] = table

    def _count(self, player: int, table: int, sign: int) -> None:
        costs = zip(self.loads[table], self.costs[player], strict=True)
        self.loads[table] = [load + sign * cost for load, cost in costs]
