"""Why a request is refused, if not for what it holds: any other ``OminoError`` means that."""

from __future__ import annotations

from omino.core.errors import OminoError
from omino.text.messages import Message
from omino.text.scopes import server as say


class Unauthorized(OminoError):
    """A token is missing or wrong."""


class Forbidden(OminoError):
    """The token is good, but not for this."""


class NotFound(OminoError):
    """What the request names does not exist."""


class NoTable(NotFound):
    """It never was, or has been deleted."""

    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or say("unknown_table"))


class Conflict(OminoError):
    """Not as the table now stands."""


class TooMany(OminoError):
    """A limit has been reached."""


class Unavailable(OminoError):
    """The store or a worker has failed. The same request may be sent again."""
