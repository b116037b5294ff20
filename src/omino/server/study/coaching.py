"""Hints and pieces of reviews, as JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from omino.coach.hints import advise
from omino.coach.moments import Moment, key_moves, shortlist, turning_points
from omino.coach.reviews import FULL_LENGTH, Reviewer
from omino.core import arguments
from omino.core.game import View
from omino.server.study.lines import replay

#: A whole review comes in about so many pieces, and a very long one in more.
PIECES = 12
LONGEST_PIECE = 40


def hint_for(view: View) -> dict[str, Any]:
    advice = advise(view)
    return {
        "seat": view.seat,
        "look": advice.look.to_dict(),
        "move": str(advice.move),
        "reason": advice.reason.to_dict(),
    }


def hint_at(start: Mapping[str, Any], moves: Sequence[str]) -> dict[str, Any]:
    state = replay(start, moves).end
    return hint_for(state.view(state.to_move))


def review_piece(
    start: Mapping[str, Any],
    moves: Sequence[str],
    first: int,
    count: int | None,
    earlier: Sequence[Moment] = (),
) -> dict[str, Any]:
    record, length = replay(start, moves), len(moves)
    arguments.count(first, "first", 0, length)
    piece = min(max(length, FULL_LENGTH) // PIECES, LONGEST_PIECE, count or LONGEST_PIECE)
    stop = min(first + piece, length)
    reviewer, players = Reviewer(record), record.start.players
    weighed = list(reviewer.weigh(range(first, stop)))
    moments = [*(it for it in earlier if it.ply < first), *(moment for moment, _ in weighed)]
    return {
        "chances": list(reviewer.first_chances()) if first == 0 else None,
        "moves": [
            {
                "ply": moment.ply,
                "seat": moment.seat,
                "move": str(record.moves[moment.ply]),
                "verdict": judged.verdict,
                "reason": judged.reason.to_dict(),
                "best": str(judged.best),
                "best_reason": judged.best_reason.to_dict(),
                "chances": list(judged.chances),
                "swing": moment.swing,
            }
            for moment, judged in weighed
        ],
        "next": stop if stop < length else None,
        "shortlist": [moment._asdict() for moment in shortlist(moments, players)],
        "turning_points": list(turning_points(moments)),
        "key_moves": list(key_moves(moments, players)),
    }
