"""From the games of one variant to its figures, in memory that does not grow with their number.

A *key* names one figure, as in ``Simulation.differences``: ``seats.0``, ``events.trios``.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

from omino.core.options import as_written
from omino.core.parts.tally import tally_of
from omino.lab.experiment import Experiment, Variant, seated
from omino.lab.journal import Played
from omino.lab.questions import OF_WON_GAMES
from omino.lab.results import Difference, Entrant, Mean, Seat, Simulation
from omino.lab.statistics import Sample, scaled

#: The key of the moves by which a game misses the length that is wished for.
MISS = "miss"


def wins(ranks: Sequence[int]) -> list[float]:
    share = 1 / ranks.count(1)
    return [share * (rank == 1) for rank in ranks]


def choices_a_turn(played: Played) -> float:
    return played.choices / max(1, played.turns)


class Pick(NamedTuple):
    """Seats or bots that were picked by their results, and what a win of each counts for."""

    group: str
    weights: dict[int, float]
    #: How many picks chance could have led to. Tests allow for them all.
    among: int

    def value(self, shares: Sequence[float]) -> float:
        return self.weights.get(shares.index(1), 0) if 1 in shares else 0


class Totals:
    """Every game is added before any figure is asked for."""

    def __init__(self, experiment: Experiment, variant: Variant) -> None:
        self._experiment, self.variant = experiment, variant
        self._totals: dict[str, float] = defaultdict(float)
        self._squares: dict[str, float] = defaultdict(float)
        self._lengths: Counter[int] = Counter()
        #: By the seats' shares of the win, and by how far the bots had moved up.
        self._wins: Counter[tuple[tuple[float, ...], int]] = Counter()
        self.games = self._won = 0

    def add(self, number: int, played: Played) -> None:
        self.games += 1
        self._won += played.margin is not None
        self._lengths[played.moves] += 1
        self._wins[tuple(wins(played.ranks)), number % len(played.ranks)] += 1
        for key, value in _counts(played).items():
            self._totals[key] += value
            self._squares[key] += value * value

    def sample(self, key: str) -> Sample:
        size = self._won if key.removeprefix("measures.") in OF_WON_GAMES else self.games
        return Sample(size, self._totals.get(key, 0.0), self._squares.get(key, 0.0))

    def values(self, number: int, played: Played) -> dict[str, float]:
        """What one game gives to each figure, for a comparison. One that it lacks is 0."""
        values, by_seat = _counts(played), wins(played.ranks)
        shares = {"seats": by_seat, "bots": seated(by_seat, -number)}
        for group, its in shares.items():
            values |= {f"{group}.{index}": won for index, won in enumerate(its) if won}
            if 1 in its:
                values[f"{group}.{its.index(1)}.outright"] = 1
        for key, pick in self.picks.items():
            values[key] = pick.value(shares[pick.group])
        target, side = self._aim
        return values | {"measures.minutes": played.moves, MISS: side * (played.moves - target)}

    def unit(self, key: str) -> float:
        """What a value of 1 is worth. Tests take a win or a move for the smallest step."""
        minute = self._experiment.seconds_per_move / 60
        return {"measures.minutes": minute, "measures.seat_gap": 2}.get(key, 1)

    @cached_property
    def picks(self) -> dict[str, Pick]:
        players, seats = self.variant.players, range(self.variant.seats)
        worst, *_, best = sorted(seats, key=lambda seat: self._outright("seats", seat).total)
        picks = {"measures.seat_gap": Pick("seats", {best: 0.5, worst: -0.5}, comb(len(seats), 2))}
        if self.variant.is_mixed:
            alike = {tuple(at for at in seats if players[at] == bot): None for bot in players}
            bots = [Pick("bots", dict.fromkeys(its, 1 / len(its)), 1) for its in alike]
            weakest = min(bots, key=lambda bot: self._picked(bot).total)
            _, reach = self._picked(weakest).share_interval()
            among = sum(self._picked(bot).share_interval()[0] <= reach for bot in bots)
            picks["measures.weakest"] = weakest._replace(among=among)
        return picks

    @cached_property
    def measures(self) -> dict[str, Mean]:
        samples = {
            name: self.sample(f"measures.{name}")
            for name in ("moves", "turns", "choices", "lead_changes", "ties", *OF_WON_GAMES)
        }
        measures = {
            name: _share(sample) if name in ("ties", "comebacks") else _count(sample)
            for name, sample in samples.items()
            if sample.size
        }
        moves, minute = measures["moves"], self.unit("measures.minutes")
        measures["minutes"] = Mean(moves.mean * minute, scaled(moves.interval, minute))
        pick = self.picks["measures.seat_gap"]
        gap = self._picked(pick).times(self.unit("measures.seat_gap"))
        around = gap.difference_interval(pick.among)
        measures["seat_gap"] = Mean(gap.mean, around and (max(0, around[0]), min(1, around[1])))
        if weakest := self.picks.get("measures.weakest"):
            measures["weakest"] = _share(self._picked(weakest))
        return measures

    def names(self, group: str) -> list[str]:
        """Of the ``reasons`` or the ``events``."""
        known = tally_of(self._experiment.game).events if group == "events" else ()
        seen = sorted(key.partition(".")[2] for key in self._totals if key.startswith(group))
        return list(dict.fromkeys([*known, *seen]))

    def gaps(self, group: str) -> dict[str, Sample]:
        def gap(one: int, other: int) -> Sample:
            return self._over(group, lambda shares: shares[one] - shares[other])

        bots = self.variant.players
        return {
            f"{group}.{one}-{group}.{other}": gap(one, other)
            for one, other in combinations(range(len(bots)), 2)
            if group == "seats" or bots[one] != bots[other]
        }

    def result(self, gaps: dict[str, Difference], differences: dict[str, Difference]) -> Simulation:
        def wins_of(group: str, index: int) -> tuple[float, tuple[float, float], Mean]:
            won = self._over(group, lambda shares: shares[index])
            return won.mean, won.share_interval(), _share(self._outright(group, index))

        variant = self.variant
        return Simulation(
            game=self._experiment.game.name,
            seed=self._experiment.seed,
            name=variant.name,
            options=as_written(self._experiment.game.options, variant.options),
            games=self.games,
            mean_moves=self.measures["moves"].mean,
            reasons={it: round(self.sample(f"reasons.{it}").total) for it in self.names("reasons")},
            seats=tuple(Seat(*wins_of("seats", seat)) for seat in range(variant.seats)),
            bots=tuple(
                Entrant(*wins_of("bots", index), bot.name)
                for index, bot in enumerate(variant.players)
            ),
            measures=self.measures,
            events={it: _count(self.sample(f"events.{it}")) for it in self.names("events")},
            lengths=dict(sorted(self._lengths.items())),
            gaps=gaps,
            differences=differences,
            compared=(),
        )

    @cached_property
    def _aim(self) -> tuple[float, int]:
        """The length that is wished for, in moves, and the side of it on which these games fall."""
        question = self._experiment.question
        target = question.target / self.unit("measures.minutes") if question else 0
        return target, 1 if self.measures["moves"].mean >= target else -1

    def _outright(self, group: str, index: int) -> Sample:
        return self._picked(Pick(group, {index: 1}, 1))

    def _picked(self, pick: Pick) -> Sample:
        return self._over(pick.group, pick.value)

    def _over(self, group: str, value: Callable[[Sequence[float]], float]) -> Sample:
        seen = [
            (value(shares if group == "seats" else seated(shares, -moved)), times)
            for (shares, moved), times in self._wins.items()
        ]
        total, squares = (sum(it**power * times for it, times in seen) for power in (1, 2))
        return Sample(self.games, total, squares)


def _counts(played: Played) -> dict[str, float]:
    counts: dict[str, float] = {
        "measures.moves": played.moves,
        "measures.turns": played.turns,
        "measures.choices": choices_a_turn(played),
        "measures.lead_changes": played.lead_changes,
        "measures.ties": played.is_draw,
        f"reasons.{played.reason}": 1,
    }
    if played.margin is not None:
        counts["measures.margin"], counts["measures.comebacks"] = (
            played.margin,
            played.comeback or 0,
        )
    for name, count in played.events.items():
        counts[f"events.{name}"] = count
    return counts


def _share(sample: Sample) -> Mean:
    return Mean(sample.mean, sample.share_interval())


def _count(sample: Sample) -> Mean:
    return Mean(sample.mean, sample.count_interval())
