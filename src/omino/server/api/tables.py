"""The routes of a table."""

from __future__ import annotations

import orjson
from fastapi import APIRouter, Request, Response

from omino.app import schemas
from omino.app.open_tables import Decision
from omino.bots import HUMAN
from omino.server.api.context import Digest, as_json, bearer, hall_of
from omino.tables import actions, events, founding, offers, sight, tokens
from omino.tables.presence import HOST
from omino.tables.refusals import Refusal
from omino.tables.setup import TimeControl
from omino.tables.table import Table
from omino.text.scopes import server as say

TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", status_code=201)
async def create_table(request: Request, body: schemas.NewTable) -> schemas.Hosted:
    """Play begins once every human seat is taken. The host's token manages seats."""
    hall, token = hall_of(request), tokens.new_token()
    setup = founding.new_setup(
        **body.model_dump(include={"game", "seats", "seed", "pace", "match", "hints", "live"}),
        options=body.options,
        position=body.position,
        clock=TimeControl(body.clock.seconds, body.clock.increment) if body.clock else None,
        host_digest=tokens.digest(token),
    )
    kinds = {seat.kind for seat in setup.seats}
    if kinds != {HUMAN} and hall.bots.is_full(has_people=HUMAN in kinds):
        raise Refusal(429, say("too_many.bots"))
    _count_new_table(request)
    return schemas.Hosted(id=(await hall.tables.create(setup)).id, host_token=token)


@router.get("/{table_id}", response_model=schemas.Table, openapi_extra=TOKEN_OPTIONAL)
async def get_table(request: Request, table_id: str, digest: Digest) -> Response:
    """As the token's seat sees it. Without a token, or with the host's, as a spectator does."""
    table = await hall_of(request).tables.read(table_id)
    return _shown(request, table, actions.viewer(table, digest))


@router.delete("/{table_id}", status_code=204)
async def delete_table(request: Request, table_id: str, digest: Digest) -> None:
    """For the host, once the game is over or if no second person has sat down."""
    await hall_of(request).tables.delete(
        table_id, lambda table: actions.check_deletable(table, digest)
    )


@router.post("/{table_id}/moves", response_model=schemas.Table)
async def play_move(
    request: Request, table_id: str, body: schemas.NewMove, digest: Digest
) -> Response:
    """Answered once the move is stored. Sending it again with the same `ply` changes nothing."""
    return await _act(
        request,
        table_id,
        digest,
        lambda table: actions.move(table, digest, body.ply, body.move, body.version),
    )


@router.post("/{table_id}/preview", response_model=schemas.Preview)
async def preview_move(
    request: Request, table_id: str, body: schemas.Intent, digest: Digest
) -> Response:
    """What a move would do, or why it would be refused. Nothing is stored."""
    table = await hall_of(request).tables.read(table_id)
    return as_json(sight.preview(table, actions.player(table, digest), body.move))


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(request: Request, table_id: str, body: schemas.NewSeat) -> schemas.Seated:
    """Sent again with the same `token`, it keeps the seat, and before play corrects the name."""
    token = body.token or tokens.new_token()
    table = await hall_of(request).tables.change(
        table_id, lambda table: actions.sit(table, body.name, body.seat, tokens.digest(token))
    )
    return schemas.Seated(seat=actions.player(table, tokens.digest(token)), token=token)


@router.put("/{table_id}/seats/{seat}", response_model=schemas.Table)
async def assign_seat(
    request: Request, table_id: str, seat: int, body: schemas.SeatKind, digest: Digest
) -> Response:
    """Before play begins, the host frees a seat or fills it with a bot, or a guest leaves his."""
    presence = hall_of(request).tables.presence
    return await _act(
        request,
        table_id,
        digest,
        lambda table: actions.assign(table, digest, seat, body.kind, presence(table)),
    )


@router.post("/{table_id}/seats/{seat}/token", status_code=201)
async def reissue_seat(
    request: Request, table_id: str, seat: int, digest: Digest, body: schemas.NewToken | None = None
) -> schemas.Seated:
    """For the host or the seat itself. The old token dies, and everyone gets a notice."""
    token = (body and body.token) or tokens.new_token()
    await hall_of(request).tables.change(
        table_id, lambda table: actions.reissue(table, digest, seat, tokens.digest(token))
    )
    return schemas.Seated(seat=seat, token=token)


