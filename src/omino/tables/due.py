"""What must happen at a table although nobody has asked for it."""

from __future__ import annotations

from collections.abc import Collection

from omino.tables import events, offers
from omino.tables.presence import Presence
from omino.tables.table import Table

LEAST_EXCUSED_SECONDS = 1


def by_the_clock(table: Table, now: float, stalled: float) -> events.Event | None:
    """``stalled`` is how long the store has been unable to take a change of this table."""
    if table.clocks is None or table.clocks.running is None or table.deadline is None:
        return None
    if stalled >= LEAST_EXCUSED_SECONDS:
        return events.Excused(stalled)
    if now - stalled >= table.deadline:
        return events.Forfeited(table.clocks.running, "time")
    return None


def by_presence(
    table: Table, presence: Presence, greeting: Collection[str] = (), acting: str | None = None
) -> events.Event | None:
    """``greeting`` holds the digests of tokens that say hello, and ``acting`` that of a request."""
    if table.status != "playing":
        return None
    offer = table.offer if table.offer and table.offer.offer == "stand_in" else None
    missed = table.stand_ins | ({offer.seat} if offer else set())
    idle = table.idle | ({offer.seat} if offer and offer.idle else set())
    arriving = set(map(table.seat_of, greeting))
    for seat in (*(arriving - idle), table.seat_of(acting)):
        if seat is not None and seat in missed:
            return events.Returned(seat)
    here = presence.connected | arriving
    if offer and here.isdisjoint(offer.waiting):
        return offers.carry_out(table, offer)
    if table.gathering and here.issuperset(table.attendants):
        return events.Gathered()
    return None
