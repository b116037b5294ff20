"""The tiles that have been laid, and where another may go."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from omino.core.errors import IllegalMove
from omino.games.kokagne.rules.moves import Cell, Placement, cell_name
from omino.games.kokagne.rules.tile import Shape, Tile, rotations, shape_of
from omino.text.scopes import kokagne as say

CONTACTS_NEEDED = 3
MATCHES_NEEDED = 2
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Contact(NamedTuple):
    """An edge that a new cell shares with an old one."""

    new: Cell
    old: Cell
    matches: bool


@dataclass(frozen=True)
class Table:
    """The placements in the order laid. It has no border."""

    placements: tuple[Placement, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self.placements,)  # Without what has been cached.

    @property
    def cells(self) -> Mapping[Cell, str]:
        """The colour of each covered cell."""
        return MappingProxyType(self._cells)

    @cached_property
    def _cells(self) -> dict[Cell, str]:
        return {cell: colour for laid in self.placements for cell, colour in laid.cells().items()}

    def lay(self, placement: Placement) -> Table:
        table = Table((*self.placements, placement))
        vars(table)["_cells"] = self._cells | placement.cells()  # Spares a walk over every tile.
        return table

    def contacts(self, placement: Placement) -> list[Contact]:
        old, left, top = self._cells, placement.x, placement.y
        return [
            Contact((left + x, top + y), beside, old[beside] == colour)
            for colour, (x, y), (outer_x, outer_y) in _edges(placement.tile)
            if (beside := (left + outer_x, top + outer_y)) in old
        ]

    def check(self, placement: Placement) -> None:
        """Raises ``IllegalMove`` unless the tile may lie there."""
        if not self.placements:
            if (placement.x, placement.y) != (0, 0):
                raise IllegalMove(say("not_at_origin", marks=["0,0"]))
            return
        if covered := [cell for cell in placement.cells() if cell in self._cells]:
            raise IllegalMove(say("overlap", marks=map(cell_name, covered)))
        contacts = self.contacts(placement)
        if len(contacts) < CONTACTS_NEEDED:
            touched = [cell_name(contact.old) for contact in contacts]
            raise _refusal("too_few_contacts", touched, len(contacts), contacts)
        matches = sum(contact.matches for contact in contacts)
        if matches < MATCHES_NEEDED:
            clashing = [cell_name(contact.old) for contact in contacts if not contact.matches]
            raise _refusal("too_few_matches", clashing, matches, contacts)

    def placements_for(self, names: Iterable[Tile]) -> Iterator[Placement]:
        """Every legal placement of these different tiles."""
        slots: dict[Shape, list[tuple[Cell, list[tuple[int, str]]]]] = {}
        for name in names:
            for tile in rotations(name):
                if not self.placements:
                    yield Placement(tile, 0, 0)
                    continue
                shape, colours = shape_of(tile), tile.replace("/", "")
                if shape not in slots:
                    slots[shape] = list(self._slots(shape))
                for corner, wanted in slots[shape]:
                    if (
                        sum([colours[index] == colour for index, colour in wanted])
                        >= MATCHES_NEEDED
                    ):
                        yield Placement(tile, *corner)

    @cached_property
    def _rim(self) -> dict[Cell, list[str]]:
        """For each free cell beside the tiles, the colours that it touches."""
        rim: dict[Cell, list[str]] = {}
        covered = self._cells
        for (x, y), colour in covered.items():
            for dx, dy in SIDES:
                if (beside := (x + dx, y + dy)) not in covered:
                    rim.setdefault(beside, []).append(colour)
        return rim

    def _slots(self, shape: Shape) -> Iterator[tuple[Cell, list[tuple[int, str]]]]:
        """The free places with enough contacts: each one's corner, and what its cells touch."""
        offsets = [(dx, dy) for dy in range(shape[1]) for dx in range(shape[0])]
        contacts = Counter(
            (x - dx, y - dy)
            for (x, y), touched in self._rim.items()
            for _ in touched
            for dx, dy in offsets
        )
        for x, y in sorted(at for at, count in contacts.items() if count >= CONTACTS_NEEDED):
            cells = [(x + dx, y + dy) for dx, dy in offsets]
            if self._cells.keys().isdisjoint(cells):
                touched = [self._rim.get(cell, ()) for cell in cells]
                yield (x, y), [(i, colour) for i, some in enumerate(touched) for colour in some]


def _refusal(key: str, marks: list[str], count: int, contacts: list[Contact]) -> IllegalMove:
    """A board draws the contacts of a refused tile as it does those of the effect ``Laid``."""
    return IllegalMove(say(key, marks=marks, count=count, contacts=json.dumps(contacts)))


@lru_cache(maxsize=4096)
def _edges(tile: Tile) -> tuple[tuple[str, Cell, Cell], ...]:
    """Each outer edge of a tile at 0,0: its colour, its cell, and the cell beyond it."""
    cells = Placement(tile, 0, 0).cells()
    return tuple(
        (colour, (x, y), (x + dx, y + dy))
        for (x, y), colour in cells.items()
        for dx, dy in SIDES
        if (x + dx, y + dy) not in cells
    )
