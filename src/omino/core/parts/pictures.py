"""The pieces that a game's options give, drawn for the lab's report."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from omino.core.parts import Part


class Picture(NamedTuple):
    """One kind of piece. ``shapes`` is SVG that fills ``width`` by ``height`` cells."""

    name: str
    copies: int
    width: int
    height: int
    shapes: str


Pictures = Callable[[Mapping[str, Any]], list[Picture]]

PICTURES = Part[Pictures]("pictures")
