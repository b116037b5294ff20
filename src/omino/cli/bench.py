"""``omino bench``: each engine's speed on this machine, and a signature of its behaviour."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from random import Random
from time import process_time

from omino.cli import output
from omino.core.engine import LEVELS, Budget, Engine
from omino.core.game import Game, State
from omino.games import all_games, deal

DEALS = 2
POSITIONS_PER_DEAL = 3
PERFT_DEPTH = 4
PLAYOUTS = 200
SEARCH_SHARE = 1 / 100  # Of the nodes of ``expert``, for each search.
TIMING_SECONDS = 0.3


@dataclass(frozen=True)
class Result:
    game: str
    perft_per_second: int
    playout_moves_per_second: int
    search_nodes_per_second: int
    nodes: int
    signature: str


def bench(as_json: output.AsJson = False) -> None:
    """Measure the engines' speed, and print a signature of their behaviour.

    Speeds are for one thread, by processor time. The signature is the same on every machine, and
    changes when an engine counts, chooses or judges differently.
    """
    results = [measure(game) for game in all_games()]
    if as_json:
        output.print_json({"games": [asdict(result) for result in results]})
        return
    for result in results:
        print(
            f"{result.game}\n"
            f"  perft      {result.perft_per_second:>15,} sequences a second\n"
            f"  playouts   {result.playout_moves_per_second:>15,} moves a second\n"
            f"  search     {result.search_nodes_per_second:>15,} nodes a second\n"
            f"  signature  {result.signature:>15}"
        )


def measure(game: Game) -> Result:
    engine = game.engine
    states = [state for seed in range(DEALS) for state in _positions(game, seed)]
    views = [state.view(state.to_move) for state in states]
    budget = _budget(engine, LEVELS[-1])
    nodes, signature = _signature(engine, states)
    return Result(
        game.name,
        _speed(lambda _: sum(engine.perft(state, PERFT_DEPTH) for state in states)),
        _speed(lambda seed: engine.playouts(states[0], PLAYOUTS, seed).moves),
        _speed(lambda seed: sum(engine.choose(v, LEVELS[-1], budget, seed).nodes for v in views)),
        nodes,
        signature,
    )


def _positions(game: Game, seed: int) -> list[State]:
    """The start and some later positions of a game of ``greedy``, which no engine has a say in."""
    rng, states = Random(seed), []
    state = deal(game, None, {}, seed, files=False)
    while state.to_move is not None:
        states.append(state)
        state = state.play(game.greedy(state.view(state.to_move), rng))
    return [states[len(states) * part // POSITIONS_PER_DEAL] for part in range(POSITIONS_PER_DEAL)]


def _budget(engine: Engine, level: str) -> Budget:
    most = max(1, round(SEARCH_SHARE * (engine.budget(LEVELS[-1]).nodes or 0)))
    return Budget(nodes=min(most, engine.budget(level).nodes or most))


def _signature(engine: Engine, states: Sequence[State]) -> tuple[int, str]:
    """The nodes searched; and the same, followed by a checksum of every answer.

    A search spends about its budget whatever it does, so the count alone would miss most changes.
    """
    nodes = 0
    answers: list[object] = [engine.budget(level).nodes for level in LEVELS]
    for seed, state in enumerate(states):
        view = state.view(state.to_move)
        playouts = engine.playouts(state, PLAYOUTS, seed)
        answers += [engine.perft(state, PERFT_DEPTH), playouts.moves, *playouts.firsts]
        for level in LEVELS:
            choice = engine.choose(view, level, _budget(engine, level), seed)
            nodes += choice.nodes
            answers += [choice.move, choice.nodes]
        analysis = engine.analyse(view, _budget(engine, LEVELS[-1]), seed)
        nodes += analysis.nodes
        for candidate in analysis.candidates:
            # Rounded, since the last digits of a float may differ between machines.
            answers += [round(100 * candidate.score), round(100 * candidate.chance)]
            answers += candidate.line
    return nodes, f"{nodes}-{zlib.crc32(' '.join(map(str, answers)).encode()):08x}"


def _speed(work: Callable[[int], int]) -> int:
    """Repeats the work, with a new seed each time, until it has run for long enough."""
    began, done, seed = process_time(), 0, 0
    while (spent := process_time() - began) < TIMING_SECONDS:
        done += work(seed)
        seed += 1
    return round(done / spent)
