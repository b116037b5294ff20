"""What the lab counts in Kuixomino."""

from __future__ import annotations

from omino.core.effects import Effect, Ended
from omino.core.parts.tally import Tally
from omino.games.kuixomino.rules.effects import DuelLost, Exited, Shifted, Stepped, Swapped

_EVENTS: dict[type[Effect], str] = {
    Stepped: "steps",
    Shifted: "shifts",
    DuelLost: "duels",
    Exited: "exits",
    Swapped: "swaps",
}


def _event_of(effect: Effect) -> str | None:
    if isinstance(effect, Ended) and effect.reason == "stall":
        return "stalls"
    return _EVENTS.get(type(effect))


TALLY = Tally((*_EVENTS.values(), "stalls"), _event_of, lambda view: view.state.phase == "move")
