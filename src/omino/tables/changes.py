"""A table told once, and after that only by what has changed in one seat's sight of it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from omino.tables import plays, sight
from omino.tables.plays import Choices, Json, Play
from omino.tables.table import Table

#: A shorter list is sent whole.
SHORTEST_SPLICED = 8
MOST_REMEMBERED = 256


class Changes:
    """What one reader has been told. ``schemas.Change`` describes what it gives."""

    def __init__(self, table: Table, seat: int | None, shown: Json) -> None:
        self.seat = seat
        self._numbers = count(1)
        self._told = dict(shown)
        self._plays = table.plays
        #: For each move, a hash of the effects that it was last told with.
        self._effects: dict[str, int] = {}
        self._untold(sight.choices_of(table, seat))

    def bring_to(self, table: Table, connected: Collection[int], now: float) -> Json:
        seat, told = self.seat, self._told
        view, choices = sight.view_of(table, seat), sight.choices_of(table, seat)
        present = sight.surroundings(table, seat, connected, now) | {"scores": view.scores}
        seen = view.to_dict()
        change = {
            "number": next(self._numbers),
            **sight.progress(table),
            "legal_moves": [*choices],
            "set": {key: value for key, value in present.items() if value != told[key]},
            "view": _edits(told["view"], seen),
            "log": plays.log(table.plays, seat, _shared(self._plays, table.plays)),
            "effects": self._untold(choices),
        }
        self._told, self._plays = present | {"view": seen}, table.plays
        return change

    def _untold(self, choices: Choices) -> Json:
        """Most moves still do at a seat's next turn what they would have done at its last."""
        if len(self._effects) > MOST_REMEMBERED:
            self._effects.clear()
        untold = {}
        for text, choice in choices.items():
            if choice:
                mark = hash((*choice.effects, *map(type, choice.effects)))
                if self._effects.get(text) != mark:
                    self._effects[text], untold[text] = mark, plays.previewed(choice.effects)
        return untold


def _shared(before: Sequence[Play], after: Sequence[Play]) -> int:
    """How many plays both begin with. A table's later versions hold the same objects."""
    length = min(len(before), len(after))
    while length and before[length - 1] is not after[length - 1]:
        length -= 1
    return length


def _edits(before: Json, after: Json) -> list[list[Any]]:
    return [
        _edit(key, before.get(key), value)
        for key, value in after.items()
        if value != before.get(key)
    ]


def _edit(key: str, old: object, new: object) -> list[Any]:
    if not (isinstance(old, list) and isinstance(new, list) and len(new) >= SHORTEST_SPLICED):
        return [key, new]
    start, stop, shift = 0, len(old), len(new) - len(old)
    while start < min(stop, len(new)) and old[start] == new[start]:
        start += 1
    while min(stop, stop + shift) > start and old[stop - 1] == new[stop + shift - 1]:
        stop -= 1
    return [key, new[start : stop + shift], start, stop]
