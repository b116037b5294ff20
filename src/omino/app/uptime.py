"""The time by which clocks run: seconds in which some process could reach the database.

Each process counts on from the stored value and writes its count back once a beat. A stretch
between beats counts only if the next beat comes promptly, so a crash, an outage or a sleeping
laptop costs the players nothing, and no two machines' clocks are ever compared.

While only long clocks run and nothing happens, the count is written far less often. A crash then
gives that stretch back to the players.
"""

from __future__ import annotations

from collections.abc import Callable

LONGEST_GAP = 3
LONG_CLOCK_SECONDS = 3_600
LONGEST_UNSAVED = 60


class Uptime:
    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._counted = 0.0
        self._counted_at: float | None = None
        self._stored = 0.0
        self._stirred_at = 0.0

    def now(self) -> float:
        gap = 0 if self._counted_at is None else self._time() - self._counted_at
        return self._counted + (gap if gap <= LONGEST_GAP else 0)

    def stir(self) -> None:
        """Has the next few beats write the count."""
        self._stirred_at = self.now()

    def must_save(self, stored: float, first_deadline: float) -> bool:
        """A process that has missed some time writes its count, and one that is ahead answers."""
        now = self.now()
        return (
            first_deadline - now < LONG_CLOCK_SECONDS
            or now - self._stirred_at <= LONGEST_GAP
            or now - stored >= (LONGEST_UNSAVED if stored == self._stored else LONGEST_GAP)
        )

    def confirm(self, stored: float) -> None:
        """The database has answered: keep what has passed, and count on."""
        missed_some = self._counted_at is None or self._time() - self._counted_at > LONGEST_GAP
        self._counted, self._counted_at = max(self.now(), stored), self._time()
        self._stored = stored
        if missed_some:
            self.stir()

    def pause(self) -> None:
        """Forget what has passed since the last confirmation, and stand still until the next."""
        self._counted_at = None

    def witness(self, moment: float) -> None:
        """Catch up with an event from a process that is a little ahead."""
        if moment > self.now():
            self._counted = moment
            self._counted_at = None if self._counted_at is None else self._time()
