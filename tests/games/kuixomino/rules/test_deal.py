from random import Random

import pytest

import omino
from omino.games import find_game

DOUBLE_SIX = {f"{low}{high}" for low in range(7) for high in range(low, 7)}
#: No value of the first line is within one of a value of the second, and none is blank.
WALL = [(1, 1), (1, 2), (2, 2), (4, 4), (5, 6), (6, 6)]


def dealt(seed, **options):
    position = omino.new_game("kuixomino", seed=seed, **options).position()
    return " ".join(position["lines"]).split(), position["reserve"]


@pytest.mark.parametrize("removed", [0, 2, 3, 4])
def test_eighteen_dominoes_make_the_board_and_only_blanks_are_removed(removed):
    ever_gone = set()
    for seed in range(30):
        board, reserve = dealt(seed, blanks_removed=removed)
        gone = DOUBLE_SIX - {"".join(sorted(domino)) for domino in board} - set(reserve)
        assert (len(board), len(reserve), len(gone)) == (18, 10 - removed, removed)
        ever_gone |= gone
    assert ever_gone == {f"0{value}" for value in range(7) if removed}


def test_a_domino_may_lie_either_way_round():
    assert len({domino for seed in range(30) for domino in dealt(seed)[0]}) == 49


def test_a_board_that_cannot_be_crossed_is_dealt_again():
    class WallFirst(Random):
        shuffles = 0

        def shuffle(self, dominoes):
            super().shuffle(dominoes)
            self.shuffles += 1
            if self.shuffles == 1:
                dominoes.sort(key=lambda domino: [*WALL, domino].index(domino))

    game, rng = find_game("kuixomino"), WallFirst(1)
    game.deal(2, {option.name: option.default for option in game.options}, rng)
    assert rng.shuffles == 2
