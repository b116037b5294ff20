"""The socket that sends a table at once, and after each change."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter
from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from omino.app.application import Hall
from omino.app.connections import Watcher
from omino.app.schemas import Hello
from omino.server.api.context import hall_of
from omino.tables import actions, tokens
from omino.tables.refusals import Refusal, Unavailable

#: A close code is this plus the HTTP status of the same fault.
CLOSE_CODES = 4000
TRY_AGAIN_LATER = 1013

router = APIRouter()


class Closing(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.code = TRY_AGAIN_LATER if status == 503 else CLOSE_CODES + status
        self.reason = reason


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    hall, client = hall_of(socket), socket.state.client
    await socket.accept()
    try:
        with hall.sockets.count(client):
            await _serve(hall, socket, table_id)
    except Refusal as refusal:
        await _close(hall, socket, Closing(refusal.status, refusal.code))
    except Closing as closing:
        await _close(hall, socket, closing)
    except WebSocketDisconnect:
        pass
    hall.closed_sockets.add(still_open=len(hall.sockets))


async def _serve(hall: Hall, socket: WebSocket, table_id: str) -> None:
    limits = hall.settings.limits
    _count_request(hall, socket)
    try:
        async with asyncio.timeout(limits.hello_seconds):
            hello = await _receive(hall, socket)
    except TimeoutError:
        raise Closing(400, "malformed") from None
    async with hall.tables.hold(table_id) as room:
        # A table full of spectators still lets its players in.
        seated = hello.token and room.table.seat_of(tokens.digest(hello.token)) is not None
        if hall.audience.size(table_id) >= limits.table_sockets * (2 if seated else 1):
            raise Closing(429, "too_many")
        watcher = Watcher(room, limits.unsent_tables)
        with hall.audience.admit(watcher):
            await _greet(hall, watcher, hello)
            tasks = [asyncio.create_task(half(hall, socket, watcher)) for half in (_read, _write)]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
            done.pop().result()


async def _read(hall: Hall, socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await _greet(hall, watcher, await _receive(hall, socket))


async def _write(hall: Hall, socket: WebSocket, watcher: Watcher) -> None:
    while True:
        table = await watcher.next()
        seat = actions.viewer(watcher.room.table, watcher.digest)  # The token may have died.
        try:
            async with asyncio.timeout(hall.settings.limits.send_seconds):
                await socket.send_text(hall.show(table, seat, socket.state.client).decode())
        except TimeoutError:
            return
        except RuntimeError:  # Uvicorn has closed it, over an unanswered ping or a huge message.
            return


async def _receive(hall: Hall, socket: WebSocket) -> Hello:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    _count_request(hall, socket)
    try:
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise Closing(400, "malformed") from None


def _count_request(hall: Hall, socket: WebSocket) -> None:
    if not hall.requests.take(socket.state.client):
        raise Closing(429, "too_many")


async def _greet(hall: Hall, watcher: Watcher, hello: Hello) -> None:
    digest = None if hello.token is None else tokens.digest(hello.token)
    held = () if hello.away else [hello.token, *(hello.present or ())]
    digests = frozenset(tokens.digest(token) for token in held if token)
    try:
        await hall.tables.change(watcher.room.table.id, greeting=digests)
    except Unavailable:
        if not watcher.greeted or digest != watcher.digest:  # Only a heartbeat can do without.
            raise
    actions.viewer(watcher.room.table, digest)
    watcher.digest, watcher.digests = digest, digests
    watcher.follows_presence = hello.present is not None
    hall.audience.greet(watcher)


async def _close(hall: Hall, socket: WebSocket, closing: Closing) -> None:
    with suppress(TimeoutError, RuntimeError, WebSocketDisconnect):
        async with asyncio.timeout(hall.settings.limits.send_seconds):
            await socket.close(closing.code, closing.reason)
