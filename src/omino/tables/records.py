"""A table from a record, and what the table then adds to that record."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import get_args

from omino import games
from omino.bots import HUMAN, kind_named
from omino.files.records import Record
from omino.tables import history
from omino.tables.events import Forfeit, Forfeited
from omino.tables.plays import Choice, Json, Play
from omino.tables.setup import Seat, Setup
from omino.tables.table import CHECKPOINT_PLIES, Table


def bot_named(name: str) -> str | None:
    """The bot that a player's name stands for, in any letter case."""
    kind = kind_named(name)
    return None if kind == HUMAN else kind


def plays_of(record: Record) -> tuple[Play, ...]:
    game = games.find_game(record.start.game)
    return tuple(
        Play.of(
            game,
            before,
            Choice(move, before.view(before.to_move).effects(move)),
            checkpoint=None if ply % CHECKPOINT_PLIES else before,
        )
        for ply, (before, move) in enumerate(zip(record.states(), record.moves, strict=False))
    )


def table_of(record: Record, own_bots: Collection[str] = ()) -> Table:
    """It has no clocks and no tokens. The record must name its players."""
    setup = Setup(
        start=record.start.position(),
        options=None,
        seats=[
            Seat(name if name in own_bots else bot_named(name) or HUMAN, name)
            for name in record.players
        ],
        host_digest="",
        practice=True,
        pace=0,
        clock=None,
        match=None,
        hints=False,
        bot_seed=0,
        date="",
    )
    table = replace(history.begin("", setup, 0), state=record.end, plays=plays_of(record))
    if record.extra.get("outcome"):
        return replace(table, forfeits=_forfeits(record), verdict=record.outcome)
    forfeited = table
    for forfeit in _forfeits(record):
        forfeited = history.apply(forfeited, forfeit, 0)
    # The first release left a server's forfeits in a record whose ending it had taken back.
    return forfeited if forfeited.outcome == record.outcome else table


def reopened(table: Table) -> Table:
    """The table as it was before it ended, if it has, but for its moves, which all stay."""
    by_forfeit = table.verdict and table.verdict.reason in get_args(Forfeit)
    forfeits = table.forfeits[:-1] if by_forfeit else table.forfeits
    return replace(table, verdict=None, forfeits=forfeits)


def ending(table: Table) -> Json:
    return {
        "outcome": table.outcome and table.outcome.to_dict(),
        "forfeits": [table.forfeit(seat) for seat in range(len(table.seats))],
    }


def continued(record: Record, table: Table) -> Record:
    """The record that this table came from, brought up to date. Its other keys are kept."""
    extra = dict(record.extra)
    for key in ("resigned", "forfeit_order"):
        if _seats(record, key):
            del extra[key]
    extra |= {key: it for key, it in ending(table).items() if key in extra or any(it or ())}
    if len(table.forfeits) > 1 and not table.outcome:  # No ranks tell it yet.
        extra["forfeit_order"] = [lost.seat for lost in table.forfeits]
    return replace(record, moves=[play.move for play in table.plays], extra=extra)


def _forfeits(record: Record) -> tuple[Forfeited, ...]:
    """In the order in which they were made."""
    if resigned := _seats(record, "resigned"):
        return tuple(Forfeited(seat, "resigned") for seat in resigned)
    given, seats = record.extra.get("forfeits"), range(record.start.players)
    reasons = dict(zip(seats, given if isinstance(given, list) else (), strict=False))
    if outcome := record.outcome:
        order = sorted(seats, key=lambda seat: -outcome.ranks[seat])
    else:
        order = [*dict.fromkeys([*_seats(record, "forfeit_order"), *seats])]
    lost = [seat for seat in order if reasons.get(seat) in get_args(Forfeit)]
    return tuple(Forfeited(seat, reasons[seat]) for seat in lost)


def _seats(record: Record, key: str) -> list[int]:
    """Another program's record may mean something else by the same key."""
    given, seats = record.extra.get(key), range(record.start.players)
    if isinstance(given, list) and all(type(seat) is int and seat in seats for seat in given):
        return [*dict.fromkeys(given)]
    return []
