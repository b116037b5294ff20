"""The coach of Kuixomino, behind the ``Coach`` protocol."""

from __future__ import annotations

from dataclasses import replace

from omino.core.engine import Budget
from omino.core.parts.coach import FAULTS, Advice, Coach, Judgement, verdict_of
from omino.games.kuixomino.coach import reasons
from omino.games.kuixomino.coach.ranking import Ranking
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.view import View
from omino.text.scopes import kuixomino_coach as say

#: The part of a limit in time that the search takes. Proofs and words take the rest.
SEARCH_TIME = 0.8


class KuixominoCoach:
    hint_nodes = 1_200_000
    review_nodes = 14_000_000

    def advise(self, view: View, budget: Budget) -> Advice:
        ranking = Ranking(
            view, replace(budget, seconds=budget.seconds and budget.seconds * SEARCH_TIME)
        )
        reason, theme = reasons.merit(ranking, ranking.best)
        look = reasons.look(view.state, ranking.seat, ranking.best, theme)
        return Advice(ranking.best, look, reason)

    def judge(self, view: View, move: Move, nodes: int) -> Judgement:
        ranking = Ranking(view, Budget(nodes // 2))
        if verdict_of(_loss(ranking, move)) in FAULTS:  # A deeper look may clear it.
            ranking = Ranking(view, Budget(2 * nodes))
        loss, slower = _loss(ranking, move), ranking.win.moves and move not in ranking.win.moves
        verdict = verdict_of(loss)
        if verdict == "best" and (slower or _hastens_defeat(ranking, move)):
            verdict = "good"
        best = move if verdict == "best" else ranking.best
        best_reason = reasons.merit(ranking, best).reason
        if verdict in FAULTS:
            reason = reasons.fault(ranking, move)
        elif slower and ranking.win.turns:
            reason = say("slower", best_reason.marks, count=ranking.win.turns)
        else:
            reason = best_reason if move == best else reasons.merit(ranking, move).reason
        return Judgement(verdict, reason, best, best_reason, _both(ranking, move), loss)

    def chances(self, view: View, nodes: int) -> tuple[float, ...]:
        ranking = Ranking(view, Budget(nodes // 2))
        return _both(ranking, ranking.best)


def _loss(ranking: Ranking, move: Move) -> float:
    return max(ranking.candidate(ranking.best).chance - ranking.candidate(move).chance, 0)


def _hastens_defeat(ranking: Ranking, move: Move) -> bool:
    defeat = ranking.defeat(move)
    return defeat is not None and defeat != ranking.defeat(ranking.best)


def _both(ranking: Ranking, move: Move) -> tuple[float, float]:
    own = ranking.candidate(move).chance
    return (own, 1 - own) if ranking.seat == 0 else (1 - own, own)


COACH: Coach = KuixominoCoach()
