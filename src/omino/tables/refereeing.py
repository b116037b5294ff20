"""What a tournament's organiser does to a table. Whoever calls these has checked his token."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from omino.core.errors import InvalidInput
from omino.core.outcome import by_score
from omino.tables import actions, events
from omino.tables.table import Table
from omino.text.scopes import server as say


def pause(table: Table, paused: bool) -> events.Paused | None:
    changes = table.clocks and table.status == "playing" and table.paused != paused
    return events.Paused(paused) if changes else None


def rule(table: Table, ranks: Sequence[int], absent: Collection[int]) -> events.Ruled | None:
    """Only the order of the ranks counts, and whoever was absent shares the last."""
    count = len(table.seats)
    if len(ranks) != count or not all(1 <= rank <= count for rank in ranks):
        raise InvalidInput(say("bad_ranks", count=count))
    for seat in absent:
        actions.check_seat(table, seat)
    scores = [-count - 1 if seat in absent else -rank for seat, rank in enumerate(ranks)]
    ruled = events.Ruled(by_score(scores, "").ranks, sorted(set(absent)))
    stands = table.outcome and (table.outcome.ranks, table.absent) == (ruled.ranks, ruled.absent)
    return None if stands else ruled


def mark_absent(table: Table, seat: int) -> events.Forfeited | events.Ruled | None:
    """The seat ranks last. While two people are left they play on, with a bot in his place."""
    actions.check_seat(table, seat)
    if seat in table.absent:
        return None
    if table.outcome:
        return rule(table, table.outcome.ranks, [*table.absent, seat])
    if seat in table.contenders and len(table.contenders) > 2:
        return events.Forfeited(seat, "absent")
    ranks = [1 if other in table.contenders else 2 for other in range(len(table.seats))]
    return rule(table, ranks, [*table.absent, seat])
