"""A game judged move by move. Each is judged alone, so a review can be made in pieces."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice, pairwise
from typing import Any

from omino.coach.arguments import check_language
from omino.coach.moments import Moment, key_moves, turning_points
from omino.coach.plain import coach_of
from omino.core import arguments
from omino.core.game import Move, State
from omino.core.outcome import Outcome
from omino.core.parts.coach import ERRORS, Judgement
from omino.core.turns import mover
from omino.files.disk import FilePath
from omino.files.records import Record
from omino.games import read_record
from omino.text.messages import DEFAULT_LANGUAGE

#: A shorter game takes less time: its moves get no more nodes than those of a game this long.
FULL_LENGTH = 60
#: A longer game gets fewer nodes in all, since finding the words for each move takes time too.
GREAT_LENGTH = 400
DIGITS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewedMove:
    """``chances`` are each seat's after the move. ``swing`` is how far an error lowered its own."""

    ply: int
    seat: int
    move: Move
    verdict: str
    reason: str
    best: Move
    best_reason: str
    chances: tuple[float, ...]
    swing: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """``chances`` are those before the first move. ``turning_points`` are plies, in order.

    ``key_moves`` holds, by seat, the ply that it has most to learn from, or None if it never moved.
    """

    chances: tuple[float, ...]
    moves: tuple[ReviewedMove, ...]
    turning_points: tuple[int, ...]
    key_moves: tuple[int | None, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """As ``omino review --json`` prints it."""
        moves = [
            asdict(it) | {"move": str(it.move), "best": str(it.best), "chances": [*it.chances]}
            for it in self.moves
        ]
        return {
            "moves": moves,
            "chances": [*self.chances],
            "turning_points": [*self.turning_points],
        }


class Reviewer:
    """Shares the nodes of a whole game among its moves."""

    def __init__(self, record: Record, nodes: int | None = None) -> None:
        self._record = record
        self._coach = coach_of(record.start.game)
        length = max(len(record.moves), FULL_LENGTH)
        usual = self._coach.review_nodes * GREAT_LENGTH // max(length, GREAT_LENGTH)
        self._share = (usual if nodes is None else nodes) // length

    def first_chances(self) -> tuple[float, ...]:
        start = self._record.start
        if start.outcome:
            return _shares(start.outcome)
        return _rounded(self._coach.chances(start.view(start.to_move), self._share))

    def judge(self, plies: range) -> Iterator[tuple[int, int, Judgement]]:
        """Each move's ply, seat and judgement."""
        steps = islice(pairwise(self._record.states()), plies.start, plies.stop)
        for ply, (state, after) in enumerate(steps, plies.start):
            view = state.view(state.to_move)
            judged = self._coach.judge(view, self._record.moves[ply], self._share)
            yield ply, mover(view), _settled(judged, after)

    def weigh(self, plies: range) -> Iterator[tuple[Moment, Judgement]]:
        """The same, with each error measured on the graph."""
        before: Sequence[float] = ()
        for ply, seat, judged in self.judge(plies):
            chance, swing = judged.chances[seat], 0.0
            if judged.verdict in ERRORS:
                fall = (before or self._chances_before(ply))[seat] - chance
                swing = max(round(fall, DIGITS), 0.0)
            yield Moment(ply, seat, judged.verdict, swing, judged.loss, chance), judged
            before = judged.chances

    def _chances_before(self, ply: int) -> tuple[float, ...]:
        if ply == 0:
            return self.first_chances()
        [(_, _, judged)] = self.judge(range(ply - 1, ply))
        return judged.chances


def review(
    record: Record | FilePath | Mapping[str, Any],
    *,
    nodes: int | None = None,
    language: str = DEFAULT_LANGUAGE,
    progress: Callable[[ReviewedMove], object] | None = None,
) -> Review:
    """Judge every move of a record by what its player could know. It is repeatable.

    ``nodes`` is the budget of the whole game. ``progress`` is given each move once it is judged.
    """
    checked = None if nodes is None else arguments.count(nodes, "nodes", 0, arguments.MOST_NODES)
    language = check_language(language)
    arguments.check_function(progress, "progress")
    read = record if isinstance(record, Record) else read_record(record)
    reviewer, moves, moments = Reviewer(read, checked), [], []
    for moment, judged in reviewer.weigh(range(len(read.moves))):
        reviewed = ReviewedMove(
            ply=moment.ply,
            seat=moment.seat,
            move=read.moves[moment.ply],
            verdict=judged.verdict,
            reason=judged.reason.text(language, read.players),
            best=judged.best,
            best_reason=judged.best_reason.text(language, read.players),
            chances=judged.chances,
            swing=moment.swing,
        )
        moves.append(reviewed)
        moments.append(moment)
        if progress:
            progress(reviewed)
    return Review(
        chances=reviewer.first_chances(),
        moves=tuple(moves),
        turning_points=turning_points(moments),
        key_moves=key_moves(moments, read.start.players),
    )


def _settled(judged: Judgement, after: State) -> Judgement:
    return replace(
        judged,
        chances=_shares(after.outcome) if after.outcome else _rounded(judged.chances),
        loss=round(judged.loss, DIGITS),
    )


def _shares(outcome: Outcome) -> tuple[float, ...]:
    return _rounded([(rank == 1) / len(outcome.winners) for rank in outcome.ranks])


def _rounded(chances: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(chance, DIGITS) for chance in chances)
