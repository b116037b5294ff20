"""Puzzles against a plain search by the readable rules, which shares nothing with the kernel."""

from functools import cache

import pytest

import omino
from omino.coach.puzzles import puzzles
from omino.core.parts.puzzles import Puzzle
from omino.games.kuixomino.engine.solver import wins_in
from omino.games.kuixomino.puzzles import PUZZLES
from omino.games.kuixomino.rules.moves import read_move
from omino.games.kuixomino.rules.turn import advance

#: The defence wins a duel, and one retreat in eight keeps the win.
RETREAT = Puzzle(
    state=omino.from_position(
        {
            "game": "kuixomino",
            "lines": ["46 55 16", "05 43 53", "12 40 24", "56 11 52", "14 63 00", "51 02 31"],
            "pawns": [["a1", "c1", "c5"], ["b3", "e2", "e6"]],
            "exited": [0, 0],
            "lock": "6",
            "turn": 0,
            "options": {"pawns_to_win": 1},
        }
    ),
    goal={"win_in": 3},
    solutions=(read_move("c5-c6"),),
    line=tuple(map(read_move, ["c5-c6", "e6-d6", "c6-e5", "e5-e6", "d6-d5", "e6-out"])),
    grade="medium",
    odds=0,
)


def needs(state, seat):
    """A pawn gains at most a line a turn, which is all that the search takes for granted."""
    lines = [int(square[1]) for square in state.position()["pawns"][seat]]
    ways = sorted(line if seat else 7 - line for line in lines)
    return sum(ways[: state.options.pawns_to_win - state.exited[seat]])


def is_plain(state, move):
    return {effect.kind for effect in state.view(state.to_move).effects(move)}.isdisjoint(
        {"shifted", "duel"}
    )


@cache
def wins(state, seat, turns):
    if state.outcome:
        return state.outcome.winners == (seat,)
    if needs(state, seat) > turns:
        return False
    if state.to_move == seat:
        return any(winning(state, turns))
    return all(wins(advance(state, 1 - seat, m)[0], seat, turns) for m in state.legal_moves())


def winning(state, turns):
    seat, left = state.to_move, turns - (state.phase == "move")
    return (m for m in state.legal_moves() if wins(advance(state, seat, m)[0], seat, left))


def fewest(state, seat):
    return next(turns for turns in range(6) if wins(state, seat, turns))


def steps(puzzle):
    """Each decision of the solver along the line: the moves before, the state, the turns left."""
    state, turns = puzzle.state, puzzle.goal["win_in"]
    for ply, move in enumerate(puzzle.line):
        if state.to_move == puzzle.state.to_move:
            yield puzzle.line[:ply], state, turns
            turns -= state.phase == "move"
        state = state.play(move)


@pytest.fixture(scope="module")
def mixed():
    return puzzles("kuixomino", 8, seed=1)


@pytest.fixture(scope="module")
def easy():
    return puzzles("kuixomino", 4, seed=1, grade="easy")


def test_the_goal_is_the_fewest_turns_and_the_solutions_are_every_way_to_it(easy, mixed):
    longer = next(puzzle for puzzle in mixed if puzzle.goal["win_in"] == 4)
    for puzzle in [*easy, longer]:
        state, turns = puzzle.state, puzzle.goal["win_in"]
        assert fewest(state, state.to_move) == turns
        assert set(winning(state, turns)) == set(puzzle.solutions)


def test_every_line_wins_in_2_to_5_turns_and_few_moves_begin_one(mixed):
    for puzzle in mixed:
        state = puzzle.state
        assert 0 < 4 * len(puzzle.solutions) < len(state.legal_moves())
        assert 2 <= puzzle.goal["win_in"] <= 5
        begun = [before for _, before, _ in steps(puzzle) if before.phase == "move"]
        assert len(begun) == puzzle.goal["win_in"]
        for move in puzzle.line:
            state = state.play(move)
        assert state.outcome.winners == (puzzle.state.to_move,)


def test_three_in_four_can_only_begin_with_a_shift_or_a_duel(mixed, easy):
    for batch in (mixed, easy, puzzles("kuixomino", 1, seed=2)):
        plain = [sum(is_plain(puzzle.state, move) for move in puzzle.solutions) for puzzle in batch]
        assert plain.count(0) == len(batch) - len(batch) // 4
        assert 2 * sum(plain) <= sum(len(puzzle.solutions) for puzzle in batch)


def test_the_defence_resists_longest(easy):
    for puzzle in easy:
        for _, state, turns in steps(puzzle):
            assert fewest(state, state.to_move) == turns


def test_exactly_the_moves_that_still_win_are_accepted_at_every_step(easy):
    for puzzle in easy[1:3]:
        for before, state, turns in steps(puzzle):
            judged = {move: PUZZLES.judge(puzzle, (*before, move)) for move in state.legal_moves()}
            accepted = {move for move in judged if judged[move].status != "failed"}
            assert accepted == set(winning(state, turns))
            left = turns - (state.phase == "move")
            for move in judged.keys() - accepted:
                after = state.play(move)
                for reply in judged[move].replies:
                    after = after.play(reply)
                assert not wins(after, state.to_move, left)
                assert "{" not in judged[move].reason.text("fr")


def test_the_solver_chooses_his_own_retreat():
    puzzle = RETREAT
    before, state, turns = next(step for step in steps(puzzle) if step[1].phase == "retreat")
    assert PUZZLES.judge(puzzle, before[:-1]).reason.key == "kuixomino_puzzles.retreat"
    right = set(winning(state, turns))
    assert right < set(state.legal_moves())
    for move in state.legal_moves():
        assert (PUZZLES.judge(puzzle, (*before, move)).status == "open") == (move in right)


def test_each_reason_for_a_failure_is_true(easy, mixed):
    told = set()
    for puzzle in [*easy, *mixed[:3], RETREAT]:
        start, seat, left = puzzle.state, puzzle.state.to_move, puzzle.goal["win_in"] - 1
        for move in set(start.legal_moves()) - set(puzzle.solutions):
            progress, state = PUZZLES.judge(puzzle, (move,)), start.play(move)
            kind, values = progress.reason.key.rpartition(".")[2], progress.reason.values
            told.add(kind)
            if kind == "too_slow":
                assert values["needed"] == needs(state, seat) > left == values["count"]
            elif kind == "own_duel":
                assert (state.to_move, state.position()["retreating"]) == (seat, values["square"])
            elif kind == "outrun":
                assert wins_in(state, 4).verdict == "win"
            elif kind == "no_way":
                after = [state.play(reply) for reply in state.legal_moves()]
                assert not any(wins_in(it, left).moves for it in after if it.to_move == seat)
            else:
                effects = state.view(1 - seat).effects(*progress.replies)
                expected = {"shift": "shifted", "step": "stepped", "exit": "exited"}.get(kind, kind)
                assert expected in [effect.kind for effect in effects]
    assert told >= {"too_slow", "outrun", "no_way", "shift"}
