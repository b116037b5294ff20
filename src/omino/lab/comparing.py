"""Which differences are larger than chance: between seats, between bots, between variants."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import sin, sqrt

from omino.lab.experiment import Experiment
from omino.lab.journal import Played
from omino.lab.questions import OF_WON_GAMES, QUESTIONS
from omino.lab.results import Difference, Simulation
from omino.lab.statistics import LEVEL, Sample, holm, scaled
from omino.lab.totals import MISS, Totals

#: For each two variants, by their places and in either order, the ``p`` of the question's measure.
Chances = dict[tuple[int, int], float]

_MAIN = frozenset(f"measures.{name}" for name in QUESTIONS.values())


def compare(
    experiment: Experiment, games: Callable[[], Iterable[Sequence[Played]]]
) -> tuple[Simulation, Chances]:
    """Of one game or more. They are read twice, since a comparison needs each side's means."""
    totals = [Totals(experiment, variant) for variant in experiment.variants]
    for number, variants in enumerate(games()):
        for its, played in zip(totals, variants, strict=True):
            its.add(number, played)
    asked = _asked(experiment, totals)
    changes = {(0, at): _shared(totals[0], totals[at]) for at in range(1, len(totals))}
    tests = {
        (one, other, key): _Paired(key, totals[one], totals[other])
        for (one, other), keys in [*asked.items(), *changes.items()]
        for key in keys
    }
    for number, variants in enumerate(games() if tests else ()):
        values = [its.values(number, one) for its, one in zip(totals, variants, strict=True)]
        weight = sin(number + 1)
        for (one, other, _), test in tests.items():
            test.add(values[one], values[other], weight)
    first = {pair: tests[*pair, key] for pair, (key,) in asked.items()}
    main = [test for test in tests.values() if test.key in _MAIN]
    raised = _corrected([first.values(), main, tests.values()])
    seats, bots = (_gaps([its.gaps(group) for its in totals]) for group in ("seats", "bots"))
    result, *compared = (
        its.result(
            seats[at] | bots[at],
            {key: tests[0, at, key].result(raised) for key in changes.get((0, at), ())},
        )
        for at, its in enumerate(totals)
    )
    chances = {pair: raised[test.fact] for pair, test in first.items()}
    chances |= {(other, one): p for (one, other), p in chances.items()}
    return replace(result, compared=tuple(compared)), chances


def _asked(experiment: Experiment, totals: Sequence[Totals]) -> dict[tuple[int, int], list[str]]:
    """The question is put to every two variants, since any of them may turn out the best."""
    if (question := experiment.question) is None:
        return {}
    key = MISS if question.target else f"measures.{question.measure}"
    measured = [at for at, its in enumerate(totals) if question.measure in its.measures]
    return {pair: [key] for pair in combinations(measured, 2)}


def _shared(first: Totals, other: Totals) -> list[str]:
    """The figures that both have. Seats match only at tables of one size."""
    one, two = first.variant, other.variant
    groups = ["seats", *["bots"] * (one.is_mixed or two.is_mixed)] * (one.seats == two.seats)
    members = [f"{group}.{index}" for group in groups for index in range(one.seats)]
    return [
        *(f"{member}{ending}" for ending in ("", ".outright") for member in members),
        *(f"measures.{name}" for name in first.measures if name in other.measures),
        *(
            f"{group}.{name}"
            for group in ("reasons", "events")
            for name in dict.fromkeys(first.names(group) + other.names(group))
        ),
    ]


class _Paired:
    """One figure of a variant less that of another, deal by deal."""

    def __init__(self, key: str, one: Totals, other: Totals) -> None:
        self.key, self._games, self._unit = key, one.games, one.unit(key)
        self._among = max(its.picks[key].among if key in its.picks else 1 for its in (one, other))
        self._total = self._squares = self._weighted = self._centre = 0.0
        self._before = self._after = 1.0
        if key.removeprefix("measures.") in OF_WON_GAMES:
            # The score test of two ratios: a draw says nothing, and each win stands for more games.
            before, after = one.sample(key), other.sample(key)
            self._centre = (before.total + after.total) / (before.size + after.size)
            self._before, self._after = one.games / before.size, one.games / after.size

    def add(self, one: Mapping[str, float], other: Mapping[str, float], weight: float) -> None:
        key, centre = self.key, self._centre
        before, after = one.get(key, centre) - centre, other.get(key, centre) - centre
        if change := after * self._after - before * self._before:
            self._total += change
            self._squares += change * change
            self._weighted += change * weight

    @property
    def fact(self) -> float:
        """Equal for figures that move as one in every game, such as draws and stalls.

        Each game has a weight of its own, so no others add up alike. It is 0 if nothing moves.
        """
        return round(abs(self._weighted) / sqrt(self._squares), 10) if self._squares else 0

    def chance(self) -> float:
        return self._among * self._sample().chance()

    def result(self, raised: Mapping[float, float]) -> Difference:
        sample, unit, p = self._sample(), self._unit, raised[self.fact]
        interval = scaled(sample.difference_interval(self._among), unit)
        return Difference(sample.mean * unit, interval, p, p < LEVEL)

    def _sample(self) -> Sample:
        return Sample(self._games, self._total, self._squares)


def _corrected(families: Iterable[Iterable[_Paired]]) -> dict[float, float]:
    """The ``p`` of each fact. It is tested once, in the first family that has it."""
    raised = {0.0: 1.0}
    for family in families:
        new = {test.fact: test.chance() for test in family if test.fact not in raised}
        raised |= zip(new, holm(list(new.values())), strict=True)
    return raised


def _gaps(variants: Sequence[Mapping[str, Sample]]) -> list[dict[str, Difference]]:
    """All are tested together. One that is 0 in every game is no test, and weighs on no other."""
    varying = [sample for gaps in variants for sample in gaps.values() if sample.squares]
    raised = iter(holm([sample.chance() for sample in varying]))

    def difference(sample: Sample) -> Difference:
        p = next(raised) if sample.squares else 1.0
        return Difference(sample.mean, sample.difference_interval(), p, p < LEVEL)

    return [{key: difference(sample) for key, sample in gaps.items()} for gaps in variants]
