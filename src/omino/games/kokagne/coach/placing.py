"""The reasons for and against a placement. A weight is roughly in gifts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from omino.core.parts.coach import Fact, weightiest
from omino.games.kokagne.coach.prospects import Opening, hand_mark, richest, run_marks
from omino.games.kokagne.rules.moves import Placement, cell_name
from omino.games.kokagne.rules.runs import (
    GIFTS_FOR_RUN,
    RUN_NAMES,
    gifts_earned,
    runs_made_by,
    scoring_runs,
)
from omino.games.kokagne.rules.tile import name_of
from omino.games.kokagne.rules.view import View
from omino.text.messages import Message
from omino.text.scopes import kokagne_coach as say

#: The catalogue spells out this many runs of one length.
MOST_RUNS_NAMED = 6
#: What a gift of a later turn is worth now: the opponents', and the seat's own.
THEIR_GIFT, LATER_GIFT = 0.7, 0.4
#: A smaller change in what the next player may expect is not worth a sentence.
SLIGHT = 0.25


class Laying:
    """One placement in one view."""

    def __init__(self, view: View, placement: Placement) -> None:
        self.view, self.placement = view, placement
        self.gifts = gifts_earned(view.table, placement, view.options)
        self.table = view.table.lay(placement)
        self.goes_out = self.gifts + 1 >= view.tiles_left[view.turn]
        runs = run_marks(view.table, placement, view.options)
        self.marks = runs or tuple(map(cell_name, placement.cells()))
        kept = list(view.hand or ())
        kept.remove(name_of(placement.tile))
        self.sequel = richest(self.table, kept, view.options)

    @property
    def later_gifts(self) -> int:
        return self.sequel.gifts if self.sequel else 0

    def opening(self) -> Opening:
        return Opening(self.view, self.table)

    def runs(self, key: str) -> Message:
        """A sentence that names its runs, the longest first."""
        lengths = Counter(
            map(len, scoring_runs(self.view.table, self.placement, self.view.options))
        )
        if max(lengths.values()) > MOST_RUNS_NAMED:
            return say(f"{key}.many", self.marks, runs=lengths.total(), count=self.gifts)
        words = {
            place: f"kokagne_coach.{RUN_NAMES[length]}.{lengths[length]}"
            for place, length in zip(
                ("first", "second", "third"), sorted(lengths)[::-1], strict=False
            )
        }
        return say(f"{key}.{len(words)}", self.marks, count=self.gifts, **words)

    def sequel_as(self, key: str) -> Message:
        assert self.sequel
        placement = self.sequel.placement
        marks = (hand_mark(placement.tile), *run_marks(self.table, placement, self.view.options))
        return say(key, marks, count=self.sequel.gifts)


def merit(view: View, placement: Placement) -> Message:
    laying = Laying(view, placement)
    if laying.goes_out:
        if view.tiles_left[view.turn] == 1:
            return say("out.laid", laying.marks)
        return laying.runs("runs").because(say("out.enough"))
    if _opens(view):
        return say("first", laying.marks)
    detail = weightiest(_details(laying))
    headline = laying.runs("runs") if laying.gifts else say("barren", laying.marks)
    if detail is None:
        return headline
    return replace(
        headline, marks=tuple(dict.fromkeys(headline.marks + detail.marks)), cause=detail
    )


def fault(view: View, placement: Placement, better: Placement) -> Message | None:
    played, best = Laying(view, placement), Laying(view, better)
    if best.goes_out and not played.goes_out:
        return say("missed.out", (hand_mark(better.tile), *best.marks))
    return weightiest(_faults(played, best))


def look(view: View, placement: Placement) -> Message:
    laying, tile = Laying(view, placement), [hand_mark(placement.tile)]
    if _opens(view):
        return say("look.first", map(hand_mark, dict.fromkeys(view.hand or ())))
    if laying.goes_out:
        return say("look.out", tile)
    return say("look.tile", tile, count=laying.gifts) if laying.gifts else say("look.safe", tile)


def _opens(view: View) -> bool:
    """Whether the table is empty, and no tile of the hand would earn on it."""
    return not view.table.placements and not any(view.earnings)


def _details(laying: Laying) -> Iterator[Fact]:
    view = laying.view
    top = richest(view.table, view.hand or (), view.options)
    assert top
    if top.gifts > laying.gifts:
        greedy = Laying(view, top.placement).opening()
        if (wider := greedy.beyond(laying.opening())) and wider[0] > SLIGHT:
            yield Fact(THEIR_GIFT * wider[0] + 1, say("prudent", count=top.gifts))
    else:
        yield Fact(0.7, say("richest" if laying.gifts else "nothing_earns"))
    before, after = Opening(view, view.table), laying.opening()
    if (closed := before.beyond(after)) and closed[0] > SLIGHT:
        gifts = closed[1]
        told = say(
            "closes", gifts=_haul(gifts), count=after.tiles(gifts), before=before.tiles(gifts)
        )
        yield Fact(THEIR_GIFT * closed[0], told)
    if laying.later_gifts > 1:
        yield Fact(LATER_GIFT * (laying.later_gifts - 1), laying.sequel_as("sequel"))


def _faults(played: Laying, best: Laying) -> Iterator[Fact]:
    view = played.view
    if best.gifts > played.gifts:
        marks: tuple[str, ...] = (hand_mark(best.placement.tile), *best.marks)
        length = _overshoots(played, best)
        told = say("overshoots" if length else "fewer", marks, count=played.gifts, length=length)
        yield Fact(best.gifts - played.gifts, told.because(best.runs("missed.runs")))
    opening, narrower = played.opening(), best.opening()
    if wider := opening.beyond(narrower):
        excess, gifts = wider
        rival, marks = (view.turn + 1) % view.players, opening.marks(gifts, narrower)
        told = say("opening", marks, seat=rival, gifts=_haul(gifts), count=opening.tiles(gifts))
        yield Fact(THEIR_GIFT * excess, told.because(say("narrower", count=narrower.tiles(gifts))))
    if best.later_gifts > played.later_gifts:
        weight = LATER_GIFT * (best.later_gifts - played.later_gifts)
        told = best.sequel_as("missed.sequel")
        # Only the tile is marked: its runs lie on a table that the board does not show.
        yield Fact(weight, replace(told, marks=told.marks[:1]))


def _overshoots(played: Laying, best: Laying) -> int:
    """If it earns nothing, the length of a run too long to earn that the best one does not make."""
    own, shared = (
        {*map(len, runs_made_by(it.view.table, it.placement, it.view.options))}
        for it in (played, best)
    )
    longest = max(own - shared, default=0)
    return longest if not played.gifts and longest > min(GIFTS_FOR_RUN) else 0


def _haul(gifts: int) -> str:
    return f"kokagne_coach.haul.{gifts}"
