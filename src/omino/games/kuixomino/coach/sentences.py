"""A difference put into words, once it has been chosen."""

from __future__ import annotations

from omino.games.kuixomino.coach.differences import Difference, Kind, When
from omino.games.kuixomino.rules.board import LINES, NAMES, names
from omino.games.kuixomino.rules.moves import Shift, Step
from omino.text.messages import Message, Value
from omino.text.scopes import kuixomino_coach as say

DEEDS = {
    Kind.DUEL: "duel",
    Kind.EXIT: "exit",
    Kind.LANDS: "path",
    Kind.NEAREST: "nearest",
    Kind.ARRIVES: "arrives",
    Kind.RUNS: "runs",
    Kind.ADVANCES: "advances",
    Kind.DETOUR: "detour",
    Kind.REVIVES: "revives",
    Kind.OPENS: "opens",
    Kind.RIDES: "rides",
    Kind.CUTS: "cuts",
    Kind.BLOCKS: "blocks",
    Kind.SHORTCUT: "shortcut",
    Kind.DELAYS: "delays",
}
HARMS = {
    Kind.LOSES_DUEL: "loses_duel",
    Kind.STEPS_BACK: "steps_back",
    Kind.SPOILS: "spoils",
    Kind.HELPS: "helps",
    Kind.HALF_CUTS: "half_cuts",
    Kind.LENGTHENS: "lengthens",
    Kind.SHORTENS: "shortens",
}
#: Their sentences do not say whether the path ends on a line or at the exit.
ONE_FORM = (Kind.RUNS, Kind.DETOUR, Kind.SHORTCUT, Kind.DELAYS, Kind.LENGTHENS, Kind.SHORTENS)


def praise(found: Difference) -> Message:
    """Of the better play."""
    if found.when is When.NOW:
        return _worded(DEEDS[found.kind], found)
    if found.when is When.NEXT:
        return _worded(_plan(found), found)
    if found.kind is Kind.DUEL:
        return _worded("escapes", found)
    if found.kind is Kind.CUTS:
        return _worded("shields" if found.locked else "secures", found)
    return _worded("locks" if found.locked else "forestalls", found)


def blame(found: Difference) -> Message:
    """Of the worse play."""
    told = _worded(_fault(found), found)
    if found.shift and found.when is When.NOW and found.kind in DEEDS:
        how = "shift_otherwise" if found.locked else "shift"
        return told.because(say(f"best.{how}", strip=strip(found.shift)))
    if found.shift and found.when is When.REPLY and found.locked:
        return told.because(say("best.lock", strip=strip(found.shift)))
    return told


def warning(found: Difference, step: Step) -> Message:
    """Of a step that it is too soon to take."""
    ends = {"origin": NAMES[step.origin], "target": NAMES[step.target]}
    return _worded(f"waits.{_fault(found)}", found, **ends)


def strip(shift: Shift) -> str:
    """The key of the words for a line or a column, such as “line 3”."""
    return f"kuixomino_coach.{'line' if shift.lock in LINES else 'column'}.{shift.lock}"


def _plan(found: Difference) -> str:
    return {Kind.DUEL: "threatens", Kind.CUTS: "threatens_cut"}.get(found.kind, "prepares")


def _fault(found: Difference) -> str:
    if found.when is When.REPLY:
        return f"allows.{DEEDS[found.kind]}"
    if found.when is When.NEXT:
        return f"missed.{_plan(found)}"
    return HARMS.get(found.kind) or f"missed.{DEEDS[found.kind]}"


def _worded(key: str, found: Difference, **values: Value) -> Message:
    values |= {"square": NAMES[found.pawn], "count": found.count}
    if found.shift:
        values["strip"] = strip(found.shift)
    if found.path:
        values["line"] = found.path.last_line
        if found.kind not in ONE_FORM:
            key += ".out" if found.path.leads_out else ".line"
    squares = found.squares if found.squares[:1] == (found.pawn,) else (found.pawn, *found.squares)
    return say(key, names(squares), **values)
