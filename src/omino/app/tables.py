"""The operations of a table."""

from __future__ import annotations

from functools import partial

from omino.app import schemas
from omino.app.application import App
from omino.app.open_tables import Decision
from omino.app.operations import operation
from omino.app.own_bots import offered
from omino.app.ports import Client
from omino.bots import HUMAN
from omino.tables import actions, events, founding, offers, plays, sight, tokens
from omino.tables.plays import Json
from omino.tables.presence import HOST
from omino.tables.refusals import TooMany
from omino.tables.table import Table
from omino.text.scopes import server as say

Digest = str | None
TABLE = "/api/tables/{table_id}"

#: For those that answer with the table.
changing = partial(operation, answer=schemas.Table, unchecked=True)


@operation("POST /api/tables", schemas.Hosted, creates=True)
async def create_table(app: App, client: Client, body: schemas.NewTable) -> Json:
    """Play begins once every human seat is taken. The host's token manages seats."""
    token = tokens.new_token()
    setup = founding.new_setup(
        **body.model_dump(include={"game", "seats", "seed", "pace", "match", "hints", "live"}),
        options=body.options,
        position=body.position,
        clock=body.clock.control() if body.clock else None,
        host_digest=tokens.digest(token),
        own_bots=offered(app.settings.own_bots, body.game),
    )
    kinds = {seat.kind for seat in setup.seats}
    if kinds != {HUMAN} and app.bots.is_full(has_people=HUMAN in kinds):
        raise TooMany(say("too_many.bots"))
    count_new_table(app, client)
    return {"id": (await app.tables.create(setup)).id, "host_token": token}


@operation(f"GET {TABLE}", schemas.Table, unchecked=True, public=True)
async def get_table(app: App, table_id: str, digest: Digest) -> Json:
    """As the token's seat sees it. Without a token, or with the host's, as a spectator does."""
    table = await app.tables.read(table_id)
    return app.show(table, actions.viewer(table, digest))


@operation(f"DELETE {TABLE}", None)
async def delete_table(app: App, table_id: str, digest: Digest) -> None:
    """For the host, once the game is over or if no second person has sat down."""
    await app.tables.delete(table_id, lambda table: actions.check_deletable(table, digest))


@changing(f"POST {TABLE}/moves")
async def play_move(app: App, table_id: str, digest: Digest, body: schemas.NewMove) -> Json:
    """Answered once the move is stored. Sending it again with the same `ply` changes nothing."""
    move = body.ply, body.move, body.version
    return await _act(app, table_id, digest, lambda table: actions.move(table, digest, *move))


@operation(f"POST {TABLE}/preview", schemas.Preview, unchecked=True)
async def preview_move(app: App, table_id: str, digest: Digest, body: schemas.Intent) -> Json:
    """What a move would do, or why it would be refused. Nothing is stored."""
    return actions.preview(await app.tables.read(table_id), digest, body.move).to_dict()


@operation(f"POST {TABLE}/seats", schemas.Seated, creates=True)
async def take_seat(app: App, table_id: str, body: schemas.NewSeat) -> Json:
    """Sent again with the same `token`, it keeps the seat, and before play corrects the name."""
    token, new = draw_token(body)
    table = await app.tables.change(table_id, lambda it: actions.sit(it, body.name, body.seat, new))
    return {"seat": actions.player(table, new), "token": token}


@changing(f"PUT {TABLE}/seats/{{seat}}")
async def assign_seat(
    app: App, table_id: str, seat: int, digest: Digest, body: schemas.SeatKind
) -> Json:
    """Before play begins, the host frees a seat or fills it with a bot, or a guest leaves his."""

    def decide(table: Table) -> events.Event | None:
        own_bots = offered(app.settings.own_bots, table.game.name)
        return actions.assign(table, digest, seat, body.kind, app.tables.presence(table), own_bots)

    return await _act(app, table_id, digest, decide)


@operation(f"POST {TABLE}/seats/{{seat}}/token", schemas.Seated, creates=True)
async def reissue_seat(
    app: App, table_id: str, seat: int, digest: Digest, body: schemas.NewToken | None = None
) -> Json:
    """For the host or the seat itself. The old token dies, and everyone gets a notice."""
    token, new = draw_token(body)
    await app.tables.change(table_id, lambda table: actions.reissue(table, digest, seat, new))
    return {"seat": seat, "token": token}


