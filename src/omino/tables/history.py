"""A table is its setup, and its events applied in order."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, assert_never

from omino import games
from omino.core.outcome import Outcome, by_score
from omino.tables import events
from omino.tables.clocks import Clocks
from omino.tables.plays import Play, turn_of
from omino.tables.setup import Seat, Setup
from omino.tables.table import CHECKPOINT_PLIES, Notice, Table
from omino.text.scopes import server as say

NOTICES_KEPT = 8
#: These end an offer, and say why themselves.
ANSWERS = (
    events.Declined,
    events.Drawn,
    events.TakenBack,
    events.StoodIn,
    events.Returned,
    events.Rematched,
)


def begin(table_id: str, setup: Setup, now: float) -> Table:
    state = games.from_position(setup.start)
    clocks = Clocks((setup.clock.seconds,) * state.players, since=now) if setup.clock else None
    game = games.find_game(state.game)
    seats, gathering = tuple(setup.seats), setup.live and clocks is not None
    return _start_clock(
        Table(table_id, game, setup, seats, state, clocks, setup.host_digest, gathering)
    )


def apply(table: Table, event: events.Event, now: float) -> Table:
    clocks = table.clocks and table.clocks.at(now)
    after = _change(replace(table, version=table.version + 1, clocks=clocks), event)
    if after.outcome and not table.outcome:
        after = replace(after, offer=None, gathering=False, paused=False)
    elif table.offer and not isinstance(event, ANSWERS) and not _stands(table.offer, after.offer):
        after = _announce(after, f"lapsed.{table.offer.offer}", table.offer.by)
    if isinstance(event, (events.Moved, events.TakenBack)):
        after = _wind_slow_clocks(after)
    return _start_clock(after)


def _stands(offer: events.Offered, now: events.Offered | None) -> bool:
    return now is not None and replace(now, waiting=offer.waiting) == offer


def _wind_slow_clocks(table: Table) -> Table:
    clock = table.setup.clock
    if not (table.clocks and clock and clock.per_move):
        return table
    remaining = (clock.seconds,) * len(table.seats)
    return replace(table, clocks=replace(table.clocks, remaining=remaining))


def _start_clock(table: Table) -> Table:
    """Only people are timed: a bot's wait for a free process is the server's doing."""
    if table.clocks is None or table.gathering:
        return table
    running = table.to_move if table.to_move in table.attendants and not table.paused else None
    return replace(table, clocks=replace(table.clocks, running=running))


def _change(table: Table, event: events.Event) -> Table:
    match event:
        case events.Moved():
            return _move(table, event)
        case events.Sat(seat, name, digest):
            return _reseat(table, seat, replace(table.seats[seat], name=name, digest=digest))
        case events.Assigned(seat, player):
            return _reseat(table, seat, Seat.for_kind(player))
        case events.Reissued(seat, digest, by_host):
            reissued = _reseat(table, seat, replace(table.seats[seat], digest=digest))
            if by_host:  # Consent was given among those who sat there then.
                reissued = replace(reissued, offer=None)
            by_whom = "reissued_in_club" if table.setup.club else "reissued"
            return _announce(reissued, by_whom if by_host else "moved", seat)
        case events.Rehosted(digest):
            return replace(table, host_digest=digest, seating=table.version)
        case events.Gathered():
            return replace(table, gathering=False)
        case events.Paused(paused):
            return replace(table, paused=paused)
        case events.Ruled(ranks, absent):
            verdict = Outcome(tuple(ranks), "absent" if absent else "entered")
            forfeits = tuple(events.Forfeited(seat, "absent") for seat in absent)
            return replace(table, verdict=verdict, forfeits=forfeits)
        case events.Forfeited():
            return _forfeit(table, event)
        case events.Offered():
            return replace(table, offer=event)
        case events.Declined(seat):
            assert table.offer is not None
            key = "withdrawn" if seat == table.offer.by else f"declined.{table.offer.offer}"
            return _announce(replace(table, offer=None), key, seat)
        case events.Drawn():
            return replace(table, verdict=Outcome((1,) * len(table.seats), "agreed"))
        case events.TakenBack():
            return _take_back(table, event)
        case events.StoodIn(seat, idle):
            away = replace(table, stand_ins=table.stand_ins | {seat}, offer=None)
            away = replace(away, idle=table.idle | {seat}) if idle else away
            return _announce(away, "stand_in" if seat in table.people else "bot_failed", seat)
        case events.Returned(seat):
            return _return(table, seat)
        case events.Excused(seconds):
            assert table.clocks is not None
            assert table.clocks.running is not None
            return replace(table, clocks=table.clocks.add(table.clocks.running, seconds))
        case events.Rematched():
            return replace(table, rematch=event, offer=None)
        case _:
            assert_never(event)


def _move(table: Table, event: events.Moved) -> Table:
    before, choice = table.state, table.choice(event.move)
    play = Play.of(
        table.game,
        before,
        choice,
        checkpoint=None if table.ply % CHECKPOINT_PLIES else before,
        remaining=table.clocks.remaining if table.clocks else None,
    )
    state, clocks, offer, turn = before.play(choice.move), table.clocks, table.offer, play.turn
    timed = turn in table.attendants and not (table.gathering or table.paused)
    if clocks and table.setup.clock and timed and turn_of(state) != turn:
        clocks = clocks.add(turn, table.setup.clock.increment)
    if offer and (offer.offer == "take_back" or (offer.offer == "draw" and offer.by != event.seat)):
        offer = None
    return replace(table, state=state, plays=(*table.plays, play), clocks=clocks, offer=offer)


def _take_back(table: Table, event: events.TakenBack) -> Table:
    ply, clocks = event.ply, table.clocks
    if clocks and event.remaining:
        clocks = replace(clocks, remaining=tuple(event.remaining))
    back = replace(
        table,
        state=table.state_at(ply),
        plays=table.plays[:ply],
        clocks=clocks,
        offer=None,
        notices=tuple(replace(notice, ply=min(notice.ply, ply)) for notice in table.notices),
    )
    return _announce(back, "taken_back", event.seat, count=table.ply - ply)


def _forfeit(table: Table, event: events.Forfeited) -> Table:
    """With more than two seats, a bot plays this one out while any person is left."""
    after = replace(
        table,
        forfeits=(*table.forfeits, event),
        stand_ins=table.stand_ins - {event.seat},
        offer=None,
    )
    if len(table.seats) == 2 or not after.contenders:
        standing = by_score(table.state.scores, event.reason)
        after = replace(after, verdict=after.with_forfeits_last(standing))
    return _announce(after, event.reason, event.seat)


def _return(table: Table, seat: int) -> Table:
    offer = None if table.offer and table.offer.seat == seat else table.offer
    back = replace(table, stand_ins=table.stand_ins - {seat}, idle=table.idle - {seat}, offer=offer)
    return _announce(back, "returned", seat)


def _reseat(table: Table, number: int, seat: Seat) -> Table:
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return replace(table, seats=seats, seating=table.version)


def _announce(table: Table, key: str, seat: int, **values: Any) -> Table:
    notice = Notice(table.version, table.ply, say(f"notice.{key}", seat=seat, **values))
    return replace(table, notices=(*table.notices, notice)[-NOTICES_KEPT:])
