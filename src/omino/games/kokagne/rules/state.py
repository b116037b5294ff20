"""A whole game of Kokagne at one moment, hidden tiles included, and how a move changes it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from omino.core.turns import check_seat
from omino.games.kokagne.rules.moves import Gift, Move, Placement
from omino.games.kokagne.rules.runs import gifts_earned
from omino.games.kokagne.rules.tile import Tile, name_of
from omino.games.kokagne.rules.turn import HAND_SIZE, Turn
from omino.games.kokagne.rules.view import View

Pile = tuple[Tile, ...]


@dataclass(frozen=True, kw_only=True)
class State(Turn):
    """Hands and ``aside`` are sorted names, and a reserve has its top first.

    They stay out of ``repr``, so that no log or traceback shows them.
    """

    hands: tuple[Pile, ...] = field(repr=False)
    reserves: tuple[Pile, ...] = field(repr=False)
    aside: Pile = field(default=(), repr=False)

    @property
    def tiles_left(self) -> tuple[int, ...]:
        return tuple(map(int.__add__, map(len, self.hands), map(len, self.reserves)))

    def position(self) -> dict[str, Any]:
        position = self._describe(
            hands=[list(hand) for hand in self.hands],
            reserves=[list(reserve) for reserve in self.reserves],
        )
        return {**position, "aside": list(self.aside)} if self.aside else position

    def view(self, seat: int | None) -> View:
        seat = check_seat(seat, len(self.hands))
        other_hands = [hand for other, hand in enumerate(self.hands) if other != seat]
        return View(
            table=self.table,
            turn=self.turn,
            phase=self.phase,
            gifts=self.gifts,
            passes=self.passes,
            options=self.options,
            seat=seat,
            hand=None if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            reserve_sizes=tuple(map(len, self.reserves)),
            unseen=tuple(sorted(chain(*other_hands, *self.reserves, self.aside))),
        )

    def legal_moves(self) -> list[Move]:
        return self.view(self.turn).legal_moves()

    def play(self, move: object) -> State:
        checked = self.view(self.turn).check(move)
        if isinstance(checked, Placement):
            return self._place(checked)
        if isinstance(checked, Gift):
            return self._give(checked)
        if self.phase == "opening_gift":
            return replace(self, phase="place")
        return replace(self, passes=self.passes + (self.phase == "place"))._end_turn()

    def _place(self, placement: Placement) -> State:
        laid = replace(
            self,
            table=self.table.lay(placement),
            hands=self._hands_without(name_of(placement.tile)),
            passes=0,
        )
        if self.options.refill == "after_placing":
            laid = laid._refill(self.turn)
        return laid._owe(gifts_earned(self.table, placement, self.options))

    def _give(self, gift: Gift) -> State:
        hands, reserves, tile = self.hands, list(self.reserves), gift.tile
        if tile is None:
            tile, reserves[self.turn] = reserves[self.turn][0], reserves[self.turn][1:]
        else:
            hands = self._hands_without(tile)
        reserves[gift.receiver] += (tile,)
        given = replace(self, hands=hands, reserves=tuple(reserves))._refill(gift.receiver)
        if self.phase == "opening_gift":
            return replace(given, phase="place")
        return given._owe(self.gifts - 1)

    def _owe(self, gifts: int) -> State:
        if gifts and self.tiles_left[self.turn]:
            return replace(self, phase="gift", gifts=gifts)
        return self._end_turn()

    def _end_turn(self) -> State:
        following = (self.turn + 1) % len(self.hands)
        return replace(self._refill(self.turn), turn=following, phase="place", gifts=0)

    def _refill(self, seat: int) -> State:
        hand, reserve = self.hands[seat], self.reserves[seat]
        missing = HAND_SIZE - len(hand)
        if not missing or not reserve:
            return self
        return replace(
            self,
            hands=_with(self.hands, seat, tuple(sorted(hand + reserve[:missing]))),
            reserves=_with(self.reserves, seat, reserve[missing:]),
        )

    def _hands_without(self, name: Tile) -> tuple[Pile, ...]:
        hand = self.hands[self.turn]
        index = hand.index(name)
        return _with(self.hands, self.turn, hand[:index] + hand[index + 1 :])


def _with(piles: tuple[Pile, ...], seat: int, pile: Pile) -> tuple[Pile, ...]:
    return (*piles[:seat], pile, *piles[seat + 1 :])
