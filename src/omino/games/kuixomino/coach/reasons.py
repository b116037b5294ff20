"""The one or two facts that best explain a move, and where to look for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from omino.core.parts.coach import VAGUE
from omino.games.kuixomino.coach.differences import Difference, Kind, When, at_once, later, matches
from omino.games.kuixomino.coach.play import Play
from omino.games.kuixomino.coach.ranking import Ranking
from omino.games.kuixomino.coach.sentences import blame, praise, strip, warning
from omino.games.kuixomino.rules.board import NAMES, RIM, names
from omino.games.kuixomino.rules.moves import PASS, Exit, Move, Place, Shift, Step, Swap
from omino.games.kuixomino.rules.shift import slides
from omino.games.kuixomino.rules.state import State
from omino.text.messages import Message
from omino.text.scopes import kuixomino_coach as say

#: What the first stage of a hint says to think of.
Theme = Literal["win", "danger", "duel", "open", "hinder"]

OPENINGS = (Kind.OPENS, Kind.RIDES)
HINDRANCES = (Kind.CUTS, Kind.BLOCKS, Kind.DELAYS, Kind.HELPS, Kind.HALF_CUTS, Kind.SHORTENS)
#: What is worth preparing, and worth preventing.
THREATS = (Kind.DUEL, Kind.CUTS)
PLANS = (*THREATS, *OPENINGS)
#: The faults of a step forward that are a reason to wait.
PERILS = (
    *((When.NOW, Kind.LOSES_DUEL), (When.NOW, Kind.HELPS)),
    *((When.REPLY, Kind.DUEL), (When.REPLY, Kind.CUTS)),
)
#: Plans take long to find, and none is worth telling before a deed of this weight.
TELLING = 3
#: The part of its weight that a later deed keeps: one that the search expects of the opponent, one
#: that he merely could do, and one of the mover's own.
EXPECTED, POSSIBLE, PLANNED = 0.9, 0.5, 0.3
#: A plain step, or a shift that no line of the search plays, teaches less than its weight says.
SLIGHT = 0.4
#: How far a played move makes up for a fault by doing the like to another pawn.
OTHER_PAWN = 0.7


class Merit(NamedTuple):
    reason: Message
    theme: Theme | None = None


def merit(ranking: Ranking, move: Move) -> Merit:
    play = ranking.start.then(ranking.seat, move)
    if outcome := play.after.outcome:
        return Merit(_ending(play), "win" if outcome.winners == (play.seat,) else None)
    chief = _chief(at_once(play, ranking.start))
    if not chief or chief.weight < TELLING:
        chief = _chief(merits(play))
    if move in ranking.win.moves and ranking.win.turns:
        wins = say("forced_win", count=ranking.win.turns)
        return Merit(_then(wins, praise(chief) if chief else None), "win")
    if len(ranking.state.legal_moves()) == 1:
        return Merit(say("forced", _touched(play)))
    if (menace := ranking.menace()) and ranking.is_safe_for(move, menace):
        defence = _chief(filter(_is_defence, merits(play)))
        parries = say("parries", _touched(play), count=menace)
        return Merit(_then(parries, praise(defence) if defence else None), "danger")
    how = praise(chief) if chief else _patience(ranking, play) or _plain(play)
    if defeat := ranking.defeat(move):
        how = how.because(say("too_late", count=defeat))
    return Merit(how, _theme(chief) if chief else None)


def fault(ranking: Ranking, move: Move) -> Message:
    played, best = (ranking.start.then(ranking.seat, one) for one in (move, ranking.best))
    if ranking.win.turns:
        return say("missed.forced_win", _touched(best), count=ranking.win.turns)
    if played.after.outcome:
        return _ending(played)
    if best.after.outcome and len(best.after.outcome.winners) > 1:
        return say("missed.draws", _touched(best))
    found = faults(played, ranking.line(move), best, ranking.line(ranking.best))
    if (defeat := ranking.defeat(move)) and ranking.defeat(ranking.best) is None:
        lapse = _chief(filter(_is_defence, found))
        return _then(say("allows.forced_win", count=defeat), blame(lapse) if lapse else None)
    chief = _chief(found)
    return blame(chief) if chief else say(VAGUE, _touched(best))


def merits(play: Play) -> Iterator[Difference]:
    start, seat = play.earlier, play.seat
    yield from at_once(play, start)
    if _is_settled(play) and start.after.phase != "place":
        dangers = later(When.REPLY, start.next_plays(1 - seat), play)
        plans = later(When.NEXT, play.next_plays(seat), start)
        yield from _scaled((it for it in dangers if it.kind in PLANS), POSSIBLE)
        yield from _scaled((it for it in plans if it.kind in PLANS), PLANNED)


def faults(
    played: Play, line: list[Move], best: Play, best_line: list[Move]
) -> Iterator[Difference]:
    """Each line is the engine's, and begins with its move.

    A duel or a threat counts only if those lines heed it: one that it would be a mistake to carry
    out explains nothing.
    """
    amends = list(at_once(played, best))
    for found in at_once(best, played):
        like = max((other.weight for other in amends if other.kind is found.kind), default=0)
        weight = found.weight - OTHER_PAWN * min(like, found.weight)
        yield replace(found, weight=weight * (SLIGHT if found.kind is Kind.ADVANCES else 1))
    if not (_is_settled(played) and _is_settled(best)):
        return
    seat = played.seat
    if played.after.to_move == best.after.to_move != seat:
        replies = [played.then(1 - seat, reply) for reply in line[1:2]]
        yield from _scaled(later(When.REPLY, replies, best), EXPECTED)
        shifts = (reply for reply in played.next_plays(1 - seat) if isinstance(reply.move, Shift))
        possible = (it for it in later(When.REPLY, shifts, best) if it.kind in PLANS)
        yield from _scaled(possible, POSSIBLE * SLIGHT)
    for found in _scaled(later(When.NEXT, best.next_plays(seat), played), PLANNED):
        if found.kind in OPENINGS:
            yield replace(found, weight=found.weight * SLIGHT)
        elif found.kind in THREATS and _is_heeded(found, best, best_line):
            yield found


def look(state: State, seat: int, move: Move, theme: Theme | None) -> Message:
    where = _where(state, seat, move)
    return _then(say(f"look.{theme}"), where) if theme else where


def _is_settled(play: Play) -> bool:
    """Whether an ordinary turn comes next."""
    return play.after.phase == "move" and not (play.duel or play.after.outcome)


def _is_heeded(threat: Difference, best: Play, line: list[Move]) -> bool:
    """Whether the engine's line carries out the threat at once, or has the opponent answer it."""
    play = best
    if best.after.to_move != best.seat and len(line) > 1:
        play = best.then(1 - best.seat, line[1])
        line = line[1:]
    attacks = [it for it in play.next_plays(best.seat) if matches(it, threat)]
    return not attacks or any(attack.move in line[1:2] for attack in attacks)


