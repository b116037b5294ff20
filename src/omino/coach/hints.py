"""A hint: first where to look, then the move and its reason."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from omino.bots import game_to_move_in
from omino.coach.arguments import check_language, check_names
from omino.coach.plain import coach_of
from omino.core import arguments
from omino.core.engine import Budget
from omino.core.game import Move, View
from omino.core.parts.coach import Advice
from omino.text.messages import DEFAULT_LANGUAGE

OWN_BUDGET = Budget()


@dataclass(frozen=True, slots=True, kw_only=True)
class Hint:
    """``look`` says where to look without telling the move. Marks are what a sentence points at."""

    move: Move
    reason: str
    marks: tuple[str, ...]
    look: str
    look_marks: tuple[str, ...]


def hint(
    view: View,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    language: str = DEFAULT_LANGUAGE,
    names: Sequence[str] = (),
) -> Hint:
    """A good move for the view's seat, and why. Without ``seconds`` it is repeatable.

    ``names`` are the players', by seat, for the sentences that speak of one.
    """
    budget = arguments.budget(nodes, seconds)
    game_to_move_in(view)
    words = check_language(language), check_names(names, view.players)
    advice = advise(view, budget)
    reason, look = advice.reason, advice.look
    return Hint(
        move=advice.move,
        reason=reason.text(*words),
        marks=reason.marks,
        look=look.text(*words),
        look_marks=look.marks,
    )


def advise(view: View, budget: Budget = OWN_BUDGET) -> Advice:
    """The same before it is put into a language."""
    coach = coach_of(game_to_move_in(view).name)
    return coach.advise(view, Budget(coach.hint_nodes) if budget == OWN_BUDGET else budget)
