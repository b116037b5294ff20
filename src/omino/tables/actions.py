"""What a request does to a table: an event, None if it changes nothing, or a refusal.

Whoever asks is known by the digest of his token, which is None if he sent none.
"""

from __future__ import annotations

from collections.abc import Sequence

from omino.bots import HUMAN
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import View
from omino.tables import events
from omino.tables.founding import read_kind
from omino.tables.names import read_name
from omino.tables.plays import Choice
from omino.tables.presence import HOST, Presence
from omino.tables.refusals import Conflict, Forbidden, Unauthorized
from omino.tables.setup import Seat
from omino.tables.table import Table
from omino.text import messages
from omino.text.scopes import server as say


def viewer(table: Table, digest: str | None) -> int | None:
    """The token's seat. The host, and anyone without a token, is a spectator."""
    seat = table.seat_of(digest)
    if seat is None and digest not in (None, table.host_digest):
        raise Unauthorized(say("bad_token.wrong"))
    return seat


def player(table: Table, digest: str | None) -> int:
    seat = viewer(table, digest)
    if seat is None:
        raise Unauthorized(say("bad_token.no_seat"))
    return seat


def check_version(table: Table, version: int | None) -> None:
    if version is not None and version != table.version:
        raise Conflict(say("stale.version", version=table.version))


def check_playing(table: Table) -> None:
    if table.status == "waiting":
        raise Conflict(say("not_started"))
    if table.status == "over":
        raise Conflict(messages.say("game_over"))


def check_contender(table: Table, seat: int) -> None:
    check_playing(table)
    if seat not in table.contenders:
        raise Conflict(say("forfeited"))


def check_mover(table: Table, seat: int) -> None:
    check_contender(table, seat)
    assert table.to_move is not None
    if seat != table.to_move:
        raise Conflict(messages.say("not_your_turn", seat=table.to_move))


def preview(table: Table, digest: str | None, text: str) -> Choice:
    check_mover(table, player(table, digest))
    return table.choice(text)


def hint_view(table: Table, digest: str | None) -> View:
    seat = player(table, digest)
    if not table.allows_hints:
        raise Forbidden(say("hints_off"))
    check_mover(table, seat)
    return table.state.view(seat)


def move(
    table: Table, digest: str | None, ply: int, text: str, version: int | None
) -> events.Moved | None:
    seat = player(table, digest)
    if _was_played(table, seat, ply, text):
        return None
    check_playing(table)
    if ply != table.ply:
        raise Conflict(say("stale.ply", ply=table.ply))
    check_version(table, version)
    check_mover(table, seat)
    return events.Moved(seat, str(table.choice(text).move))


def resign(table: Table, digest: str | None) -> events.Forfeited | None:
    seat = player(table, digest)
    if table.forfeit(seat) == "resigned":
        return None
    check_contender(table, seat)
    return events.Forfeited(seat, "resigned")


def sit(table: Table, name: str, seat: int | None, new_digest: str) -> events.Sat | None:
    """A token that sits already keeps its seat, and until play begins may correct its name."""
    if seat is not None:
        check_seat(table, seat)
    read = read_name(name)
    if (own := table.seat_of(new_digest)) is not None:
        if read == table.seats[own].name:
            return None
        _check_waiting(table)
        return events.Sat(own, read, new_digest)
    _check_unused(table, new_digest)
    if not table.free_seats:
        raise Conflict(say("table_full"))
    if seat is not None and seat not in table.free_seats:
        raise Conflict(say("seat_taken"))
    return events.Sat(table.free_seats[0] if seat is None else seat, read, new_digest)


def assign(
    table: Table,
    digest: str | None,
    seat: int,
    kind: str,
    presence: Presence,
    own_bots: Sequence[str] = (),
) -> events.Assigned | None:
    """A guest may give up his own seat, and at a live table fill a free one if the host is gone."""
    own = table.seat_of(digest)
    leaves = own == seat and kind == HUMAN
    hostless = table.setup.live and HOST not in presence.connected
    if not (leaves or (hostless and own is not None and seat in table.free_seats)):
        check_host(table, digest)
    check_seat(table, seat)
    read = read_kind(kind, own_bots)
    if table.seats[seat] == Seat.for_kind(read):
        return None
    _check_waiting(table)
    if read != HUMAN and table.people == [seat]:
        table.game.check_unattended(table.state)
    return events.Assigned(seat, read)


def reissue(table: Table, digest: str | None, seat: int, new_digest: str) -> events.Reissued | None:
    if table.setup.club:
        viewer(table, digest)
        raise Forbidden(say("club_table"))
    if table.seat_of(new_digest) == seat:
        return None
    by_host = table.seat_of(digest) != seat
    if by_host:
        check_host(table, digest)
    check_seat(table, seat)
    if table.seats[seat].digest is None:
        raise Conflict(say("nobody_there"))
    _check_unused(table, new_digest)
    return events.Reissued(seat, new_digest, by_host)


def rehost(table: Table, digest: str | None, new_digest: str) -> events.Rehosted | None:
    if new_digest == table.host_digest:
        return None
    check_host(table, digest)
    _check_unused(table, new_digest)
    return events.Rehosted(new_digest)


def come_back(table: Table, digest: str | None) -> None:
    """Any request of a seat brings it back, and this one asks for nothing more."""
    player(table, digest)


def check_deletable(table: Table, digest: str | None) -> None:
    check_host(table, digest)
    if table.status != "over" and sum(seat.digest is not None for seat in table.seats) > 1:
        raise Conflict(say("in_use"))


def check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.seats):
        last = len(table.seats) - 1
        raise InvalidInput(messages.say("bad_seat", given=messages.quote(seat), last=last))


def check_host(table: Table, digest: str | None) -> None:
    if digest != table.host_digest:
        seated = viewer(table, digest) is not None
        raise Forbidden(say("not_host")) if seated else Unauthorized(say("bad_token.no_host"))


def _check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Conflict(say("started"))


def _check_unused(table: Table, digest: str) -> None:
    if table.role_of(digest) is not None:
        raise InvalidInput(say("used_token"))


def _was_played(table: Table, seat: int, ply: int, text: str) -> bool:
    """Whether this seat made this move at this ply, however it is spelt now."""
    if ply >= table.ply or table.plays[ply].seat != seat:
        return False
    played = table.plays[ply].move
    try:
        return text == played or str(table.state_at(ply).view(seat).check(text)) == played
    except IllegalMove:
        return False
