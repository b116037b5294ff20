"""What a game's JSON looks like. The HTTP description and the page's types are made from it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from omino.core.effects import Effect
from omino.core.parts import Part


class Shapes(NamedTuple):
    """A position and a view are each a ``TypedDict`` whose name begins with the game's.

    Before Python 3.12, Pydantic reads only the ``TypedDict`` of ``typing_extensions``.
    """

    position: type
    view: type
    effects: tuple[type[Effect], ...]
    #: What the page must know before there is a view, such as the size of a full hand.
    sizes: Mapping[str, int]


SHAPES = Part[Shapes]("shapes")
