"""Estimates with their 95% intervals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def share(scores: Sequence[float]) -> Estimate:
    """The mean of independent scores from 0 to 1, such as one side's over each pair of games.

    This is Wilson's interval, for as many wins and losses as would vary as little as these scores.
    """
    value = fmean(scores)
    spread = sum((score - value) ** 2 for score in scores)
    # The half is the spread of one win and one loss. Without it, equal scores would look certain.
    size = len(scores) * (len(scores) * value * (1 - value) + 0.5) / (spread + 0.5)
    centre = (value * size + Z**2 / 2) / (size + Z**2)
    margin = Z * sqrt(size * value * (1 - value) + Z**2 / 4) / (size + Z**2)
    return Estimate(value, max(0.0, centre - margin), min(1.0, centre + margin))


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval, for four values or more."""
    value = fmean(values)
    margin = _student(len(values) - 1) * stdev(values) / sqrt(len(values))
    return Estimate(value, value - margin, value + margin)


def ratio(above: Sequence[float], below: Sequence[float]) -> Estimate:
    """The geometric mean of the rounds' own ratios, so that a slow spell slows both its sides."""
    logs = mean([log(one / other) for one, other in zip(above, below, strict=True)])
    return Estimate(exp(logs.value), exp(logs.low), exp(logs.high))


def _student(freedom: int) -> float:
    """Fisher's expansion of the 97.5% quantile: within 1% from three degrees of freedom."""
    return (
        Z
        + (Z**3 + Z) / (4 * freedom)
        + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
        + (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * freedom**3)
    )