def _is_defence(found: Difference) -> bool:
    """Whether it bears on the opponent's forced win. A pawn's own prospects do not."""
    if found.when is When.REPLY:
        return found.kind in (*OPENINGS, Kind.SHORTCUT)
    return found.kind in (Kind.DUEL, *HINDRANCES)


def _theme(found: Difference) -> Theme | None:
    if found.when is When.REPLY:
        return "hinder" if found.kind in OPENINGS else "danger"
    if found.kind in (*OPENINGS, Kind.SHORTCUT):
        return "open"
    return "duel" if found.kind is Kind.DUEL else "hinder" if found.kind in HINDRANCES else None


def _scaled(found: Iterable[Difference], share: float) -> Iterator[Difference]:
    return (replace(it, weight=it.weight * share) for it in found)


def _chief(found: Iterable[Difference]) -> Difference | None:
    return max(found, key=lambda it: it.weight, default=None)


def _where(state: State, seat: int, move: Move) -> Message:
    legal = state.legal_moves()
    match move:
        case Place():
            free = [place.square for place in legal if isinstance(place, Place)]
            nearest = sorted(free, key=lambda square: abs(square // 3 - move.square // 3))
            return say("look.place", names(sorted(nearest[:3])))
        case Step() if state.phase == "retreat":
            return say("look.retreat", [NAMES[move.origin]], square=NAMES[move.origin])
        case Step(origin) | Exit(origin):
            if sum(getattr(other, "origin", None) == origin for other in legal) == 1:
                return say("look.pawns", names(state.pawns[seat]))  # Its name would tell the move.
            return say("look.pawn", [NAMES[origin]], square=NAMES[origin])
        case Swap(left):
            return say("look.swap", names((left, left + 1)))
        case _ if isinstance(move, Shift):
            return say("look.shift", names(sorted(slides(move, seat))), strip=strip(move))
    return say("look.rim", names(left + half for left in RIM for half in (0, 1)))


def _ending(play: Play) -> Message:
    outcome = play.after.outcome
    assert outcome
    if outcome.winners == (play.seat,):
        return say(f"wins.{outcome.reason}", _touched(play))
    return say("draws" if len(outcome.winners) > 1 else "loses")


def _patience(ranking: Ranking, play: Play) -> Message | None:
    """What would befall the most tempting step forward, if a quiet move does better."""
    state, seat, move = ranking.state, ranking.seat, play.move
    if state.phase != "move" or play.duel or not move:
        return None
    for step in ranking.below(move):
        if isinstance(step, Step) and state.play(step).scores[seat] > state.scores[seat]:
            hasty = ranking.start.then(seat, step)
            found = faults(hasty, ranking.line(step), play, ranking.line(move))
            peril = _chief(it for it in found if (it.when, it.kind) in PERILS)
            return warning(peril, step) if peril else None
    return None


def _plain(play: Play) -> Message:
    """For a move that changes no path and no threat."""
    move, marks = play.move, _touched(play)
    if play.duel and play.duel.loser == play.seat:
        squares = names(play.duel.squares)
        return say("quiet.duel", squares, square=squares[0])
    if isinstance(move, Shift):
        return say("quiet.shift", marks, strip=strip(move))
    before = play.earlier.after
    if before.phase == "move" and before.shifted[play.seat]:
        return say("quiet.after_shift", marks)
    return say("quiet.pass" if move == PASS else f"quiet.{before.phase}", marks)


def _touched(play: Play) -> tuple[str, ...]:
    match move := play.move:
        case Place(square) | Exit(square):
            return names([square])
        case Step(origin, target):
            return names((origin, target))
        case Swap(left):
            return names((left, left + 1))
    return names(sorted(slides(move, play.seat))) if isinstance(move, Shift) else ()


def _then(headline: Message, detail: Message | None) -> Message:
    return replace(headline, marks=detail.marks, cause=detail) if detail else headline