@router.post("/{table_id}/host", status_code=201)
async def move_host(
    request: Request, table_id: str, digest: Digest, body: schemas.NewToken | None = None
) -> schemas.Hosted:
    """Gives the host a new token. The old one dies."""
    token = (body and body.token) or tokens.new_token()
    await hall_of(request).tables.change(
        table_id, lambda table: actions.rehost(table, digest, tokens.digest(token))
    )
    return schemas.Hosted(id=table_id, host_token=token)


@router.post("/{table_id}/roles")
async def get_roles(request: Request, table_id: str, body: schemas.Tokens) -> schemas.Roles:
    """What each of these tokens is at the table now."""
    table = await hall_of(request).tables.read(table_id)
    roles = [table.role_of(tokens.digest(token)) for token in body.tokens]
    return schemas.Roles(roles=["host" if role == HOST else role for role in roles])


@router.post("/{table_id}/return", response_model=schemas.Table)
async def come_back(request: Request, table_id: str, digest: Digest) -> Response:
    """Takes the seat back from a bot that stands in, or ends an offer that one should."""
    return await _act(request, table_id, digest, lambda table: actions.come_back(table, digest))


@router.post("/{table_id}/resign", response_model=schemas.Table)
async def resign(request: Request, table_id: str, digest: Digest) -> Response:
    """The seat ranks last. With more than two seats, a bot plays it out."""
    return await _act(request, table_id, digest, lambda table: actions.resign(table, digest))


@router.post("/{table_id}/offers", response_model=schemas.Table)
async def make_offer(
    request: Request, table_id: str, body: schemas.NewOffer, digest: Digest
) -> Response:
    """Proposes, or accepts the pending offer of that kind."""

    def decide(table: Table) -> events.Event | None:
        presence = hall_of(request).tables.presence(table)
        event = offers.propose(
            table, digest, body.kind, body.seat, body.version, presence, body.without_absent
        )
        if isinstance(event, events.Rematched):
            _count_new_table(request)
        return event

    return await _act(request, table_id, digest, decide)


@router.delete("/{table_id}/offers", response_model=schemas.Table)
async def decline_offer(
    request: Request, table_id: str, digest: Digest, version: int | None = None
) -> Response:
    """Declines the pending offer, or withdraws one's own. With `version`, only the offer seen."""
    return await _act(
        request, table_id, digest, lambda table: offers.decline(table, digest, version)
    )


@router.get("/{table_id}/log", response_model=list[schemas.Played], openapi_extra=TOKEN_OPTIONAL)
async def get_log(request: Request, table_id: str, digest: Digest) -> Response:
    """Every move with its effects, as the token's seat may know it."""
    table = await hall_of(request).tables.read(table_id)
    log = orjson.dumps(sight.log(table, actions.viewer(table, digest)))
    return as_json(hall_of(request).charged(log, request.state.client))


@router.get("/{table_id}/record", response_model=schemas.GameRecord, openapi_extra=TOKEN_OPTIONAL)
async def get_record(request: Request, table_id: str, digest: Digest) -> Response:
    """Refused with 403 while it would reveal hidden tiles."""
    table = await hall_of(request).tables.read(table_id)
    actions.viewer(table, digest)
    return as_json(sight.record(table))


async def check_access(request: Request) -> None:
    """For a malformed request: an unknown table or a wrong token is the graver fault."""
    if "table_id" in request.path_params:
        table = await hall_of(request).tables.read(request.path_params["table_id"])
        if request.scope["endpoint"] in (play_move, preview_move, make_offer, decline_offer):
            actions.player(table, await bearer(request))
        elif request.scope["endpoint"] is assign_seat:
            actions.check_host(table, await bearer(request))


async def _act(request: Request, table_id: str, digest: str | None, decide: Decision) -> Response:
    table = await hall_of(request).tables.change(table_id, decide, acting=digest)
    return _shown(request, table, table.seat_of(digest))


def _count_new_table(request: Request) -> None:
    if not hall_of(request).new_tables.take(request.state.client):
        raise Refusal(429, say("too_many.tables"))


def _shown(request: Request, table: Table, seat: int | None) -> Response:
    return as_json(hall_of(request).show(table, seat, request.state.client))
