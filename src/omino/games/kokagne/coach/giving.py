"""The reasons for and against a gift, or giving it up. A weight is roughly in gifts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from omino.core.parts.coach import Fact, weightiest
from omino.games.kokagne.coach.prospects import hand_mark, prospects, run_marks
from omino.games.kokagne.rules.moves import Gift, Move
from omino.games.kokagne.rules.turn import HAND_SIZE
from omino.games.kokagne.rules.view import View
from omino.text.messages import Message
from omino.text.scopes import kokagne_coach as say

#: With no more tiles than this, a good turn takes a player out.
NEARLY_OUT = 5


def gifts_owed(view: View) -> int:
    return min(view.gifts or 1, view.tiles_left[view.turn])


def goes_out(view: View) -> bool:
    return view.phase == "gift" and view.gifts >= view.tiles_left[view.turn]


def merit(view: View, gift: Gift) -> Message:
    left, marks = view.tiles_left, _marks(gift)
    if goes_out(view):
        return say("out.given" if left[view.turn] == 1 else "out.giving", marks)
    if view.phase == "opening_gift":
        return say("free", marks, seat=gift.receiver)
    count = left[gift.receiver]
    rivals = [tiles for seat, tiles in enumerate(left) if seat != view.turn]
    if count > min(rivals):
        key = "gives"
    elif count <= NEARLY_OUT:
        key = "holds_back"
    else:
        key = "leader.alone" if rivals.count(count) == 1 else "leader.level"
    return replace(say(key, marks, seat=gift.receiver, count=count), cause=_source(view, gift))


def amended(view: View, move: Move, best: Move, reason: Message) -> Message:
    """The reason of a sound gift in a review, with a word on a rival who had more need of it."""
    left = view.tiles_left
    if isinstance(move, Gift) and isinstance(best, Gift) and reason.code == "gives":
        count = left[best.receiver]
        if count < left[move.receiver]:
            return reason.because(say("rather", seat=best.receiver, count=count))
    # Most gifts come from the reserve, and a review would say why at each of them.
    return replace(reason, cause=None) if isinstance(move, Gift) and not move.tile else reason


def declined(view: View) -> Message:
    return say("declines", count=gifts_owed(view))


def fault(view: View, move: Move, best: Move) -> Message | None:
    if not isinstance(move, Gift):
        return say("missed.giving_out") if goes_out(view) else declined(view)
    return weightiest([*_wrong_receiver(view, move, best), *_wrong_tile(view, move, best)])


def look(view: View) -> Message:
    if goes_out(view):
        return say("look.count", [f"seat:{view.turn}"])
    rivals = [f"seat:{seat}" for seat in range(view.players) if seat != view.turn]
    return say("look.free" if view.phase == "opening_gift" else "look.rivals", rivals)


def _source(view: View, gift: Gift) -> Message | None:
    worth = _worth(view)
    if gift.tile is None:
        return say("source.reserve") if min(worth.values(), default=0) > 0 else None
    if worth[gift.tile] <= 0:
        return say("source.misfit" if worth[gift.tile] < 0 else "source.idle")
    most = max(worth.values())
    return say("source.lesser", count=most) if worth[gift.tile] < most else None


def _wrong_receiver(view: View, gift: Gift, best: Move) -> Iterator[Fact]:
    if not isinstance(best, Gift) or best.receiver == gift.receiver:
        return
    left, seats = view.tiles_left, {"seat": best.receiver, "other": gift.receiver}
    marks, count = [f"seat:{best.receiver}"], left[best.receiver]
    if (gap := left[gift.receiver] - count) > 0:
        told = say("wrong_rival", marks, count=count, tiles=left[gift.receiver], **seats)
        yield Fact(1 + gap, told)
    elif (best.receiver - view.turn) % view.players < (gift.receiver - view.turn) % view.players:
        yield Fact(1.5, say("sooner", marks, count=count, **seats))


def _wrong_tile(view: View, gift: Gift, best: Move) -> Iterator[Fact]:
    if not isinstance(best, Gift):
        return
    worth, instead = _worth(view), best.tile
    spared = max(worth[instead], 0) if instead else 0
    if gift.tile and worth[gift.tile] > spared:
        gifts, placement = prospects(view.table, [gift.tile], view.options)[gift.tile]
        marks = (hand_mark(gift.tile), *run_marks(view.table, placement, view.options))
        cause = say("spared", count=spared) if instead else say("spared.reserve")
        if view.tiles_left[gift.receiver] < HAND_SIZE:
            told = say("arms", marks, seat=gift.receiver, count=gifts)
            yield Fact(0.7 * gifts, told.because(cause))
        elif (view.hand or ()).count(gift.tile) == 1:
            yield Fact(0.5 * gifts, say("squanders", marks, count=gifts).because(cause))
    if instead and not gift.tile and view.tiles_left[gift.receiver] < HAND_SIZE:
        unknown = prospects(view.table, view.unseen, view.options)
        usual = sum(unknown[tile].gifts for tile in view.unseen if tile in unknown)
        if (excess := usual / len(view.unseen) - spared) > 0:
            told = say("blind", [hand_mark(instead)], seat=gift.receiver, count=spared)
            yield Fact(0.4 + excess, told)
    if instead and spared < (worth[gift.tile] if gift.tile else max(worth.values())):
        yield Fact(0.3, say("keeps_poor", [hand_mark(instead)], count=spared))


def _worth(view: View) -> dict[str, int]:
    """The most that each tile of the hand would earn now, or -1 if it fits nowhere."""
    found = prospects(view.table, view.hand or (), view.options)
    return {tile: found[tile].gifts if tile in found else -1 for tile in view.hand or ()}


def _marks(gift: Gift) -> tuple[str, ...]:
    receiver = f"seat:{gift.receiver}"
    return (hand_mark(gift.tile), receiver) if gift.tile else (receiver,)
