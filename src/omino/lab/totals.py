"""From games to statistics, in memory that does not grow with their number."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from omino.core.parts.tally import tally_of
from omino.lab.experiment import Experiment, Variant, seated
from omino.lab.journal import Played
from omino.lab.results import Difference, Entrant, Mean, Seat, Simulation
from omino.lab.statistics import LEVEL, Sample, holm

#: A group, such as ``seats`` or ``events``, and one of its members.
Key = tuple[str, str | int]

MEASURES = ("moves", "turns", "choices", "lead_changes", "ties")


def summarise(experiment: Experiment, games: Iterable[Sequence[Played]]) -> Simulation:
    """Of one game or more, given in order."""
    first, *others = totals = [_Totals(experiment, variant) for variant in experiment.variants]
    for number, variants in enumerate(games):
        base, *rest = (its.add(number, one) for its, one in zip(totals, variants, strict=True))
        for its, values in zip(others, rest, strict=True):
            its.changes.add({key: values.get(key, 0) - base.get(key, 0) for key in base | values})
    seats, bots = (_tested([its.gaps(group) for its in totals]) for group in ("seats", "bots"))
    changes = _tested([{}, *(its.changed(first) for its in others)])
    result, *compared = (
        its.result(seats[index] | bots[index], changes[index]) for index, its in enumerate(totals)
    )
    return replace(result, compared=tuple(compared))


def wins(ranks: Sequence[int]) -> list[float]:
    share = 1 / ranks.count(1)
    return [share * (rank == 1) for rank in ranks]


def choices_a_turn(played: Played) -> float:
    return played.choices / max(1, played.turns)


class _Sums:
    """A value that a game does not give is 0 for it."""

    def __init__(self) -> None:
        self.games = 0
        self.totals: dict[Key, float] = defaultdict(float)
        self._squares: dict[Key, float] = defaultdict(float)

    def add(self, values: Mapping[Key, float]) -> None:
        self.games += 1
        for key, value in values.items():
            self.totals[key] += value
            self._squares[key] += value * value

    def __getitem__(self, key: Key) -> Sample:
        return Sample(self.games, self.totals.get(key, 0.0), self._squares.get(key, 0.0))

    def names(self, group: str) -> list[str]:
        return sorted(str(name) for its, name in self.totals if its == group)


class _Totals:
    def __init__(self, experiment: Experiment, variant: Variant) -> None:
        self._experiment, self._variant = experiment, variant
        self._sums, self.changes = _Sums(), _Sums()
        self._lengths: Counter[int] = Counter()
        self._wins: dict[str, Counter[tuple[float, ...]]] = {"seats": Counter(), "bots": Counter()}

    def add(self, number: int, played: Played) -> dict[Key, float]:
        values: dict[Key, float] = {
            ("measures", "moves"): played.moves,
            ("measures", "turns"): played.turns,
            ("measures", "choices"): choices_a_turn(played),
            ("measures", "lead_changes"): played.lead_changes,
            ("measures", "ties"): played.ranks.count(1) > 1,
            ("reasons", played.reason): 1,
        }
        for name, count in played.events.items():
            values["events", name] = count
        by_seat = wins(played.ranks)
        for group, shares in (("seats", by_seat), ("bots", seated(by_seat, -number))):
            self._wins[group][tuple(shares)] += 1
            values.update({(group, index): won for index, won in enumerate(shares) if won})
        self._lengths[played.moves] += 1
        self._sums.add(values)
        return values

    def result(self, gaps: dict[str, Difference], differences: dict[str, Difference]) -> Simulation:
        sums, experiment = self._sums, self._experiment
        seats = [sums["seats", seat] for seat in range(experiment.seats)]
        bots = [(sums["bots", index], bot.name) for index, bot in enumerate(self._variant.players)]
        return Simulation(
            game=experiment.game.name,
            seed=experiment.seed,
            name=self._variant.name,
            options=dict(self._variant.options),
            games=sums.games,
            mean_moves=sums["measures", "moves"].mean,
            reasons={name: round(sums["reasons", name].total) for name in sums.names("reasons")},
            seats=tuple(Seat(won.mean, won.share_interval()) for won in seats),
            bots=tuple(Entrant(won.mean, won.share_interval(), name) for won, name in bots),
            measures={name: _mean(sums["measures", name], name == "ties") for name in MEASURES},
            events={name: _mean(sums["events", name], False) for name in self._events(sums)},
            lengths=dict(sorted(self._lengths.items())),
            gaps=gaps,
            differences=differences,
            compared=(),
        )

    def changed(self, first: _Totals) -> dict[str, Sample]:
        """What may differ from the first variant. Among equal bots, only the seats can."""
        members = range(self._experiment.seats)
        mixed = self._variant.is_mixed or first._variant.is_mixed
        keys: list[Key] = [
            *(("seats", seat) for seat in members),
            *(("bots", index) for index in members if mixed),
            *(("measures", name) for name in MEASURES),
            *(("reasons", name) for name in self.changes.names("reasons")),
            *(("events", name) for name in self._events(self.changes)),
        ]
        return {f"{group}.{name}": self.changes[group, name] for group, name in keys}

    def _events(self, sums: _Sums) -> Iterable[str]:
        return dict.fromkeys([*tally_of(self._experiment.game).events, *sums.names("events")])

    def gaps(self, group: str) -> dict[str, Sample]:
        gaps, bots = {}, self._variant.players
        for one, other in combinations(range(self._experiment.seats), 2):
            if group == "seats" or bots[one] != bots[other]:
                seen = [(won[one] - won[other], times) for won, times in self._wins[group].items()]
                gaps[f"{group}.{one}-{group}.{other}"] = Sample(
                    self._sums.games,
                    sum(gap * times for gap, times in seen),
                    sum(gap * gap * times for gap, times in seen),
                )
        return gaps


def _mean(sample: Sample, is_share: bool) -> Mean:
    return Mean(sample.mean, sample.share_interval() if is_share else sample.count_interval())


def _tested(families: Sequence[Mapping[str, Sample]]) -> list[dict[str, Difference]]:
    """All are tested together. One that is 0 in every game is no test, and weighs on no other."""
    varying = [sample for family in families for sample in family.values() if sample.squares]
    raised = iter(holm([sample.chance() for sample in varying]))

    def difference(sample: Sample) -> Difference:
        p = next(raised) if sample.squares else 1.0
        return Difference(sample.mean, sample.difference_interval(), p, p < LEVEL)

    return [{key: difference(sample) for key, sample in family.items()} for family in families]
