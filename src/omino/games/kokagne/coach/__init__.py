"""The coach of Kokagne, behind the ``Coach`` protocol. It is given nothing but a view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random

from omino.core.engine import Budget, Candidate
from omino.core.parts.coach import (
    BY_CHANCE,
    ERRORS,
    FAULTS,
    VAGUE,
    Advice,
    Coach,
    Judgement,
    Scale,
    verdict_of,
)
from omino.games.kokagne.coach import giving, placing
from omino.games.kokagne.engine import ENGINE, race
from omino.games.kokagne.engine.race import ENDGAME
from omino.games.kokagne.rules.deal import sample
from omino.games.kokagne.rules.moves import Gift, Move, Placement, read_move
from omino.games.kokagne.rules.runs import gifts_earned
from omino.games.kokagne.rules.view import View
from omino.text.messages import Message
from omino.text.scopes import kokagne_coach as say

BY_GIFTS: Scale = (0.1, 0.7, 1.6, 2.6)
#: Giving up so many sure gifts is an inaccuracy in the endgame, and a mistake at any time, even
#: where the search finds little lost: it counts on later gifts, and ranks matter too.
WASTE, GREAT_WASTE = 2, 4

Ranking = Mapping[Move, Candidate]


class KokagneCoach:
    hint_nodes = 250_000
    review_nodes = 2_400_000

    def advise(self, view: View, budget: Budget) -> Advice:
        move = read_move(ENGINE.choose(view, "expert", budget, 0).move)
        return Advice(move, _look(view, move), _merit(view, move))

    def judge(self, view: View, move: Move, nodes: int) -> Judgement:
        after = sample(view, Random(0)).play(move)  # Only its counts are read.
        effort = _effort(view, nodes)
        rankings = [_ranking(view, effort, seed=0)]
        best = next(iter(rankings[0]))
        by_chance = min(view.tiles_left) <= ENDGAME or rankings[0][best].chance == 1
        scale = BY_CHANCE if by_chance else BY_GIFTS
        loss = _loss(view, rankings[0], move, best, by_chance)
        if verdict_of(loss, scale) in FAULTS or _far_richer(view, rankings, move):
            # Other deals must agree, or it was their luck.
            rankings.append(_ranking(view, 2 * effort, seed=1))
            best = next(iter(rankings[1]))
            loss = min(_loss(view, ranking, move, best, by_chance) for ranking in rankings)
        verdict = verdict_of(loss, scale)
        if verdict not in ERRORS and (richer := _far_richer(view, rankings, move)):
            verdict, best = "mistake", richer
        elif by_chance and verdict not in FAULTS and _wastes(view, move, best):
            verdict = "inaccuracy"
        best = move if verdict == "best" else best
        best_reason = _merit(view, best)
        if verdict in FAULTS:
            reason = _fault(view, move, best) or say(VAGUE)
        else:
            merit = best_reason if move == best else _merit(view, move)
            reason = giving.amended(view, move, best, merit)
        cost = loss if by_chance else race.worth_of_gifts(after, view.turn, loss)
        return Judgement(verdict, reason, best, best_reason, race.chances(after), cost)

    def chances(self, view: View, nodes: int) -> tuple[float, ...]:
        return race.chances(view)


def _effort(view: View, nodes: int) -> int:
    """A placement has many more candidates than a gift, which matters little until the end."""
    if view.phase == "place":
        return 2 * nodes
    return nodes if min(view.tiles_left) <= ENDGAME else nodes // 5


def _ranking(view: View, nodes: int, seed: int) -> Ranking:
    ranked = ENGINE.analyse(view, Budget(nodes), seed).candidates
    return {read_move(candidate.move): candidate for candidate in ranked}


def _loss(view: View, ranking: Ranking, move: Move, best: Move, by_chance: bool) -> float:
    if by_chance:
        return max(ranking[best].chance - ranking[move].chance, 0)
    lead_of_a_gift = view.players / (view.players - 1)
    return max(ranking[best].score - ranking[move].score, 0) / lead_of_a_gift


def _sure_gifts(view: View, move: Move) -> int:
    """Those that the move earns or keeps for this turn, as far as there are tiles to give."""
    if isinstance(move, Placement):
        return min(gifts_earned(view.table, move, view.options), view.tiles_left[view.turn] - 1)
    return giving.gifts_owed(view) if isinstance(move, Gift) else 0


def _far_richer(view: View, rankings: Sequence[Ranking], move: Move) -> Move | None:
    """The best move with far more sure gifts, unless every search prefers the one played."""
    least = _sure_gifts(view, move) + GREAT_WASTE
    better = (it for ranking in rankings[::-1] for it in takewhile(lambda it: it != move, ranking))
    return next((it for it in better if _sure_gifts(view, it) >= least), None)


def _wastes(view: View, move: Move, best: Move) -> bool:
    """Whether it declines gifts, earns far fewer, or puts off a win."""
    played, better = _sure_gifts(view, move), _sure_gifts(view, best)
    if isinstance(move, Placement):
        return better - played >= WASTE or played < better == view.tiles_left[view.turn] - 1
    return played < better


def _merit(view: View, move: Move) -> Message:
    if isinstance(move, Placement):
        return placing.merit(view, move)
    if isinstance(move, Gift):
        return giving.merit(view, move)
    if len(view.legal_moves()) == 1:
        return say(f"forced.{view.phase}")
    return giving.declined(view)


def _fault(view: View, move: Move, best: Move) -> Message | None:
    if isinstance(move, Placement) and isinstance(best, Placement):
        return placing.fault(view, move, best)
    return giving.fault(view, move, best)


def _look(view: View, move: Move) -> Message:
    if isinstance(move, Placement):
        return placing.look(view, move)
    return say("look.stuck") if len(view.legal_moves()) == 1 else giving.look(view)


COACH: Coach = KokagneCoach()
