"""Estimates with their 95% intervals, and tests, all from running sums.

They are written here so that a simulation needs no extra. Tests hold them to SciPy's.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import erfc, pi, sqrt, tan
from statistics import NormalDist

Interval = tuple[float, float]

LEVEL = 0.05
Z = NormalDist().inv_cdf(1 - LEVEL / 2)


@dataclass(frozen=True)
class Sample:
    """Independent values, known by their number, their sum and the sum of their squares."""

    size: int
    total: float
    squares: float

    @classmethod
    def of(cls, values: Iterable[float]) -> Sample:
        listed = list(values)
        return cls(len(listed), sum(listed), sum(value * value for value in listed))

    @property
    def mean(self) -> float:
        return self.total / self.size

    def times(self, factor: float) -> Sample:
        return Sample(self.size, self.total * factor, self.squares * factor**2)

    def share_interval(self) -> Interval:
        """For values from 0 to 1: Wilson's, for as many wins and losses as would vary as little."""
        value = self.mean
        # The half is the spread of one win and one loss. Without it, equal scores look certain.
        size = self.size * (self.size * value * (1 - value) + 0.5) / (self._spread + 0.5)
        centre = (value * size + Z**2 / 2) / (size + Z**2)
        margin = Z * sqrt(size * value * (1 - value) + Z**2 / 4) / (size + Z**2)
        return max(0.0, min(value, centre - margin)), min(1.0, max(value, centre + margin))

    def mean_interval(self) -> Interval | None:
        """Student's. One value has none."""
        return self._around(self._spread)

    def count_interval(self) -> Interval | None:
        """For values from 0 up: Poisson's score interval, scaled to how much they really vary.

        On large totals it is Student's, which would take an event not yet seen for impossible.
        """
        if self.size < 2:
            return None
        dispersion = (self._spread * self.size / (self.size - 1) + 0.5) / (self.total + 0.5)
        lean = dispersion * _t_quantile(self.size - 1) ** 2 / 2
        margin = sqrt(2 * lean * self.total + lean**2)
        return (self.total + lean - margin) / self.size, (self.total + lean + margin) / self.size

    def difference_interval(self, among: int = 1) -> Interval | None:
        """Student's, as if one more game had differed by 1 each way, since that may be rare.

        For the largest ``among`` several differences, it is widened so as to hold for them all.
        """
        widening = NormalDist().inv_cdf(1 - LEVEL / 2 / among) / Z
        return self._around((self._spread + 2) * widening**2)

    def chance(self) -> float:
        """For paired differences: how often signs drawn at random would add up to as much.

        This is the normal form of the sign-flip test, less 1 for continuity. On wins and losses it
        is McNemar's.
        """
        return erfc((abs(self.total) - 1) / sqrt(2 * self.squares)) if abs(self.total) > 1 else 1.0

    def _around(self, spread: float) -> Interval | None:
        if self.size < 2:
            return None
        margin = _t_quantile(self.size - 1) * sqrt(spread / (self.size - 1) / self.size)
        return self.mean - margin, self.mean + margin

    @property
    def _spread(self) -> float:
        return max(0.0, self.squares - self.total**2 / self.size)


def scaled(interval: Interval | None, factor: float) -> Interval | None:
    return interval and (interval[0] * factor, interval[1] * factor)


def holm(chances: Sequence[float]) -> list[float]:
    """Raised so that, of all those tested together, any is wrongly under a level that rarely."""
    raised, floor = [1.0] * len(chances), 0.0
    for passed, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        raised[index] = floor = max(floor, min(1.0, chances[index] * (len(chances) - passed)))
    return raised


def _t_quantile(freedom: int) -> float:
    """The 97.5% quantile: exact at first, then by Fisher's expansion, which is within 0.2%."""
    if freedom < 3:
        inside = 1 - LEVEL
        return tan(pi * inside / 2) if freedom == 1 else inside * sqrt(2 / (1 - inside**2))
    return (
        Z
        + (Z**3 + Z) / (4 * freedom)
        + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
        + (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * freedom**3)
        + (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / (92160 * freedom**4)
    )
