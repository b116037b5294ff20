from collections import Counter
from random import Random

import pytest

from omino.games.kuixomino.engine.board import Position
from tests.games.kuixomino.engine.positions import OFF_THE_BOOK, scattered, unplaced


def test_the_kernel_follows_the_rules_move_for_move():
    seen = Counter()
    for seed in range(400):
        rng = Random(seed)
        state = (
            scattered(seed, **({} if seed % 3 else OFF_THE_BOOK)) if seed % 10 else unplaced(seed)
        )
        position = Position.of(state)
        for _ in range(30):
            assert (position.to_move, position.progress) == (state.to_move, state.scores)
            numbers = {position.written(move): move for move in position.moves()}
            assert Counter(map(position.written, position.moves())) == Counter(state.legal_moves())
            if state.outcome:
                ranks = state.outcome.ranks
                assert position.result(0) == -position.result(1) == ranks[1] - ranks[0]
                seen[state.outcome.reason] += 1
                break
            # Drawing the kind first brings on duels and exits, which shifts would crowd out.
            kind = rng.choice(sorted({type(move).__name__ for move in numbers}))
            move = rng.choice([move for move in numbers if type(move).__name__ == kind])
            after = state.play(move)
            seen.update({kind, state.phase, f"{state.phase} then {after.phase}"})
            state, position = after, position.after(numbers[move])
    rare = {"out", "stall", "place", "ColumnShift", "Swap", "Pass", "retreat then retreat"}
    assert rare <= seen.keys()


@pytest.mark.parametrize("number", [-1, 0, 63, 10**6])
def test_a_number_that_is_no_legal_move_is_refused(number):
    with pytest.raises(ValueError, match="legal move"):
        Position.of(unplaced(1)).after(number)
