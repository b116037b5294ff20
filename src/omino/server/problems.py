"""Every error, in one shape and in the client's language."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from omino.app.faults import malformed
from omino.core.errors import InvalidInput, OminoError
from omino.tables.refusals import Conflict, Forbidden, NotFound, TooMany, Unauthorized, Unavailable
from omino.text.messages import DEFAULT_LANGUAGE, Message, languages, quote
from omino.text.scopes import server as say

STATUSES = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooMany: 429,
    Unavailable: 503,
}
HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


class ProtocolError(OminoError):
    """A fault that only HTTP has."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status = status


def status_of(error: OminoError) -> int:
    if isinstance(error, ProtocolError):
        return error.status
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 422)


def described(request: HTTPConnection, error: OminoError) -> dict[str, Any]:
    text = error.message.text(_language(request.headers.get("accept-language", "")))
    return {"code": error.code, "message": text, "reason": error.message.to_dict()}


def answer(
    request: HTTPConnection, error: OminoError, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    status = status_of(error)
    headers = {**HEADERS.get(status, {}), **(headers or {})}
    return JSONResponse(described(request, error), status, headers)


def from_framework(request: HTTPConnection, error: Exception) -> OminoError:
    """Never with the input that was refused, which could be of any size or depth."""
    if isinstance(error, RequestValidationError):
        return malformed(error.errors()[0])
    if not isinstance(error, HTTPException):
        return ProtocolError(500, say("internal"))
    if error.status_code == 400:  # Not UTF-8, or nested too deeply to parse.
        return InvalidInput(say("malformed.body"))
    if error.status_code == 405:
        return ProtocolError(405, say("bad_method", method=quote(request.scope["method"])))
    return NotFound(say("not_found"))


def _language(accepted: str) -> str:
    """The client's favourite among ours, from a header such as ``de, fr-CH;q=0.8``."""
    known, weights = languages(), {}
    for choice in reversed(accepted.lower().replace(" ", "").split(",")):
        tag, _, weight = choice.partition(";q=")
        try:
            weights[tag.partition("-")[0]] = float(weight or 1)
        except ValueError:
            continue
    wanted = [language for language in reversed(weights) if language in known and weights[language]]
    return max(wanted, key=weights.__getitem__, default=DEFAULT_LANGUAGE)
