"""What a kit holds. Every string is plain text in the reader's language, never markup."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from omino.paper.shapes import Art


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Ruling:
    """Our answer where the rulebook has none, or what the table has chosen in its place."""

    text: str
    kind: Literal["reading", "house_rule"] | None = None


@dataclass(frozen=True)
class Steps:
    texts: Sequence[str]


@dataclass(frozen=True)
class Figures:
    """Pictures side by side with their captions, at ``scale`` millimetres to a unit at most."""

    items: Sequence[tuple[Art, str]]
    scale: float


Block = str | Heading | Ruling | Steps | Figures


@dataclass(frozen=True)
class Sheet:
    """A page to cut. Its art is in millimetres, and is printed at true size."""

    title: str
    note: str
    art: Art


@dataclass(frozen=True)
class Booklet:
    """The first page has ``cover`` and ``making``. The rules and the sheets follow."""

    cover: Art
    making: Sequence[Block]
    rules: Sequence[Block]
    sheets: Sequence[Sheet]
