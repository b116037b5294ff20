"""The server's sentences, and its refusals."""

from __future__ import annotations

from omino.core.errors import OminoError
from omino.text.messages import Message
from omino.text.scopes import server as say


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
