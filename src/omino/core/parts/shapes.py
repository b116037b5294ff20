"""What a game's JSON looks like. The HTTP description and the page's types are made from it."""

from __future__ import annotations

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


SHAPES = Part[Shapes]("shapes")
