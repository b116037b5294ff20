"""Hints, reviews and the engine's ranking of moves."""

from __future__ import annotations

from functools import partial

from pydantic import Field

from omino import games
from omino.app import schemas
from omino.app.application import App
from omino.app.lines import Line
from omino.app.operations import operation
from omino.app.ports import Client
from omino.coach.hints import advise
from omino.coach.moments import Moment, key_moves, shortlist, turning_points
from omino.coach.reviews import FULL_LENGTH, Reviewer
from omino.core import arguments
from omino.core.engine import Budget
from omino.core.game import View
from omino.core.parts.coach import Verdict
from omino.core.turns import mover
from omino.tables import actions
from omino.tables.plays import Json

#: A whole review comes in about so many pieces, and a very long one in more.
PIECES = 12
LONGEST_PIECE = 40
LONGEST_SHORTLIST = 100
LONGEST_SEARCH = 30
MOST_NODES = 10**9
MOST_CANDIDATES = 100


class Hint(schemas.Shape):
    """For the seat to move, from its view alone."""

    seat: int
    look: schemas.Message = Field(description="Where to look. It does not tell the move.")
    move: str
    reason: schemas.Message


class Shortlisted(schemas.Shape):
    """A move that may turn out to be a turning point, or a seat's key move."""

    ply: schemas.Count
    seat: schemas.Count
    verdict: Verdict
    swing: float
    loss: float
    chance: float


class ReviewedLine(Line):
    first: int = Field(0, ge=0, description="The ply at which this piece begins.")
    count: int | None = Field(None, ge=1, description="The most moves that it may hold.")
    shortlist: list[Shortlisted] = Field(
        default_factory=list,
        max_length=LONGEST_SHORTLIST,
        description="That of the piece before, since the server keeps nothing.",
    )


class ReviewedMove(schemas.Shape):
    ply: int
    seat: int
    move: str
    verdict: Verdict
    reason: schemas.Message = Field(description="What it achieves, or misses, or allows.")
    best: str
    best_reason: schemas.Message
    chances: list[float] = Field(description="Each seat's, after the move.")
    swing: float = Field(
        description="How far the mover's chance fell at a mistake or a blunder, else 0."
    )


class ReviewPiece(schemas.Shape):
    chances: list[float] | None = Field(description="Before the first move, if `first` is 0.")
    moves: list[ReviewedMove]
    next: int | None = Field(description="The `first` of the next piece, or null after the last.")
    shortlist: list[Shortlisted] = Field(description="To send with the request for the next piece.")
    turning_points: list[int] = Field(description="Plies, among this piece and the `shortlist`.")
    key_moves: list[int | None] = Field(
        description="By seat, the ply that it has most to learn from."
    )


class AnalysedLine(Line):
    seconds: float = Field(1, gt=0, le=LONGEST_SEARCH, description="The longest that it may think.")
    nodes: int | None = Field(
        None, ge=1, le=MOST_NODES, description="A search that these stop is repeatable."
    )


class Candidate(schemas.Shape):
    move: str
    chance: float = Field(description="Of winning. A shared first place is that fraction of a win.")
    score: float = Field(description="The expected lead, in the unit of the game's `scores`.")
    line: list[str] = Field(description="The move, and what the engine expects to follow it.")


class Analysis(schemas.Shape):
    """For the seat to move, from its view alone."""

    seat: int
    nodes: int
    candidates: list[Candidate] = Field(description=f"Best first, and at most {MOST_CANDIDATES}.")


@operation("POST /api/tables/{table_id}/hint", Hint)
async def take_hint(app: App, client: Client, table_id: str, digest: str | None) -> Json:
    """For the token's seat, on its move. Refused unless the table's `hints` is true."""
    view = actions.hint_view(await app.tables.read(table_id), digest)
    return await app.workers.run("search", client, partial(_hint, view))


@operation("POST /api/study/hint", Hint, queue="search")
def hint_line(body: Line) -> Json:
    """Both stages of a hint at the end of a line."""
    return _hint(body.mover_view())


@operation("POST /api/study/review", ReviewPiece, queue="search")
def review_line(body: ReviewedLine) -> Json:
    """About a second's worth of a review. Send the whole game each time."""
    record, length, first = body.replay(), len(body.moves), body.first
    earlier = [Moment(**moment.model_dump()) for moment in body.shortlist]
    arguments.count(first, "first", 0, length)
    piece = min(max(length, FULL_LENGTH) // PIECES, LONGEST_PIECE, body.count or LONGEST_PIECE)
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


@operation("POST /api/study/analysis", Analysis, queue="analysis")
def analyse_line(body: AnalysedLine) -> Json:
    """The moves at the end of a line, ranked. To go deeper, ask again with more `seconds`."""
    view = body.mover_view()
    seat = mover(view)
    analysis = games.find_game(view.game).engine.analyse(view, Budget(body.nodes, body.seconds), 0)
    return {
        "seat": seat,
        "nodes": analysis.nodes,
        "candidates": [
            {
                "move": str(candidate.move),
                "chance": candidate.chance,
                "score": candidate.score,
                "line": [*map(str, candidate.line)],
            }
            for candidate in analysis.candidates[:MOST_CANDIDATES]
        ],
    }


def _hint(view: View) -> Json:
    advice = advise(view)
    return {
        "seat": view.seat,
        "look": advice.look.to_dict(),
        "move": str(advice.move),
        "reason": advice.reason.to_dict(),
    }