@operation(f"POST {TABLE}/host", schemas.Hosted, creates=True)
async def move_host(
    app: App, table_id: str, digest: Digest, body: schemas.NewToken | None = None
) -> Json:
    """Gives the host a new token. The old one dies."""
    token, new = draw_token(body)
    await app.tables.change(table_id, lambda table: actions.rehost(table, digest, new))
    return {"id": table_id, "host_token": token}


@operation(f"POST {TABLE}/roles", schemas.Roles)
async def get_roles(app: App, table_id: str, body: schemas.Tokens) -> Json:
    """What each of these tokens is at the table now."""
    table = await app.tables.read(table_id)
    digests = await app.digests_at(table_id, *map(tokens.digest, body.tokens))
    roles = [table.role_of(digest) for digest in digests]
    return {"roles": ["host" if role == HOST else role for role in roles]}


@changing(f"POST {TABLE}/return")
async def come_back(app: App, table_id: str, digest: Digest) -> Json:
    """Takes the seat back from a bot that stands in, or ends an offer that one should."""
    return await _act(app, table_id, digest, lambda table: actions.come_back(table, digest))


@changing(f"POST {TABLE}/resign")
async def resign(app: App, table_id: str, digest: Digest) -> Json:
    """The seat ranks last. With more than two seats, a bot plays it out."""
    return await _act(app, table_id, digest, lambda table: actions.resign(table, digest))


@changing(f"POST {TABLE}/offers")
async def make_offer(
    app: App, client: Client, table_id: str, digest: Digest, body: schemas.NewOffer
) -> Json:
    """Proposes, or accepts the pending offer of that kind."""

    def decide(table: Table) -> events.Event | None:
        presence = app.tables.presence(table)
        event = offers.propose(
            table, digest, body.kind, body.seat, body.version, presence, body.without_absent
        )
        if isinstance(event, events.Rematched):
            count_new_table(app, Client(digest) if table.setup.club and client.address else client)
        return event

    return await _act(app, table_id, digest, decide)


@changing(f"DELETE {TABLE}/offers")
async def decline_offer(
    app: App, table_id: str, digest: Digest, version: int | None = None
) -> Json:
    """Declines the pending offer, or withdraws one's own. With `version`, only the offer seen."""
    return await _act(app, table_id, digest, lambda table: offers.decline(table, digest, version))


@operation(f"GET {TABLE}/log", list[schemas.Played], unchecked=True, public=True)
async def get_log(app: App, table_id: str, digest: Digest) -> list[Json]:
    """Every move with its effects, as the token's seat may know it."""
    table = await app.tables.read(table_id)
    return plays.log(table.plays, actions.viewer(table, digest))


@operation(f"GET {TABLE}/record", schemas.GameRecord, unchecked=True, public=True)
async def get_record(app: App, table_id: str, digest: Digest) -> Json:
    """Refused while it would reveal hidden tiles."""
    table = await app.tables.read(table_id)
    actions.viewer(table, digest)
    return sight.record(table)


async def check_access(app: App, name: str, table_id: str, digest: Digest) -> None:
    """For a malformed request: an unknown table or a wrong token is the graver fault."""
    table = await app.tables.read(table_id)
    [digest] = await app.digests_at(table_id, digest)
    if name in {it.__name__ for it in (play_move, preview_move, make_offer, decline_offer)}:
        actions.player(table, digest)
    elif name == assign_seat.__name__:
        actions.check_host(table, digest)


async def _act(app: App, table_id: str, digest: Digest, decide: Decision) -> Json:
    table = await app.tables.change(table_id, decide, acting=digest)
    return app.show(table, table.seat_of(digest))


def draw_token(body: schemas.NewToken | None) -> tuple[str, str]:
    token = (body and body.token) or tokens.new_token()
    return token, tokens.digest(token)


def count_new_table(app: App, client: Client) -> None:
    if not app.new_tables.take(client.address):
        raise TooMany(say("too_many.tables"))
