"""The routes put together, and the web server that runs them."""

from __future__ import annotations

import socket
import sys
from functools import cache
from importlib import metadata
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic.json_schema import models_json_schema
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from omino import games
from omino.app import schemas, tables
from omino.app.clubs import schemas as club_schemas
from omino.app.game_schemas import game_model
from omino.app.operations import all_operations
from omino.core.errors import InvalidInput, OminoError
from omino.core.parts.shapes import SHAPES
from omino.server import pages, problems, routes, sockets
from omino.server.guard import Guard
from omino.server.service import Service
from omino.tables.refusals import NotFound

DESCRIPTION = """Tables of Kokagne 357 and Kuixomino.

The WebSocket `/api/tables/{table_id}/live` takes a first message `{"token": …}` or `{}`, and sends
the `Table` at once and after each change. With `"lean": true` it sends the table once and then each
`Change`, and takes a `NewMove`. `/api/clubs/{club_id}/live` takes a `RoomHello`, and sends the
`Room` and then those of its keys that change.

Positions, views and effects depend on the game. The schema that bears its name describes them."""

PING_SECONDS = 10
KEEP_ALIVE_SECONDS = 75
SHUTDOWN_SECONDS = 3


def create_api() -> FastAPI:
    """It needs no database until it runs, so its OpenAPI description can be read anywhere."""
    api = FastAPI(
        title="Omino",
        version=metadata.version("omino"),
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        responses={"default": {"model": schemas.Problem, "description": "Any error"}},
        lifespan=lambda api: api.state.service.running(),
    )
    api.include_router(routes.create_router())
    api.router.add_websocket_route("/api/tables/{table_id}/live", sockets.live)
    api.router.add_websocket_route("/api/clubs/{club_id}/live", sockets.live_room)
    pages.add_pages(api)
    for kind in (OminoError, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(kind, _refuse)
    return api


def describe() -> dict[str, Any]:
    """The OpenAPI description, with the shapes of the socket and of each game."""
    description = create_api().openapi()
    models = [game_model(game) for game in games.all_games() if SHAPES.is_in(game)]
    models += (schemas.Hello, schemas.Change, club_schemas.RoomHello)
    _, found = models_json_schema(
        [(model, "validation") for model in models],
        ref_template="#/components/schemas/{model}",
    )
    description["components"]["schemas"] = found["$defs"] | description["components"]["schemas"]
    return description


def event_loop() -> str:
    """Windows's default stops listening for good when one client leaves as it is accepted."""
    return "asyncio:SelectorEventLoop" if sys.platform == "win32" else "uvloop"


def create_server(service: Service) -> uvicorn.Server:
    api = create_api()
    api.state.service = service
    api.openapi = cache(describe)  # type: ignore[method-assign]
    config = uvicorn.Config(
        Guard(api, service),
        loop=event_loop(),
        http="h11",  # The faster parser sets no limit on the size of headers.
        h11_max_incomplete_event_size=service.settings.limits.header_bytes,
        lifespan="on",
        workers=1,  # Whatever WEB_CONCURRENCY says.
        log_config=None,
        log_level="warning",
        access_log=False,
        proxy_headers=False,  # The guard reads them, and only behind a proxy.
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        ws="websockets-sansio",
        ws_max_size=service.settings.limits.message_bytes,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=2 * PING_SECONDS,
        ws_per_message_deflate=False,  # It would cost each socket more memory than its table.
    )
    config.load()  # Now, so that the server is ready when it is announced.
    return _Server(config, service)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, service: Service) -> None:
        super().__init__(config)
        self._service = service

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn would wait for each search, then cancel it with a traceback and a 500.
        self._service.queues.refuse_clients()
        await super().shutdown(sockets)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, OminoError):
        return problems.answer(request, error)
    refusal = problems.from_framework(request, error)
    if refusal.code == "malformed":
        try:
            await _check_access(request)
        except OminoError as graver:
            refusal = graver
    if refusal.code == "bad_method" and (methods := _methods(request.scope["path"])):
        return problems.answer(request, refusal, {"Allow": ", ".join(methods)})
    return problems.answer(request, refusal, getattr(error, "headers", None))


async def _check_access(request: Request) -> None:
    """What the path names, and the token, come before the body."""
    path, app = request.path_params, routes.service_of(request).app
    if "club_id" in path:
        club, digest = await app.clubs.read(path["club_id"]), await routes.bearer(request)
        if not all_operations()[request.scope["route"].name].public:
            club.viewer(digest)
    elif "table_id" in path:
        digest = await routes.bearer(request)
        await tables.check_access(app, request.scope["route"].name, path["table_id"], digest)
    elif "game" in path:
        try:
            games.find_game(path["game"])
        except InvalidInput as error:
            raise NotFound(error.message) from None


def _methods(path: str) -> list[str]:
    """The framework would name only those of the first route that has this path."""
    found = [it.method for it in all_operations().values() if compile_path(it.path)[0].match(path)]
    return sorted(found + ["HEAD"] * (path == "/healthz"))
