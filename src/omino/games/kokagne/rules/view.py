"""What one seat may know. Legality is judged here, so that no refusal can see past it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from omino.core.effects import Effect, ending
from omino.core.errors import IllegalMove
from omino.core.turns import mover
from omino.games.kokagne.rules.effects import Declined, Drew, Gave, Laid, Passed, RunScored
from omino.games.kokagne.rules.moves import PASS, Gift, Move, Placement, read_move
from omino.games.kokagne.rules.runs import GIFTS_FOR_RUN, RUN_NAMES, gifts_earned, scoring_runs
from omino.games.kokagne.rules.tile import Tile, name_of
from omino.games.kokagne.rules.turn import HAND_SIZE, Turn, outcome_of
from omino.text.scopes import kokagne as say


@dataclass(frozen=True, kw_only=True)
class View(Turn):
    seat: int | None
    hand: tuple[Tile, ...] | None
    hand_sizes: tuple[int, ...]
    reserve_sizes: tuple[int, ...]
    unseen: tuple[Tile, ...]

    @cached_property
    def tiles_left(self) -> tuple[int, ...]:
        return tuple(map(int.__add__, self.hand_sizes, self.reserve_sizes))

    def to_dict(self) -> dict[str, Any]:
        described = self._describe(
            hand=None if self.hand is None else list(self.hand),
            hand_sizes=list(self.hand_sizes),
            reserve_sizes=list(self.reserve_sizes),
            unseen=list(self.unseen),
        )
        return {**described, "seat": self.seat}

    def legal_moves(self) -> list[Move]:
        if self.seat is None or self.seat != self.to_move:
            return []
        if self.phase == "place":
            return [*self.placements] or [PASS]
        sources: list[Tile | None] = [*self._names] if self.phase == "gift" else []
        if self.reserve_sizes[self.turn]:
            sources.append(None)
        receivers = [seat for seat in range(self.players) if seat != self.turn]
        return [*(Gift(source, receiver) for source in sources for receiver in receivers), PASS]

    def check(self, move: object) -> Move:
        read = read_move(move)
        mover(self)
        if isinstance(read, Placement):
            self._check_placement(read)
        elif isinstance(read, Gift):
            self._check_gift(read)
        elif self.phase == "place" and self.placements:
            raise IllegalMove(say("must_place"))
        return read

    def effects(self, move: object) -> tuple[Effect, ...]:
        checked = self.check(move)
        if isinstance(checked, Placement):
            return tuple(self._placing(checked))
        return tuple(self._giving(checked) if isinstance(checked, Gift) else self._passing())

    @property
    def _names(self) -> list[Tile]:
        """The different tiles of the hand."""
        return list(dict.fromkeys(self.hand or ()))

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        """Every place where a tile of the hand fits, whoever is to move."""
        return tuple(self.table.placements_for(self._names))

    @cached_property
    def earnings(self) -> tuple[int, ...]:
        """The gifts that each of the ``placements`` would earn."""
        return tuple(gifts_earned(self.table, it, self.options) for it in self.placements)

    def remember(self, placements: tuple[Placement, ...], earnings: tuple[int, ...]) -> None:
        """Those two, from a kernel that has already worked them out."""
        vars(self).update(placements=placements, earnings=earnings)

    @cached_property
    def _listed(self) -> frozenset[Placement]:
        return frozenset(self.placements)

    def _check_placement(self, placement: Placement) -> None:
        if self.phase != "place":
            raise IllegalMove(say(f"wrong_phase.{self.phase}"))
        if "placements" in vars(self) and placement in self._listed:
            return  # A board asks for the effects of every placement that was listed.
        if name_of(placement.tile) not in self._names:
            raise IllegalMove(say("not_in_hand", tile=placement.tile))
        self.table.check(placement)

    def _check_gift(self, gift: Gift) -> None:
        if self.phase == "place" or (self.phase == "opening_gift" and gift.tile):
            raise IllegalMove(say(f"wrong_phase.{self.phase}"))
        if gift.tile and gift.tile not in self._names:
            raise IllegalMove(say("not_in_hand", tile=gift.tile))
        if gift.receiver == self.turn or not 0 <= gift.receiver < self.players:
            raise IllegalMove(say("bad_receiver"))
        if not gift.tile and not self.reserve_sizes[self.turn]:
            raise IllegalMove(say("empty_reserve"))

    def _placing(self, placement: Placement) -> Iterator[Effect]:
        seat, tile = self.turn, placement.tile
        yield Laid(seat, tile, placement.x, placement.y, tuple(self.table.contacts(placement)))
        runs = scoring_runs(self.table, placement, self.options)
        for run in runs:
            cells = placement.cells()
            colour = next(cells[cell] for cell in run if cell in cells)
            yield RunScored(seat, RUN_NAMES[len(run)], colour, run, GIFTS_FOR_RUN[len(run)])
        if not runs or self.options.refill == "after_placing":
            yield from self._refilling(seat, hand=-1)
        yield from self._ending({seat: -1}, passes=0)

    def _giving(self, gift: Gift) -> Iterator[Effect]:
        seat, from_hand = self.turn, gift.tile is not None
        yield Gave(seat, gift.receiver, "hand" if from_hand else "reserve")
        yield from self._refilling(gift.receiver, reserve=1)
        if self.gifts == 1:
            yield from self._refilling(seat, hand=-from_hand, reserve=-(not from_hand))
        yield from self._ending({seat: -1, gift.receiver: 1}, self.passes)

    def _passing(self) -> Iterator[Effect]:
        forced = self.phase == "place"
        yield Passed(self.turn) if forced else Declined(self.turn, self.gifts or 1)
        if self.phase != "opening_gift":
            yield from self._refilling(self.turn)
        yield from self._ending({}, self.passes + forced)

    def _refilling(self, seat: int, hand: int = 0, reserve: int = 0) -> Iterator[Effect]:
        """What a seat draws once its hand and reserve have changed by so many tiles."""
        missing = HAND_SIZE - self.hand_sizes[seat] - hand
        if drawn := min(missing, self.reserve_sizes[seat] + reserve):
            yield Drew(seat, drawn)

    def _ending(self, changes: dict[int, int], passes: int) -> tuple[Effect, ...]:
        if self.tiles_left[self.turn] > 1 and passes < self.players:
            return ()
        after = tuple(left + changes.get(seat, 0) for seat, left in enumerate(self.tiles_left))
        return ending(outcome_of(after, passes))
