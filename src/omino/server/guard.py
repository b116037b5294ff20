"""What every request passes before a route sees it, and the headers of every answer."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from omino.core.errors import OminoError
from omino.server import clients, problems
from omino.server.service import Service
from omino.tables.refusals import TooMany
from omino.text.scopes import server as say

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
#: Where a body is a user's file, and may be as large as its reader allows.
FILES = "/api/tile-sets/"
RESTORE = "/api/clubs/restore"
HEADERS = [(b"referrer-policy", b"no-referrer"), (b"x-content-type-options", b"nosniff")]


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._settings = service.settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            with ExitStack() as counted:
                await self._request(Request(scope, receive), send, counted)
        elif scope["type"] == "websocket" and not self._admits(HTTPConnection(scope)):
            await send({"type": "websocket.close"})  # Before the handshake, this answers 403.
        else:
            await self._app(scope, receive, send)

    def _admits(self, socket: HTTPConnection) -> bool:
        try:
            clients.check_host(socket, self._settings)
            clients.check_origin(socket, self._settings)
        except OminoError:
            return False
        socket.state.client = socket.state.payer = clients.client_of(socket, self._settings)
        return True

    async def _request(self, request: Request, send: Send, counted: ExitStack) -> None:
        private = request.scope["path"].startswith(("/api/", "/healthz"))
        added = [
            *HEADERS,
            (b"content-security-policy", (POLICY + clients.socket_sources(request)).encode()),
            (b"cache-control", b"no-store" if private else b"no-cache"),
        ]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        # No file here needs ranges, and Starlette would refuse a bad one in a shape of its own.
        request.scope["headers"] = [h for h in request.scope["headers"] if h[0] != b"range"]
        try:
            self._check(request)
            if request.scope["path"] == RESTORE:
                counted.enter_context(self._service.restores.count(request.state.client))
            unread = [{"type": "http.request", "body": await self._body(request)}]
        except ClientDisconnect:
            return
        except OminoError as refusal:
            await problems.answer(request, refusal)(
                request.scope, request.receive, send_with_headers
            )
            return

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        await self._app(request.scope, receive, send_with_headers)

    def _check(self, request: Request) -> None:
        clients.check_host(request, self._settings)
        if request.method not in ("GET", "HEAD"):
            clients.check_origin(request, self._settings)
        request.state.client = clients.client_of(request, self._settings)
        payer = self._service.payer(request.state.client, clients.digest_of(request))
        request.state.payer = payer
        if not self._service.allowance(payer).take(payer):
            raise TooMany(say("too_many.requests"))

    async def _body(self, request: Request) -> bytes:
        """Counted as it comes, since a chunked body declares no length."""
        limits, body = self._settings.limits, bytearray()
        most = limits.file_bytes if request.scope["path"].startswith(FILES) else limits.body_bytes
        seconds = limits.body_seconds
        if request.scope["path"] == RESTORE:
            most, seconds = limits.backup_bytes, limits.backup_seconds
        too_large = say("too_large", most=most)
        if int(request.headers.get("content-length", 0)) > most:
            raise problems.ProtocolError(413, too_large)
        try:
            async with asyncio.timeout(seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        raise problems.ProtocolError(413, too_large)
        except TimeoutError:
            raise problems.ProtocolError(408, say("too_slow")) from None
        return bytes(body)
