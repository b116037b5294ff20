"""What the lab counts in a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from omino.core.effects import Effect, Ended
from omino.core.game import Game
from omino.core.parts import Part


@dataclass(frozen=True)
class Tally:
    """The game's catalogue holds short labels: ``event.NAME``, and ``ending.REASON``."""

    events: tuple[str, ...]
    #: The event that an effect counts as, if any.
    event_of: Callable[[Effect], str | None]
    #: Whether a view's move is the main one of a turn, and not one that follows from it.
    opens_turn: Callable[[Any], bool]


TALLY = Part[Tally]("tally")

_BY_KIND = Tally(
    events=(),
    event_of=lambda effect: None if isinstance(effect, Ended) else effect.kind,
    opens_turn=lambda view: True,
)


def tally_of(game: Game) -> Tally:
    """Without the part, each kind of effect is an event, and each move a turn."""
    return TALLY.of(game) if TALLY.is_in(game) else _BY_KIND
