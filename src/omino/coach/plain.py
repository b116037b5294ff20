"""The coach of a game that has none of its own: the engine's ranking, and the rules' words."""

from __future__ import annotations

from omino.core.engine import Budget, Candidate
from omino.core.game import Move, View
from omino.core.parts.coach import COACH, FAULTS, VAGUE, Advice, Coach, Judgement, verdict_of
from omino.games import find_game
from omino.text.messages import Message
from omino.text.scopes import coach as say


class PlainCoach:
    hint_nodes = 200_000
    review_nodes = 5_000_000

    def advise(self, view: View, budget: Budget) -> Advice:
        move = _ranked(view, budget)[0].move
        return Advice(move, say("look"), _what_it_does(view, move))

    def judge(self, view: View, move: Move, nodes: int) -> Judgement:
        ranked = _ranked(view, Budget(nodes))
        played = next(candidate for candidate in ranked if candidate.move == move)
        loss = max(ranked[0].chance - played.chance, 0)
        verdict = verdict_of(loss)
        best = move if verdict == "best" else ranked[0].move
        reason = say(VAGUE) if verdict in FAULTS else _what_it_does(view, move)
        chances = _shared_out(view, played.chance)
        return Judgement(verdict, reason, best, _what_it_does(view, best), chances, loss)

    def chances(self, view: View, nodes: int) -> tuple[float, ...]:
        return _shared_out(view, _ranked(view, Budget(nodes))[0].chance)


def coach_of(name: str) -> Coach:
    game = find_game(name)
    return COACH.of(game) if COACH.is_in(game) else PlainCoach()


def _ranked(view: View, budget: Budget) -> tuple[Candidate, ...]:
    return find_game(view.game).engine.analyse(view, budget, 0).candidates


def _what_it_does(view: View, move: Move) -> Message:
    effects = view.effects(move)
    return effects[-1].message() if effects else say("sound")


def _shared_out(view: View, own: float) -> tuple[float, ...]:
    others = (1 - own) / (view.players - 1)
    return tuple(own if seat == view.seat else others for seat in range(view.players))
