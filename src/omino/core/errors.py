"""The errors that Omino raises."""

from __future__ import annotations

from omino.core.messages import Message


class OminoError(ValueError):
    """Something that Omino refuses. ``code`` is stable, and ``str(error)`` names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    @property
    def code(self) -> str:
        return self.message.code

    def __str__(self) -> str:
        return self.message.text()


class InvalidInput(OminoError):
    """Options, a position or a file that cannot be used."""


class IllegalMove(OminoError):
    """A move that cannot be read, or that the rules forbid."""
