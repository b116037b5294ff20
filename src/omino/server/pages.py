"""What a browser loads: the game's page, and the API's own documentation."""

from __future__ import annotations

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import StaticFiles

from omino.tables.refusals import Unavailable
from omino.text.scopes import server as say

BUNDLE = Path(__file__).parent / "static"
PAGES = (
    "/",
    "/new/{game}",
    "/rules/{game}",
    "/t/{table}",
    "/t/{table}/screen",
    "/t/{table}/review",
    "/review",
    "/analysis",
    "/learn/{game}",
    "/even/{game}",
    "/puzzles/{game}",
    "/games",
    "/c/{club_and_screen:path}",
    "/real/{game}",
    "/sets/{game}",
    "/print/{game}",
)

# FastAPI's own page loads Swagger UI from another host, and starts it by an inline script.
DOCS_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Omino’s HTTP API</title>
<link rel="icon" href="/docs/assets/favicon.png">
<link rel="stylesheet" href="/docs/assets/swagger-ui.css">
<div id="docs"></div>
<script src="/docs/assets/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
DOCS_SCRIPT = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#docs", validatorUrl: null});\n'

#: On Windows, Python takes these from the registry, where a script is often plain text.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def add_pages(app: FastAPI) -> None:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    for path in PAGES:
        app.add_route(path, _page, include_in_schema=False)
    app.add_route("/sw.js", _service_worker, include_in_schema=False)
    app.add_route("/docs", _docs_page, include_in_schema=False)
    app.add_route("/docs/start.js", _docs_script, include_in_schema=False)
    swagger = StaticFiles(packages=[("fastapi_offline", "static")])
    app.mount("/docs/assets", GZipMiddleware(swagger, compresslevel=6))
    bundle = StaticFiles(directory=BUNDLE, check_dir=False)
    app.mount("/static", GZipMiddleware(bundle, compresslevel=6))


async def _page(_: Request) -> Response:
    return _built("index.html")


async def _service_worker(_: Request) -> Response:
    """It stands at the root, since it serves only what lies under its own address."""
    return _built("sw.js")


def _built(name: str) -> Response:
    if not (BUNDLE / name).exists():
        raise Unavailable(say("no_page"))
    return FileResponse(BUNDLE / name)


async def _docs_page(_: Request) -> Response:
    return HTMLResponse(DOCS_PAGE)


async def _docs_script(_: Request) -> Response:
    return Response(DOCS_SCRIPT, media_type="text/javascript")
