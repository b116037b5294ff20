"""A result, its target, and how both are printed."""

from __future__ import annotations

from dataclasses import dataclass

from benchmarks.intervals import Estimate

PERCENT = "{:.1%}"
TIMES = "{:.2f}×"
MILLISECONDS = "{:.1f} ms"
MEGABYTES = "{:.1f} MB"


@dataclass(frozen=True)
class Target:
    bound: float
    at_most: bool = False

    def admits(self, value: float) -> bool:
        return value <= self.bound if self.at_most else value >= self.bound


@dataclass(frozen=True)
class Row:
    """``result`` is a bare number where an interval has no meaning, as for a worst case."""

    measure: str
    result: Estimate | float
    unit: str
    target: Target | None = None
    notes: tuple[str, ...] = ()

    @property
    def missed(self) -> bool:
        value = self.result.value if isinstance(self.result, Estimate) else self.result
        return self.target is not None and not self.target.admits(value)

    def __str__(self) -> str:
        headline = f"{self.measure}: {show(self.result, self.unit)}{self._verdict()}"
        return "\n    ".join((headline, *self.notes))

    def _verdict(self) -> str:
        target, result = self.target, self.result
        if target is None:
            return ""
        verdict = "MISSED" if self.missed else "met"
        if isinstance(result, Estimate) and target.admits(result.low) != target.admits(result.high):
            verdict += ", but the interval holds the target"
        side = "at most" if target.at_most else "at least"
        return f"; target {side} {self.unit.format(target.bound)}: {verdict}"


def show(result: Estimate | float, unit: str) -> str:
    if not isinstance(result, Estimate):
        return unit.format(result)
    return f"{unit.format(result.value)} [{unit.format(result.low)}, {unit.format(result.high)}]"
