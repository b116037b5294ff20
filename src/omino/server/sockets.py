"""The sockets that follow a table, and a club's room."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from omino.app.clubs.rooms import Visitor
from omino.app.clubs.schemas import RoomHello
from omino.app.faults import malformed
from omino.app.following import Follower, follow
from omino.app.schemas import Hello, NewMove
from omino.core.errors import OminoError
from omino.server import problems
from omino.server.problems import ProtocolError
from omino.server.routes import service_of
from omino.server.service import Service
from omino.tables import tokens
from omino.tables.refusals import TooMany
from omino.text.scopes import server as say

Greeting = TypeVar("Greeting", Hello, RoomHello)
#: What reads a socket, and what writes to it.
Halves = list[Callable[[], Coroutine[Any, Any, None]]]
Serve = Callable[[Service, WebSocket, Greeting], AbstractAsyncContextManager[Halves]]

#: A close code is this plus the HTTP status of the same fault.
CLOSE_CODES = 4000
TRY_AGAIN_LATER = 1013
LEAN_MESSAGE: TypeAdapter[NewMove | Hello] = TypeAdapter(NewMove | Hello)


async def live(socket: WebSocket) -> None:
    await _run(socket, Hello, _serve_table)


async def live_room(socket: WebSocket) -> None:
    await _run(socket, RoomHello, _serve_room)


async def _run(socket: WebSocket, shape: type[Greeting], serve: Serve[Greeting]) -> None:
    service = service_of(socket)
    limits, address = service.settings.limits, socket.state.client
    await socket.accept()
    try:
        async with AsyncExitStack() as held:
            with service.arrivals.count(address):
                _count_request(service, socket)
                hello = await _hello(service, socket, shape, limits.hello_seconds)
                halves = await held.enter_async_context(serve(service, socket, hello))
            payer = service.payer(address, hello.token and tokens.digest(hello.token))
            most = None if payer == address else limits.member_sockets
            held.enter_context(service.sockets.count(payer, most))
            socket.state.payer = payer
            await _converse(halves)
    except OminoError as error:
        status = problems.status_of(error)
        with suppress(TimeoutError, RuntimeError, WebSocketDisconnect):
            async with asyncio.timeout(service.settings.limits.send_seconds):
                code = TRY_AGAIN_LATER if status == 503 else CLOSE_CODES + status
                await socket.close(code, error.code)
    except WebSocketDisconnect:
        pass
    service.closed_sockets.add(still_open=len(service.sockets))


@asynccontextmanager
async def _serve_table(service: Service, socket: WebSocket, hello: Hello) -> AsyncIterator[Halves]:
    async with follow(service.app, socket.path_params["table_id"], hello) as follower:
        yield [partial(half, service, socket, follower) for half in (_read, _write)]


@asynccontextmanager
async def _serve_room(
    service: Service, socket: WebSocket, hello: RoomHello
) -> AsyncIterator[Halves]:
    async def read() -> None:
        while True:
            await visitor.greet(await _hello(service, socket, RoomHello, None))

    async with service.app.rooms.visit(socket.path_params["club_id"], hello) as visitor:
        yield [read, partial(_write, service, socket, visitor)]


async def _hello(
    service: Service, socket: WebSocket, shape: type[Greeting], seconds: float | None
) -> Greeting:
    try:
        async with asyncio.timeout(seconds):
            return shape.model_validate_json(await _receive(service, socket))
    except (TimeoutError, ValidationError):
        raise ProtocolError(400, say("malformed.body")) from None


async def _converse(halves: Halves) -> None:
    tasks = [asyncio.create_task(half()) for half in halves]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


async def _read(service: Service, socket: WebSocket, follower: Follower) -> None:
    parse = LEAN_MESSAGE.validate_json if follower.lean else Hello.model_validate_json
    while True:
        try:
            message = parse(await _receive(service, socket))
        except ValidationError as error:
            if not follower.lean:
                raise ProtocolError(400, say("malformed.body")) from None
            refusal: OminoError = malformed(error.errors()[0])
        else:
            if isinstance(message, Hello):
                await follower.greet(message)
                continue
            try:
                await follower.play(message)
                continue
            except OminoError as error:
                refusal = error
        await _send(service, socket, {"error": problems.described(socket, refusal)})


async def _write(service: Service, socket: WebSocket, follower: Follower | Visitor) -> None:
    while True:
        await _send(service, socket, await follower.next())


async def _send(service: Service, socket: WebSocket, message: object) -> None:
    text = service.encode(message, socket.state.payer).decode()
    try:
        async with asyncio.timeout(service.settings.limits.send_seconds):
            await socket.send_text(text)
    except (TimeoutError, RuntimeError):  # With the second, uvicorn has closed it already.
        raise WebSocketDisconnect from None


async def _receive(service: Service, socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    _count_request(service, socket)
    return message.get("text") or message.get("bytes") or ""


def _count_request(service: Service, socket: WebSocket) -> None:
    if not service.allowance(socket.state.payer).take(socket.state.payer):
        raise TooMany(say("too_many.requests"))
