"""The errors that Omino raises."""

from __future__ import annotations

import re

from omino.text.messages import Message, say


class OminoError(ValueError):
    """Something that Omino refuses. ``code`` is stable, and ``str(error)`` names the cause."""

    message: Message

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


def wrong_value(message: Message, given: object) -> InvalidInput:
    """Refuses what should be a number or a switch, and says so if it is one given as text."""
    quoted = isinstance(given, str) and re.fullmatch(r"(?i)\s*([0-9]+|true|false)\s*", given)
    return InvalidInput(message.because(say("is_text")) if quoted else message)
