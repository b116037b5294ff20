"""The routes put together, and the web server that runs them."""

from __future__ import annotations

import socket
from importlib import metadata

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from omino.app import schemas
from omino.app.application import Hall
from omino.core.errors import OminoError
from omino.server import parts
from omino.server.api import (
    analysis,
    coach,
    kits,
    lessons,
    live,
    meta,
    pages,
    problems,
    puzzles,
    real_table,
    records,
    study,
    tables,
    tile_sets,
)
from omino.server.api.guard import Guard

DESCRIPTION = """Tables of Kokagne 357 and Kuixomino.

The WebSocket `/api/tables/{table_id}/live` takes a first message `{"token": …}` or `{}`, and sends
the `Table` at once and after each change."""

ROUTES = (
    tables,
    live,
    meta,
    study,
    coach,
    analysis,
    lessons,
    puzzles,
    real_table,
    records,
    tile_sets,
    kits,
)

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
        lifespan=lambda api: api.state.hall.running(),
    )
    for routes in ROUTES:
        api.include_router(routes.router)
    pages.add_pages(api)
    for kind in (OminoError, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(kind, _refuse)
    return api


def create_server(hall: Hall) -> uvicorn.Server:
    parts.load_all()
    api = create_api()
    api.state.hall = hall
    config = uvicorn.Config(
        Guard(api, hall),
        # Windows's default loop stops listening for good when one client leaves as it is accepted.
        loop="asyncio:SelectorEventLoop",
        http="h11",  # The faster parser sets no limit on the size of headers.
        h11_max_incomplete_event_size=hall.settings.limits.header_bytes,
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
        ws_max_size=hall.settings.limits.message_bytes,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=2 * PING_SECONDS,
        ws_per_message_deflate=False,  # It would cost each socket more memory than its table.
    )
    config.load()  # Now, so that the server is ready when it is announced.
    return _Server(config, hall)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hall: Hall) -> None:
        super().__init__(config)
        self._hall = hall

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn would wait for each search, then cancel it with a traceback and a 500.
        self._hall.studio.close()
        await super().shutdown(sockets)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, OminoError):
        return problems.answer(request, error)
    refusal = problems.from_framework(request, error)
    if refusal.code == "malformed":
        try:
            await tables.check_access(request)
        except OminoError as graver:
            refusal = graver
    if refusal.code == "bad_method" and (methods := _methods(request.scope["path"])):
        return problems.answer(request, refusal, {"Allow": ", ".join(methods)})
    return problems.answer(request, refusal, getattr(error, "headers", None))


def _methods(path: str) -> list[str]:
    """The framework would name only those of the first route that has this path."""
    routes = [route for each in ROUTES for route in each.router.routes]
    matching = [r for r in routes if isinstance(r, APIRoute) and r.path_regex.match(path)]
    return sorted(method for route in matching for method in route.methods or ())
