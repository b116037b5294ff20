"""How long puzzles take to make, and whether their grades tell how hard they are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from time import process_time

import omino
from benchmarks.intervals import mean, share
from benchmarks.report import PERCENT, Row, Target, show
from benchmarks.settings import Settings
from omino.core.parts.puzzles import GRADES, PUZZLES, Puzzle
from omino.games import find_game

BATCH = 10
SECONDS = "{:.2f} s"
PATIENCE = Target(10, at_most=True)
#: For each game, a level that solves some puzzles and not all.
SOLVERS = {"kuixomino": "medium", "kokagne": "easy"}
TRIES = 3


def puzzles(settings: Settings) -> Iterator[Row]:
    """the time to make ten puzzles, what solves them, and how often a bot does in each grade"""
    seeds = range(settings.first_seed, settings.first_seed + settings.rounds)
    for game in settings.only:
        every: list[Puzzle] = []
        for grade in (None, *GRADES):
            made, busy = [], []
            for seed in seeds:
                began = process_time()
                made += omino.puzzles(game, BATCH, seed=seed, grade=grade)
                busy.append(process_time() - began)
            name = f"{game}, {grade or 'all grades'}"
            measure = f"{name}: slowest of {len(seeds)} batches of ten, in processor time"
            yield Row(measure, max(busy), SECONDS, PATIENCE, (f"mean {show(mean(busy), SECONDS)}",))
            if grade:
                level = SOLVERS[game]
                solved = [sum(_solves(it, level, n) for n in range(TRIES)) / TRIES for it in made]
                yield Row(f"{name}: solved by {level}", share(solved), PERCENT)
                every += made
        yield from _solutions(game, every)


def _solutions(game: str, made: Sequence[Puzzle]) -> Iterator[Row]:
    lucky = [len(puzzle.solutions) / len(puzzle.state.legal_moves()) for puzzle in made]
    yield Row(
        f"{game}: the greatest share of first moves that solve one of {len(made)} puzzles",
        max(lucky),
        PERCENT,
        Target(0.99, at_most=True),
        (f"mean {show(mean(lucky), PERCENT)}",),
    )
    if game == "kuixomino":
        tactical = [all(_is_tactic(puzzle, move) for move in puzzle.solutions) for puzzle in made]
        measure = f"{game}: every solution begins with a shift or a duel"
        yield Row(measure, share(tactical), PERCENT, Target(0.5))


def _is_tactic(puzzle: Puzzle, move: omino.Move) -> bool:
    effects = puzzle.state.view(puzzle.state.to_move).effects(move)
    return any(effect.kind in ("shifted", "duel") for effect in effects)


def _solves(puzzle: Puzzle, level: str, seed: int) -> bool:
    game = find_game(puzzle.state.game)
    bot, nodes = omino.bot(level, seed=seed), game.engine.budget(level).nodes
    state, moves = puzzle.state, []
    while True:
        move = bot.choose(state.view(state.to_move), nodes=nodes)
        progress = PUZZLES.of(game).judge(puzzle, [*moves, move])
        if progress.status != "open":
            return progress.status == "solved"
        for played in (move, *progress.replies):
            state = state.play(played)
            moves.append(played)
