"""Taking in a table that another device has exported."""

from __future__ import annotations

import asyncio
import hashlib
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

from omino import games
from omino.app import schemas
from omino.app.application import App
from omino.app.operations import operation
from omino.app.ports import Client, Timed
from omino.app.tables import count_new_table
from omino.core.errors import InvalidInput, OminoError
from omino.tables import events, founding, history, offers, tokens
from omino.tables.names import is_bot_name, read_name
from omino.tables.plays import Json
from omino.tables.refusals import Conflict, TooMany
from omino.tables.setup import Setup
from omino.tables.table import Table
from omino.text.scopes import server as say

Seconds = Annotated[float, Field(ge=0, le=1e9, strict=False)]
READERS = {kind: TypeAdapter(event) for kind, event in events.EVENTS.items()}
SETUP = TypeAdapter(Setup)


class ExportedTable(schemas.Shape):
    model_config = ConfigDict(strict=False)  # JSON has no tuples.

    id: str = Field(pattern=f"^{tokens.TABLE_ID.pattern}$")
    setup: dict[str, Any]
    events: list[tuple[dict[str, Any], Seconds]] = Field(
        description="Each with its `kind`, and then the seconds since the table was made."
    )


class Imported(schemas.Shape):
    id: str = Field(description="A new one, if the table has gone another way here.")


@operation("POST /api/tables/import", Imported, creates=True)
async def import_table(app: App, client: Client, body: ExportedTable) -> Json:
    """Its tokens keep working. Sending it again changes nothing, and no table here loses a move.

    Whoever has the file knows the deal, and so a game with secrets becomes practice.
    """
    try:
        setup, log = read(body)
        require(setup.club is None)
        setup = replace(
            setup, practice=setup.practice or games.find_game(setup.start["game"]).has_secrets
        )
        table = history.begin(body.id, setup, 0)
        for event, moment in log:
            table = replay(table, event, moment)
            await asyncio.sleep(0)  # A long game must not hold up the others.
    except ValueError as error:
        cause = error.message if isinstance(error, OminoError) else None
        raise InvalidInput(replace(say("bad_table.import"), cause=cause)) from None
    if table.bot_to_move and app.bots.is_full(has_people=bool(table.contenders)):
        raise TooMany(say("too_many.bots"))
    for table_id in (body.id, _id_of_copy(body)):
        if await _store(app, client, table_id, setup, log):
            return {"id": table_id}
    raise Conflict(say("bad_table.import"))


async def _store(app: App, client: Client, table_id: str, setup: Setup, log: list[Timed]) -> bool:
    """False if the id is that of a table which has gone another way.

    One that is merely behind is brought up to date. Only someone who knows its whole log can do
    that, and the log holds the digest of every player's token.
    """
    made = app.uptime.now() - max((moment for _, moment in log), default=0)
    found = await app.store.setup(table_id)
    if found is None:
        count_new_table(app, client)
        await app.store.create(history.begin(table_id, setup, made), made)
    elif _plain(replace(found[0], practice=setup.practice)) != _plain(setup):
        return False
    async with app.tables.hold(table_id) as held:
        async with held.lock:
            here = await app.store.events(table_id, 0)
            if any(_plain(a) != _plain(b) for (a, _), (b, _) in zip(here, log, strict=False)):
                return False
            if found and setup.clock and len(here) < len(log):
                return False  # Its clocks have run here too.
            table = history.begin(table_id, setup, made)
            for event, moment in log:
                table = history.apply(table, event, made + moment)
                if table.version <= len(here):
                    await asyncio.sleep(0)
                elif not await app.store.append(table, event, made + moment, None):
                    return False
        await app.tables.learn(table_id, table.version)
        for listener in app.tables.on_commit:
            listener(held.table)
    return True


