"""Who is at a table just now. It is no part of the log, but some events are decided by it."""

from __future__ import annotations

from dataclasses import dataclass

#: Stands for the host among the connected seats.
HOST = -1
#: How long a connected person may leave his turn unplayed before a bot can stand in for him.
IDLE_SECONDS = 120


@dataclass(frozen=True)
class Presence:
    connected: frozenset[int] = frozenset()
    #: For how long the position has stayed as it is.
    still_seconds: float = 0
