"""The page's requests, answered by the operations as a server would answer them."""

from __future__ import annotations

import json
import logging
import re
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from omino.app.application import App
from omino.app.faults import malformed
from omino.app.operations import Download, Operation, all_operations
from omino.app.ports import Client
from omino.core.errors import InvalidInput, OminoError
from omino.tables import tokens
from omino.tables.refusals import Conflict, Forbidden, NotFound, TooMany, Unauthorized, Unavailable
from omino.tables.stored import to_json
from omino.text.messages import Message
from omino.text.scopes import server as say

#: The page tells refusals apart by these numbers, on either transport.
STATUSES = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooMany: 429,
    Unavailable: 503,
}
UNCHECKED_PARAMETERS = ("app", "client", "digest", "file", "game")

logger = logging.getLogger(__name__)


class Answer(NamedTuple):
    """JSON, or a file and its media type. From status 400 on, it is the reason of a refusal."""

    status: int
    data: bytes
    media_type: str = "application/json"


class Route:
    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self.path = re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation.path))
        self._readers: dict[str, TypeAdapter[Any]] = {
            name: TypeAdapter(parameter.annotation)
            for name, parameter in operation.parameters.items()
            if name not in UNCHECKED_PARAMETERS
        }

    @cached_property
    def _shape(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.operation.answer)

    def read(self, given: dict[str, Any], body: bytes) -> dict[str, Any]:
        if "body" in self._readers:
            try:
                given["body"] = json.loads(body or b"null")
            except (ValueError, RecursionError):
                raise InvalidInput(say("malformed.body")) from None
        for name in self._readers.keys() & given.keys():
            try:
                given[name] = self._readers[name].validate_python(given[name])
            except ValidationError as error:
                fault = error.errors()[0]
                place = (name, *fault["loc"]) if name == "body" else ("address", name)
                raise malformed({**fault, "loc": place}) from None
        return given

    def write(self, answer: Any) -> Answer:
        operation = self.operation
        status = 201 if operation.creates else 200 if operation.answer else 204
        if isinstance(answer, Download):
            return Answer(status, answer.data, operation.answer)
        if operation.answer and not operation.unchecked:
            answer = self._shape.dump_json(self._shape.validate_python(answer), by_alias=True)
        return Answer(status, answer if isinstance(answer, bytes) else to_json(answer).encode())


ROUTES = [Route(operation) for operation in all_operations(clubs=False).values()]


async def respond(app: App, method: str, address: str, token: str | None, body: bytes) -> Answer:
    path, _, query = address.partition("?")
    try:
        for route in ROUTES:
            if route.operation.method == method and (found := route.path.fullmatch(path)):
                in_path = {name: unquote(value) for name, value in found.groupdict().items()}
                given = route.read(dict(parse_qsl(query)) | in_path, body)
                given |= {"file": body, "digest": tokens.digest(token) if token else None}
                return route.write(await route.operation.perform(app, Client(), **given))
        raise NotFound(say("not_found"))
    except Exception as error:
        return refusal(error)


def refusal(error: Exception) -> Answer:
    if isinstance(error, OminoError):
        status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 422)
        return Answer(status, to_json(error.message.to_dict()).encode())
    logger.error("A request failed", exc_info=error)
    return Answer(500, to_json(Message("page.pocket.unfinished").to_dict()).encode())
