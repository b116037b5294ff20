"""What the lab counts in Kokagne."""

from __future__ import annotations

from omino.core.effects import Effect
from omino.core.parts.tally import Tally
from omino.games.kokagne.rules.effects import Gave, Laid, Passed, RunScored
from omino.games.kokagne.rules.runs import RUN_NAMES

_RUNS = {name: f"{name}s" for name in RUN_NAMES.values()}
_OTHERS: dict[type[Effect], str] = {Laid: "placements", Gave: "gifts", Passed: "passes"}


def _event_of(effect: Effect) -> str | None:
    return _RUNS[effect.name] if type(effect) is RunScored else _OTHERS.get(type(effect))


TALLY = Tally((*_RUNS.values(), *_OTHERS.values()), _event_of, lambda view: view.phase == "place")
