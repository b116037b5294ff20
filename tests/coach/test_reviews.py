from random import Random

import pytest

import omino
from omino.coach.moments import Moment, key_moves, turning_points
from omino.coach.reviews import Reviewer
from omino.core.parts.coach import verdict_of
from tests.games.test_secrecy import twin_of
from tests.support.positions import kokagne, kuixomino
from tests.support.reviews import NODES, thrown_away


def played(start, most=100):
    state, bot, moves = start, omino.bot("beginner", seed=1), []
    while state.to_move is not None and len(moves) < most:
        moves.append(bot.choose(state.view(state.to_move)))
        state = state.play(moves[-1])
    return omino.Record(start, (), moves)


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize("game", ["kokagne", "kuixomino", "toy"])
def test_every_move_has_a_verdict_a_reason_a_best_move_and_chances(game):
    record, seen = played(omino.new_game(game, seed=1), most=16), []
    review = omino.review(record, nodes=NODES, progress=seen.append)
    assert seen == list(review.moves)
    assert sum(review.chances) == pytest.approx(1, abs=0.01)
    for move, state, judged in zip(record.moves, record.states(), review.moves, strict=False):
        assert (judged.move, judged.seat) == (move, state.to_move)
        assert judged.best in state.legal_moves()
        assert (judged.best == move) == (judged.verdict == "best")
        assert judged.reason
        assert sum(judged.chances) == pytest.approx(1, abs=0.01)
    assert len(seen) == len(record.moves)


def test_a_win_thrown_away_is_a_blunder_and_a_turning_point():
    review = omino.review(thrown_away(), nodes=NODES)
    slip, win = review.moves
    assert (slip.verdict, str(slip.best)) == ("blunder", "c6-out")
    assert (slip.reason, slip.swing) == ("Misses a sure win in one turn.", 1)
    assert (win.verdict, win.reason) == ("best", "Brings out the winning pawn!")
    assert [review.chances, slip.chances, win.chances] == [(1, 0), (0, 1), (0, 1)]
    assert review.turning_points == (0,)


def test_the_turning_points_are_the_three_errors_at_which_the_graph_falls_most():
    review = omino.review(played(omino.new_game("kokagne", seed=4), 70), nodes=NODES)
    graph = [review.chances, *(move.chances for move in review.moves)]
    errors = [move for move in review.moves if move.verdict in ("mistake", "blunder")]
    for move in errors:
        fall = graph[move.ply][move.seat] - move.chances[move.seat]
        assert move.swing == pytest.approx(max(fall, 0))
    assert len(errors) > 3 == len(review.turning_points)
    least = min(review.moves[ply].swing for ply in review.turning_points)
    assert all(move.swing <= least for move in errors if move.ply not in review.turning_points)
    assert list(review.turning_points) == sorted(review.turning_points)
    assert [review.moves[ply].seat for ply in review.key_moves] == [0, 1, 2]


def test_every_seat_that_moved_has_a_key_move_of_its_own():
    moments = [
        *(Moment(ply, 0, "blunder", swing, 0.3, 0.1) for ply, swing in enumerate((0.3, 0.5, 0.3))),
        Moment(3, 1, "blunder", 0, 0.4, 0.2),  # The graph rose.
        Moment(4, 1, "mistake", 0.1, 0.1, 0.2),
        Moment(5, 2, "good", 0, 0.04, 0.3),
        Moment(6, 2, "inaccuracy", 0, 0.02, 0.1),
        Moment(7, 3, "best", 0, 0.004, 0.1),
        Moment(8, 3, "best", 0, 0, 0.2),
    ]
    assert (turning_points(moments), key_moves(moments, 5)) == ((0, 1, 2), (1, 4, 6, 8, None))
    assert turning_points([Moment(0, 0, "blunder", 0.01, 0.9, 0.02)]) == ()


def test_a_kokagne_move_is_judged_by_what_its_player_could_know():
    record = played(omino.new_game("kokagne", players=6, seed=5))
    for ply, state in list(enumerate(record.states()))[:-1:8]:
        twin = twin_of(state, state.to_move, Random(ply))
        one, other = (omino.Record(it, (), [record.moves[ply]]) for it in (state, twin))
        assert twin != state
        assert omino.review(one, nodes=NODES) == omino.review(other, nodes=NODES)


def test_a_review_in_pieces_is_the_same_as_a_whole_one():
    reviewer = Reviewer(played(omino.new_game("kuixomino", seed=1), most=12), NODES)
    pieces = [*reviewer.judge(range(7, 12)), *reviewer.judge(range(7))]
    assert sorted(pieces) == list(reviewer.judge(range(12)))


def test_a_piece_that_begins_with_an_error_measures_its_fall():
    slips = omino.Record(kuixomino("c6", "c1"), (), ["L3", "L4", "c6-out"])
    [(moment, _)] = Reviewer(slips, NODES).weigh(range(1, 2))
    assert (moment.seat, moment.verdict, moment.swing) == (1, "blunder", 1)


def test_a_position_has_chances_and_no_moves():
    assert omino.review(kuixomino("").position()).to_dict() == {
        "moves": [],
        "chances": [1, 0],
        "turning_points": [],
    }
    assert omino.review(kokagne(hand="RRYB").position(), nodes=NODES).chances[0] > 0.9


@pytest.mark.parametrize(
    ("loss", "verdict"),
    [(0, "best"), (0.049, "good"), (0.05, "inaccuracy"), (0.1, "mistake"), (0.2, "blunder")],
)
def test_a_verdict_follows_the_chance_that_was_lost(loss, verdict):
    assert verdict_of(loss) == verdict
