"""A table as one seat may know it. Nothing else about a game in play leaves the server."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

import orjson

from omino.app.limits import MOST_MOVES_EXPLAINED
from omino.bots import BOTS, HUMAN
from omino.files import records
from omino.tables import actions, offers
from omino.tables.presence import HOST
from omino.tables.refusals import Refusal
from omino.tables.setup import Seat
from omino.tables.table import Table
from omino.text.messages import seat_name
from omino.text.scopes import server as say

PLAYS_SHOWN = 12


def show(table: Table, seat: int | None, connected: Collection[int], now: float) -> bytes:
    if seat not in table.sights:
        table.sights[seat] = _lasting(table, seat)
    present = [
        number in connected or taken.kind != HUMAN for number, taken in enumerate(table.seats)
    ]
    passing = {"connected": present, "host_away": table.setup.live and HOST not in connected}
    return orjson.dumps({**table.sights[seat], **passing, "clock": _clock(table, now)})


def log(table: Table, seat: int | None, first: int = 0) -> list[dict[str, Any]]:
    return [
        {
            "ply": ply,
            "seat": play.seat,
            "move": play.as_seen_by(seat),
            "effects": orjson.Fragment(play.effects),
        }
        for ply, play in enumerate(table.plays[first:], first)
    ]


def preview(table: Table, seat: int, text: str) -> dict[str, Any]:
    view = actions.mover_view(table, seat)
    move = view.check(text)
    return {"move": str(move), "effects": [each.to_dict() for each in table.effects(view, move)]}


def record(table: Table) -> dict[str, Any]:
    if table.game.has_secrets and table.status != "over":
        raise Refusal(403, say("record_hidden"))
    # Not by way of ``Record``, which would replay every move on the event loop.
    return {
        "format": records.FORMAT,
        "version": records.VERSION,
        "start": table.setup.start,
        "players": [_player(number, seat) for number, seat in enumerate(table.seats)],
        "moves": [play.move for play in table.plays],
        "date": table.setup.date,
        "practice": table.setup.practice,
        "outcome": table.outcome and table.outcome.to_dict(),
        "forfeits": [table.forfeit(seat) for seat in range(len(table.seats))],
        "clock": table.setup.clock,
    }


def _player(number: int, seat: Seat) -> str:
    """In a record, a bot's name means that bot."""
    name = seat.name or seat_name(number)
    return f"{name} ({HUMAN})" if seat.kind == HUMAN and name.lower() in BOTS else name


def _lasting(table: Table, seat: int | None) -> dict[str, Any]:
    """All that holds for as long as the version does. The bulky parts are kept as JSON."""
    # Before play, sitting down and being freed again must show nobody a hand.
    view = table.state.view(None if table.status == "waiting" else seat)
    moves = view.legal_moves() if seat == table.to_move and seat in table.attendants else ()
    effects = {
        str(move): [effect.to_dict() for effect in table.effects(view, move)]
        for move in moves[:MOST_MOVES_EXPLAINED]  # A contrived position has tens of thousands.
    }
    numbers, offer, rematch = range(len(table.seats)), table.offer, table.rematch
    return {
        "id": table.id,
        "game": table.game.name,
        "seats": [{"name": taken.name, "kind": taken.kind} for taken in table.seats],
        "ply": table.ply,
        "version": table.version,
        "to_move": table.to_move,
        "legal_moves": _packed([*map(str, moves)]),
        "moves": _packed([play.as_seen_by(seat) for play in table.plays]),
        "outcome": table.outcome and table.outcome.to_dict(),
        "view": _packed(view.to_dict()),
        "status": table.status,
        "gathering": table.gathering,
        "practice": table.setup.practice,
        "pace": table.setup.pace,
        "hints": table.allows_hints,
        "seat": seat,
        "scores": view.scores,
        "effects": _packed(effects),
        "log": log(table, seat, max(0, table.ply - PLAYS_SHOWN)),
        "stand_ins": [number in table.stand_ins for number in numbers],
        "forfeits": [table.forfeit(number) for number in numbers],
        "offer": offer
        and {"kind": offer.offer, "by": offer.by, "seat": offer.seat, "waiting": offer.waiting},
        "may_offer": offers.possible(table, seat),
        "notices": [
            {"version": notice.version, "ply": notice.ply, "message": notice.message.to_dict()}
            for notice in table.notices
        ],
        "seating": table.seating,
        "undoes": _undoes(table, offer.by if offer and offer.offer == "take_back" else None),
        "match": table.setup.match,
        "next": rematch and {"id": rematch.id, "seats": rematch.seats},
    }


def _undoes(table: Table, seat: int | None) -> int:
    ply = None if seat is None else offers.last_decision(table, seat)
    return 0 if ply is None else table.ply - ply


def _clock(table: Table, now: float) -> dict[str, Any] | None:
    if table.clocks is None or table.setup.clock is None:
        return None
    return {
        **asdict(table.setup.clock),
        "remaining": [round(max(0, left), 3) for left in table.clocks.at(now).remaining],
        "running": table.clocks.running,
    }


def _packed(value: object) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(value).decode())  # Unlike its bytes, with no spare room.
