"""The players' clocks. Every moment here is an uptime, which stands still during an outage."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Clocks:
    """``remaining`` is as of the moment ``since``."""

    remaining: tuple[float, ...]
    running: int | None = None
    since: float = 0

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.remaining[self.running]

    def at(self, now: float) -> Clocks:
        now = max(now, self.since)
        charged = self if self.running is None else self.add(self.running, self.since - now)
        return replace(charged, since=now)

    def add(self, seat: int, seconds: float) -> Clocks:
        remaining = list(self.remaining)
        remaining[seat] += seconds
        return replace(self, remaining=tuple(remaining))
