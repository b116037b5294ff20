"""What lets a state, a view or a record draw itself in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from omino.core.outcome import Outcome


class Drawn:
    """Its game has the part ``diagram``, loaded on first use since it needs ReportLab."""

    __slots__ = ()
    game: ClassVar[str]

    def _repr_svg_(self) -> str:
        return str(diagram_of(self).svg())


def diagram_of(shown: Drawn, names: Sequence[str] = (), outcome: Outcome | None = None) -> Any:
    """``outcome`` is a table's ending, where the rules alone give none."""
    diagram = import_module(f"omino.games.{shown.game}.diagram").DIAGRAM(shown)
    return diagram._replace(names=names, outcome=outcome or diagram.outcome)
