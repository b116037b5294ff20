"""A table as one seat may know it. Nothing else about a game in play leaves this package."""

from __future__ import annotations

from collections.abc import Collection

from omino.bots import BOTS, HUMAN
from omino.core.game import View
from omino.files import records
from omino.tables import offers, plays
from omino.tables.plays import Choices, Json
from omino.tables.presence import HOST
from omino.tables.records import ending
from omino.tables.refusals import Forbidden
from omino.tables.setup import Seat
from omino.tables.table import Table
from omino.text.messages import seat_name
from omino.text.scopes import server as say

PLAYS_SHOWN = 12


def show(table: Table, seat: int | None, connected: Collection[int], now: float) -> Json:
    return {
        "id": table.id,
        "game": table.game.name,
        **progress(table),
        **plays.board(view_of(table, seat), choices_of(table, seat)),
        "moves": [play.as_seen_by(seat) for play in table.plays],
        "log": plays.log(table.plays, seat, max(0, table.ply - PLAYS_SHOWN)),
        "seat": seat,
        "practice": table.setup.practice,
        "dealt_with": _dealt_with(table),
        "pace": table.setup.pace,
        "club": table.setup.club and vars(table.setup.club),
        "match": table.setup.match and vars(table.setup.match),
        **surroundings(table, seat, connected, now),
    }


def view_of(table: Table, seat: int | None) -> View:
    """Before play, sitting down and being freed again must show nobody a hand."""
    return table.state.view(None if table.status == "waiting" else seat)


def choices_of(table: Table, seat: int | None) -> Choices:
    return table.choices if seat == table.to_move else {}


def progress(table: Table) -> Json:
    return {
        "version": table.version,
        "ply": table.ply,
        "to_move": table.to_move,
        "outcome": table.outcome and table.outcome.to_dict(),
    }


def surroundings(table: Table, seat: int | None, connected: Collection[int], now: float) -> Json:
    """All that can change at a table besides the game."""
    numbers, offer, rematch = range(len(table.seats)), table.offer, table.rematch
    back_to = (
        offers.last_decision(table, offer.by) if offer and offer.offer == "take_back" else None
    )
    return {
        "seats": [{"name": taken.name, "kind": taken.kind} for taken in table.seats],
        "seating": table.seating,
        "status": table.status,
        "gathering": table.gathering,
        "paused": table.paused,
        "hints": table.allows_hints,
        "connected": [number in connected or number not in table.people for number in numbers],
        "host_away": table.setup.live and HOST not in connected,
        "stand_ins": [number in table.stand_ins for number in numbers],
        "forfeits": [table.forfeit(number) for number in numbers],
        "clock": _clock(table, now),
        "offer": offer
        and {"kind": offer.offer, "by": offer.by, "seat": offer.seat, "waiting": offer.waiting},
        "undoes": 0 if back_to is None else table.ply - back_to,
        "may_offer": offers.possible(table, seat),
        "notices": [
            {"version": notice.version, "ply": notice.ply, "message": notice.message.to_dict()}
            for notice in table.notices
        ],
        "next": rematch and {"id": rematch.id, "seats": rematch.seats},
    }


def record(table: Table) -> Json:
    if table.game.has_secrets and table.status != "over":
        raise Forbidden(say("record_hidden"))
    # Not by way of ``Record``, which would replay every move on the event loop.
    return {
        "format": records.FORMAT,
        "version": records.VERSION,
        "start": table.setup.start,
        "players": [_player(number, seat) for number, seat in enumerate(table.seats)],
        "moves": [play.move for play in table.plays],
        "date": table.setup.date,
        "practice": table.setup.practice,
        **ending(table),
        "clock": table.setup.clock and table.setup.clock.to_dict(),
    }


def _player(number: int, seat: Seat) -> str:
    """In a record, a bot's name means that bot."""
    name = seat.name or seat_name(number)
    return f"{name} ({HUMAN})" if seat.kind == HUMAN and name.lower() in BOTS else name


def _dealt_with(table: Table) -> Json:
    """The options that affect only the deal, and so are in no view."""
    given = table.setup.options or {}
    found = {
        it.name: given[it.name]
        for it in table.game.options
        if it.kind == "deal" and it.name in given
    }
    return {name: it.strip().lower() if isinstance(it, str) else it for name, it in found.items()}


def _clock(table: Table, now: float) -> Json | None:
    if table.clocks is None or table.setup.clock is None:
        return None
    return {
        **table.setup.clock.to_dict(),
        "remaining": [round(max(0, left), 3) for left in table.clocks.at(now).remaining],
        "running": table.clocks.running,
    }
