"""The adapters: the environment's speed, and OpenSpiel's searches against our bots."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from random import Random
from statistics import geometric_mean
from typing import Any

from benchmarks.intervals import ratio, share
from benchmarks.release import COMMIT, environment_steps, our_steps, released
from benchmarks.report import PERCENT, TIMES, Row, Target
from benchmarks.rounds import race
from benchmarks.settings import Settings
from benchmarks.speed import PLAYERS
from benchmarks.trials import spawned_pool

TARGET = Target(3)
OVER_RELEASE = Target(20)
LOOP = "agent_iter, last, a random legal action and step"
#: Each game's parameters, and the search's simulations a move. Under the default stall rule nearly
#: every random rollout is a draw, which would tell the search nothing.
MATCHES = {
    "kuixomino": ("omino_kuixomino(stall_turns=40,stall_result=leader)", 50),
    "kokagne": ("omino_kokagne(players=4)", 20),
}
OURS = ("random", "beginner", "medium")
GAMES = 20


def environment(settings: Settings) -> Iterator[Row]:
    """the PettingZoo environments against connect_four_v3, and against the first release"""
    if "kuixomino" in settings.only:
        yield from _against_connect_four(settings)
    if "kokagne" in settings.only:
        yield from _against_release(settings)


def _against_release(settings: Settings) -> Iterator[Row]:
    with released(settings.release) as there:
        for sampled, how in ((True, "the action space's sample"), (False, "the mask's nonzero")):
            steps = partial(our_steps, "kokagne", PLAYERS["kokagne"], sampled)
            ours, theirs = race([steps, partial(there, steps)], settings)
            speeds = f"{geometric_mean(ours):,.0f} against {geometric_mean(theirs):,.0f}"
            measure = f"kokagne: environment steps a second against {COMMIT}, with {how}"
            note = f"{speeds}; {settings.rounds} rounds of {LOOP}"
            yield Row(measure, ratio(ours, theirs), TIMES, OVER_RELEASE, (note,))


def _against_connect_four(settings: Settings) -> Iterator[Row]:
    rival = import_module("pettingzoo.classic.connect_four.connect_four")
    ours = import_module("omino.pettingzoo").env("kuixomino")
    tables = (ours, rival.env(), rival.raw_env())
    speeds = race([partial(environment_steps, table, False) for table in tables], settings)
    for name, theirs, target in (("", speeds[1], TARGET), (" without wrappers", speeds[2], None)):
        yield Row(
            f"kuixomino: environment steps a second against connect_four_v3{name}",
            ratio(speeds[0], theirs),
            TIMES,
            target,
            (
                f"{geometric_mean(speeds[0]):,.0f} against {geometric_mean(theirs):,.0f}; "
                f"{settings.rounds} rounds of {LOOP}",
            ),
        )


def searches(settings: Settings) -> Iterator[Row]:
    """OpenSpiel's MCTS and IS-MCTS against our bots"""
    seeds = range(settings.first_seed, settings.first_seed + (settings.games or GAMES))
    with spawned_pool(settings.workers) as pool:
        for game in settings.only:
            name, simulations = MATCHES[game]
            for level in OURS:
                scores = list(pool.map(partial(_search_score, name, simulations, level), seeds))
                yield Row(
                    f"{name}: share of wins of OpenSpiel's search against {level}",
                    share(scores),
                    PERCENT,
                    notes=(f"{len(scores)} games, {simulations} simulations a move",),
                )


def play(state: Any, bots: Sequence[Any], rng: Random) -> list[float]:
    """OpenSpiel's own loop asks a bot to restart, which its IS-MCTS cannot."""
    while not state.is_terminal():
        if state.is_chance_node():
            draws, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(draws, chances)[0])
        else:
            state.apply_action(bots[state.current_player()].step(state))
    return list(state.returns())


def _search_score(name: str, simulations: int, level: str, seed: int) -> float:
    ours: Callable[[str, int], Any] = import_module("omino.openspiel").bot
    mcts = import_module("open_spiel.python.algorithms.mcts")
    game = import_module("pyspiel").load_game(name)
    rng = import_module("numpy").random.RandomState(seed)
    rollouts, players = mcts.RandomRolloutEvaluator(1, rng), game.num_players()
    bots = [ours(level, seed + seat) for seat in range(players)]
    if game.get_type().information.name == "PERFECT_INFORMATION":
        bots[seed % players] = mcts.MCTSBot(game, 2, simulations, rollouts, random_state=rng)
    else:
        search = import_module("open_spiel.python.algorithms.ismcts").ISMCTSBot
        bots[seed % players] = bot = search(game, rollouts, 2, simulations, 8, rng)
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.rand))
    won = play(game.new_initial_state(), bots, Random(seed))[seed % players]
    return max(0.0, (won * (players - 1) + 1) / players)
