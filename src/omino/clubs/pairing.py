"""Who meets whom in a game for two. Whoever is paired with ``BYE`` has no game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, islice
from random import Random

from omino.clubs.tournament import Tournament

Pair = tuple[str, str]
Cost = Callable[[Pair], int]

BYE = ""
#: Each cost outweighs any sum of those below it.
SECOND_BYE, REPEAT, LOPSIDED, NEWCOMERS_BYE = 10**18, 10**15, 10**12, 10**9
#: For each half point between two players, squared; and for two who are due the same seat.
GAP, SAME_SEAT = 1000, 400
#: Matching takes cubic time, so each player is first offered only so many opponents.
NEAREST = 8
#: Among no more than so many, every pair can be weighed at once.
SMALL_FIELD = 64
#: How many matchings may be spent on proving that later rounds can do without a repeat.
LOOK_AHEAD = 120


def swiss(
    tournament: Tournament, points: Mapping[str, float], later_rounds: int, rng: Random
) -> list[Pair]:
    """``points`` holds those to be paired, best first."""
    field = [*points, BYE] if len(points) % 2 else [*points]
    if not tournament.rounds:  # The order was drawn by lot.
        return [*zip(field[::2], field[1::2], strict=True)]
    cost = _swiss_cost(tournament, points)
    pairs = _cheapest(near := [*_neighbours(field, cost)], cost)
    if 2 * len(pairs) < len(field) > SMALL_FIELD:
        pairs = _cheapest([*near, *_far_apart(field, cost)], cost)
    if 2 * len(pairs) < len(field):
        pairs = _cheapest(combinations(field, 2), cost)
    # While each has half the field left to meet, a round without a repeat is sure to exist.
    if later_rounds and len(tournament.rounds) + later_rounds >= len(field) // 2:
        fresh = {pair for pair in combinations(field, 2) if not _repeats(tournament, pair)}
        fewest = min(sum(member in pair for pair in fresh) for member in field)
        ahead = min(later_rounds, fewest - 1)
        if ahead > 0 and not _plan(field, fresh.difference(pairs), ahead, rng):
            rounds = _plan(field, fresh, ahead + 1, rng) or [pairs]
            pairs = min(rounds, key=lambda it: sum(map(cost, it)))
    return [_by_turns(tournament, pair) for pair in pairs]


def round_robin(tournament: Tournament, present: Sequence[str]) -> list[Pair]:
    """The next round of the circle method. If the field has changed, as many games as can be."""
    unmet = [pair for pair in combinations(present, 2) if not tournament.meetings[pair]]
    for pairs in _circle([*present, BYE] if len(present) % 2 else present):
        if not any(_repeats(tournament, pair) for pair in pairs):
            return pairs
    left = {member: sum(member in pair for pair in unmet) for member in present}
    # Whoever has most games left must not wait, and then whoever has had his bye.
    pairs = _cheapest(
        unmet, lambda pair: -sum(4 * left[it] ** 2 + tournament.byes[it] for it in pair)
    )
    idle = set(present).difference(*pairs, tournament.byes)
    return [_by_turns(tournament, pair) for pair in pairs] + [
        (member, BYE) for member in present if member in idle
    ]


def _circle(field: Sequence[str]) -> Iterable[list[Pair]]:
    """Berger's tables, in which everyone starts half his games."""
    *ring, fixed = field
    for turn in range(count := len(ring)):
        pivot = turn * (count + 1) // 2
        first = (ring[pivot % count], fixed) if turn % 2 == 0 else (fixed, ring[pivot % count])
        steps = range(1, (count + 1) // 2)
        yield [first, *((ring[(pivot + it) % count], ring[(pivot - it) % count]) for it in steps)]


def _repeats(tournament: Tournament, pair: Pair) -> int:
    return tournament.byes[max(pair)] if BYE in pair else tournament.meetings[pair]


def _swiss_cost(tournament: Tournament, points: Mapping[str, float]) -> Cost:
    places = {member: place for place, member in enumerate([*points, BYE])}
    leads, lowest = tournament.leads, min(points.values())

    def cost(pair: Pair) -> int:
        one, other = pair
        gap = round(2 * (points.get(one, lowest) - points.get(other, lowest)))
        total = GAP * gap**2 + abs(places[one] - places[other])
        if BYE in pair:
            newcomer = max(pair) not in leads
            return 2 * total + NEWCOMERS_BYE * newcomer + SECOND_BYE * _repeats(tournament, pair)
        first, second = leads.get(one, 0), leads.get(other, 0)
        if first * second > 0:
            total += LOPSIDED if min(abs(first), abs(second)) > 1 else SAME_SEAT
        times = _repeats(tournament, pair)
        return total + (times and REPEAT + times * LOPSIDED)

    return cost


def _neighbours(field: Sequence[str], cost: Cost) -> Iterable[Pair]:
    """Each with the nearest above him whom nothing keeps him from meeting."""
    for place, member in enumerate(field):
        above = ((other, member) for other in reversed(field[:place]))
        yield from islice((pair for pair in above if cost(pair) < NEWCOMERS_BYE), NEAREST)


def _far_apart(field: Sequence[str], cost: Cost) -> Iterable[Pair]:
    """At ever greater distances, for a whole group that is due one seat and must play another."""
    distance = 2 * NEAREST
    while distance < len(field):
        pairs = zip(field, field[distance:], strict=False)
        yield from (pair for pair in pairs if cost(pair) < NEWCOMERS_BYE)
        distance += distance // 3


def _cheapest(pairs: Iterable[Pair], cost: Cost) -> list[Pair]:
    """As many of these pairs as can play at once, at the least cost."""
    import networkx  # It takes long to load, and the pocket site does without it.

    graph: networkx.Graph[str] = networkx.Graph()
    for pair in pairs:
        graph.add_edge(*pair, weight=cost(pair), pair=pair)
    return sorted(graph.edges[edge]["pair"] for edge in networkx.min_weight_matching(graph))


def _plan(field: Sequence[str], fresh: set[Pair], rounds: int, rng: Random) -> list[list[Pair]]:
    """So many whole rounds out of these pairs, or none if a few random tries find none."""
    for _ in range(LOOK_AHEAD // rounds):
        left, plan = set(fresh), []
        while len(pairs := _cheapest(sorted(left), lambda _: rng.randrange(8))) == len(field) // 2:
            left.difference_update(pairs)
            plan.append(pairs)
            if len(plan) == rounds:
                return plan
    return []


def _by_turns(tournament: Tournament, pair: Pair) -> Pair:
    """Whoever has started less often starts, and else whoever did not start last time."""
    last = tournament.rounds[-1].tables.values() if tournament.rounds else ()
    starters = {seated[0] for seated in last}
    first, second = sorted(pair, key=lambda it: (tournament.leads.get(it, 0), it in starters))
    return first, second