def read(body: ExportedTable) -> tuple[Setup, list[Timed]]:
    """Raises ``ValueError``. The events are still to be replayed."""
    setup = SETUP.validate_python(body.setup)
    name, kinds = str(setup.start.get("game")), [seat.kind for seat in setup.seats]
    # It is held to all that a new table is.
    clock = setup.clock and vars(setup.clock)
    schemas.NewTable.model_validate(
        {"game": name, "seats": kinds, "pace": setup.pace, "clock": clock}
    )
    new = founding.new_setup(
        game=name,
        seats=kinds,
        options={},
        position=setup.start,
        seed=None,
        clock=None,
        pace=0,
        match=setup.match is not None,
        hints=False,
        host_digest="",
        own_bots=[*filter(is_bot_name, kinds)],  # Where one is missing, a level stands in.
    )
    game = games.find_game(name)
    if setup.options is not None:
        games.deal(game, len(kinds), setup.options, 0, files=False)
    date.fromisoformat(setup.date)
    require(kinds == [seat.kind for seat in new.seats])
    require(all(seat.name is None or read_name(seat.name) for seat in setup.seats))
    require(0 <= setup.bot_seed < 2**founding.SEED_BITS)
    if setup.match:
        ranks = len(setup.match.earlier_ranks or ())
        require((setup.match.game, ranks) in ((1, 0), (2, len(kinds))))
    log: list[Timed] = []
    for facts, moment in body.events:
        require(str(facts.get("kind")) in READERS)
        log.append((READERS[facts["kind"]].validate_python(facts), moment))
    return setup, log


def replay(table: Table, event: events.Event, moment: float) -> Table:
    require(_could_happen(table, event))
    return history.apply(table, event, moment)


def _could_happen(table: Table, event: events.Event) -> bool:
    """What ``history.apply`` takes on trust. It checks a move itself."""
    seats, people, playing = range(len(table.seats)), table.people, table.status == "playing"
    match event:
        case events.Moved(seat):
            return seat == table.to_move
        case events.Sat(seat, name):
            return table.status == "waiting" and seat in people and name == read_name(name)
        case events.Assigned(seat, kind):
            is_known = is_bot_name(kind) or kind == founding.read_kind(kind)
            return table.status == "waiting" and seat in seats and is_known
        case events.StoodIn(seat) | events.Returned(seat) if seat in seats and seat not in people:
            return playing and is_bot_name(table.seats[seat].kind)
        case events.Reissued(seat) | events.Returned(seat):
            return seat in people
        case events.Forfeited(seat) | events.StoodIn(seat):
            return playing and seat in table.contenders
        case events.Offered(kind, by, absent, waiting):
            return (
                {by, *waiting} <= set(people)
                and table.status == ("over" if kind == "rematch" else "playing")
                and (absent in table.attendants if kind == "stand_in" else absent is None)
                and (kind != "take_back" or offers.last_decision(table, by) is not None)
            )
        case events.Declined(seat):
            return table.offer is not None and seat in people
        case events.Paused():
            return table.setup.club is not None and playing
        case events.Ruled(ranks, absent):
            ranked = len(ranks) == len(seats) and all(rank - 1 in seats for rank in ranks)
            return table.setup.club is not None and ranked and set(absent) <= set(seats)
        case events.Drawn():
            return playing
        case events.TakenBack(seat, ply, remaining):
            timed = remaining is None or (
                len(remaining) == len(seats) and all(abs(left) < 1e12 for left in remaining)
            )
            return playing and seat in people and 0 <= ply < table.ply and timed
        case events.Excused(seconds):
            return table.deadline is not None and 0 <= seconds < 1e9
        case events.Rematched(sequel, order, left):
            fair = sorted(order) == list(seats) and set(left) <= set(people)
            return table.status == "over" and fair and bool(tokens.TABLE_ID.fullmatch(sequel))
    return True


def require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _plain(value: Setup | events.Event) -> object:
    """As JSON, in which a list and a tuple are the same."""
    if isinstance(value, Setup):
        return SETUP.dump_python(value, mode="json")
    return value.kind, READERS[value.kind].dump_python(value, mode="json")


def _id_of_copy(body: ExportedTable) -> str:
    """The same for the same file, so that a second import finds the copy."""
    letters = tokens.ID_LETTERS
    digest = hashlib.sha256(ascii(body).encode()).digest()
    return "".join(letters[byte % len(letters)] for byte in digest[: tokens.ID_LENGTH])
