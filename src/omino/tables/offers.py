"""What needs the consent of others: a draw, a take-back, a rematch, a stand-in."""

from __future__ import annotations

from dataclasses import replace

from omino.core.errors import InvalidInput
from omino.tables import actions, events
from omino.tables.events import Offered, OfferKind
from omino.tables.presence import IDLE_SECONDS, Presence
from omino.tables.refusals import Conflict
from omino.tables.table import Table
from omino.tables.tokens import new_table_id
from omino.text.messages import Message
from omino.text.scopes import server as say


def propose(
    table: Table,
    digest: str | None,
    kind: OfferKind,
    absent: int | None,
    version: int | None,
    presence: Presence,
    without_absent: bool = False,
) -> events.Event | None:
    """Makes the offer, or accepts the pending one of its kind."""
    seat = actions.player(table, digest)
    if (kind == "stand_in") != (absent is not None):
        raise InvalidInput(say("bad_offer"))
    if kind == "rematch" and table.rematch:
        return None
    actions.check_version(table, version)
    if kind != "rematch":
        actions.check_contender(table, seat)
    offer = table.offer
    if offer is None or (offer.offer, offer.seat) != (kind, absent):
        if absent is not None:
            _check_absent(table, seat, absent, presence)
        if obstacle := _obstacle(table, seat, kind):
            raise Conflict(obstacle)
        concerned = table.people if kind == "rematch" else table.attendants
        offer = Offered(kind, seat, absent, concerned, idle=absent in presence.connected)
    waiting = [other for other in offer.waiting if other != seat]
    if kind == "stand_in":
        waiting = [other for other in waiting if other in presence.connected and other != absent]
    offer = replace(offer, waiting=waiting)
    left_out = kind == "rematch" and without_absent and presence.connected.isdisjoint(waiting)
    if not waiting or (left_out and not table.setup.club):  # A club's table has no free seat.
        return carry_out(table, offer)
    return None if offer == table.offer else offer


def decline(table: Table, digest: str | None, version: int | None) -> events.Declined | None:
    seat = actions.player(table, digest)
    if table.offer is None:
        return None
    actions.check_version(table, version)
    if table.offer.offer != "rematch":
        actions.check_contender(table, seat)
    return events.Declined(seat)


def agreed_take_back(table: Table, seat: int) -> events.Event:
    """For people at one keyboard, who need not be asked."""
    if obstacle := _obstacle(table, seat, "take_back"):
        raise Conflict(obstacle)
    return carry_out(table, Offered("take_back", seat, None, ()))


def possible(table: Table, seat: int | None) -> list[OfferKind]:
    """What this seat could propose now."""
    kinds: tuple[OfferKind, ...] = ()
    if table.status == "over" and table.rematch is None:
        kinds = ("rematch",)
    elif table.status == "playing" and seat in table.contenders:
        kinds = ("draw", "take_back")
    pending = table.offer.offer if table.offer else None
    return [
        kind
        for kind in kinds
        if seat is not None and kind != pending and not _obstacle(table, seat, kind)
    ]


def _obstacle(table: Table, seat: int, kind: OfferKind) -> Message | None:
    if table.offer and table.offer.by != seat:
        return say("no_offer.pending")
    if club := table.setup.club:
        if kind == "rematch" and club.tournament:
            return say("no_offer.tournament")
        alone = kind == "stand_in" and len(table.seats) == 2  # The bot would be all the opposition.
        if (club.rated or club.tournament) and (kind == "take_back" or alone):
            return say("no_offer.rated")
    if kind == "rematch":
        return None if table.status == "over" else say("no_offer.not_over")
    if kind == "stand_in":
        return None
    if table.stand_ins - {seat}:
        return say("no_offer.away")
    if kind == "draw":
        return None if len(table.people) == len(table.seats) == 2 else say("no_offer.draw")
    ply = last_decision(table, seat)
    if ply is None:
        return say("no_offer.no_turn")
    if len(table.people) > 1 and any(play.reveals for play in table.plays[ply:]):
        return say("no_offer.revealed")
    return None


def _check_absent(table: Table, seat: int, absent: int, presence: Presence) -> None:
    actions.check_seat(table, absent)
    if table.setup.is_slow:
        raise Conflict(say("no_offer.slow"))
    # A running clock deals with whoever does not play.
    idle = absent == table.to_move and table.deadline is None and not table.paused
    gone = absent not in presence.connected or (idle and presence.still_seconds >= IDLE_SECONDS)
    if absent == seat or not gone or absent not in table.attendants:
        raise Conflict(say("no_offer.not_absent", seat=absent, minutes=IDLE_SECONDS // 60))


def carry_out(table: Table, offer: Offered) -> events.Event:
    if offer.offer == "draw":
        return events.Drawn()
    if offer.offer == "rematch":
        count = len(table.seats)
        seats = [(seat - 1) % count for seat in range(count)]
        return events.Rematched(new_table_id(), seats, left=offer.waiting)
    if offer.seat is not None:
        return events.StoodIn(offer.seat, offer.idle)
    ply = last_decision(table, offer.by)
    assert ply is not None  # Any move since the offer would have cancelled it.
    return events.TakenBack(offer.by, ply, table.plays[ply].remaining)


def last_decision(table: Table, seat: int) -> int | None:
    """Where this seat's latest turn began, or his latest move if that fell in another's turn."""
    plays = table.plays
    ply = next((ply for ply in reversed(range(table.ply)) if plays[ply].seat == seat), None)
    while ply and plays[ply].turn == plays[ply - 1].turn == seat:
        ply -= 1
    return ply
