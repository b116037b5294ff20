"""What a route reaches through its request: the hall, the token, the game and the studio."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar, TypeVarTuple

import orjson
from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from omino import games
from omino.app.application import Hall
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.server.queues import Student
from omino.tables import tokens
from omino.tables.refusals import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

#: Describes a body that is the bytes of a file.
A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Bearer(HTTPBearer):
    """The digest of the request's token, if it has one."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return tokens.digest(token.strip()) if scheme.lower() == "bearer" else None


bearer = Bearer(scheme_name="token", description="A seat's token, or the host's.")
Digest = Annotated[str | None, Depends(bearer)]


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


@contextmanager
def absent(*codes: str) -> Iterator[None]:
    """A refusal with one of these codes means that the path names nothing, and so is a 404."""
    try:
        yield
    except InvalidInput as error:
        if error.code not in codes:
            raise
        raise Refusal(404, error.message) from None


async def _find_game(game: str) -> Game:
    with absent("unknown_game"):
        return games.find_game(game)


GameInPath = Annotated[Game, Depends(_find_game)]


async def glance(request: Request, work: Callable[[*Arguments], T], *given: *Arguments) -> T:
    return await hall_of(request).studio.glance(await _student(request), work, *given)


async def think(request: Request, work: Callable[[*Arguments], T], *given: *Arguments) -> T:
    return await hall_of(request).studio.think(await _student(request), work, *given)


async def ponder(request: Request, work: Callable[[*Arguments], T], *given: *Arguments) -> T:
    return await hall_of(request).studio.ponder(await _student(request), work, *given)


def as_json(value: object) -> Response:
    """Unchecked by the route's model, for speed. Bytes are JSON already."""
    body = value if isinstance(value, bytes) else orjson.dumps(value)
    return Response(body, media_type="application/json")


async def _student(request: Request) -> Student:
    await request.body()  # A disconnection is heard only after it.
    return Student(request.state.client, request.is_disconnected)
