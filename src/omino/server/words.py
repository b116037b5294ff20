"""The server's sentences, and its refusals."""

from __future__ import annotations

from pathlib import Path

from omino.core.errors import OminoError
from omino.core.messages import Catalogue, Message

say = Catalogue("server", Path(__file__).with_name("locales"))


class Refusal(OminoError):
    """A refused request and its HTTP status. Any other ``OminoError`` is answered with 422."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status = status

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, (self.status, self.message)  # It may come back from a worker.


class Unavailable(Refusal):
    """The database is full or away. The same request may be sent again."""

    def __init__(self, message: Message) -> None:
        super().__init__(503, message)


class NoTable(Refusal):
    """It never was, or has been deleted."""

    def __init__(self) -> None:
        super().__init__(404, say("unknown_table"))
