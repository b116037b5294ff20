"""``omino.batch``: its speed against Pgx, and its memory."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from statistics import geometric_mean
from time import process_time
from typing import Any

import psutil

import omino
from benchmarks.intervals import ratio
from benchmarks.report import TIMES, Row, Target
from benchmarks.rounds import Runner, race
from benchmarks.settings import Settings
from benchmarks.speed import PLAYERS
from benchmarks.trials import spawned_pool

GAMES = 1024
RIVALS = {"kuixomino": ("connect_four", Target(1.5)), "kokagne": ("othello", Target(1))}
MEMORY = Target(100, at_most=True)
#: Enough for the games to be spread from their first move to their last.
SETTLING_STEPS = 300


def speed(settings: Settings) -> Iterator[Row]:
    """a batch's steps against Pgx's, whose games are others, with smaller observations"""
    for game in settings.only:
        name, target = RIVALS[game]
        games, rival = _settled(game, settings.first_seed), import_module("pgx").make(name)
        runners = [_ours(games, masks=False), _ours(games, masks=True), _theirs(rival)]
        sparse, dense, theirs = race(runners, settings)
        sizes = f"{games.observations.shape[1]:,} numbers against {rival.observation_shape}"
        for ours, also, goal in ((sparse, "", target), (dense, ", with masks() too", None)):
            notes = (
                f"{geometric_mean(ours):,.0f} against {geometric_mean(theirs):,.0f} steps a "
                f"processor second; {settings.rounds} rounds of {GAMES:,} random games",
                "observations, legal actions and new deals are timed, and the choice of action is "
                f"not; the games differ, and an observation has {sizes}",
            )
            yield Row(
                f"{game}: batch against {name}{also}", ratio(ours, theirs), TIMES, goal, notes
            )


def memory(settings: Settings) -> Iterator[Row]:
    """the memory of one game of a batch"""
    for game in settings.only:
        with spawned_pool(1) as pool:
            held, mask = pool.submit(_bytes_a_game, game, settings.first_seed).result()
        note = (
            f"growth of a new process's resident size over {GAMES:,} games and {SETTLING_STEPS} "
            f"steps, arrays included; a row of masks() is {mask / 1000:.1f} KB more"
        )
        yield Row(f"{game}: memory of a game in a batch", held / 1000, "{:.1f} KB", MEMORY, (note,))


def _bytes_a_game(game: str, seed: int) -> tuple[float, int]:
    small = omino.batch(game, 1, players=PLAYERS[game])
    _ours(small, masks=True)(1, seed)  # All is loaded before the first reading.
    before = psutil.Process().memory_info().rss
    games = _settled(game, seed)
    return (psutil.Process().memory_info().rss - before) / len(games), small.masks().nbytes


def _settled(game: str, seed: int) -> omino.Batch:
    games = omino.batch(game, GAMES, seed=seed, players=PLAYERS[game])
    _ours(games, masks=False)(SETTLING_STEPS, seed)
    return games


def _any_legal(games: omino.Batch, rng: Any) -> Any:
    return games.legal[rng.integers(games.offsets[:-1], games.offsets[1:])]


def _ours(games: omino.Batch, masks: bool) -> Runner:
    def run(steps: int, seed: int) -> tuple[float, float]:
        rng, seconds = import_module("numpy").random.default_rng(seed), 0.0
        for _ in range(steps):
            actions, began = _any_legal(games, rng), process_time()
            games.step(actions)
            if masks:
                games.masks()
            seconds += process_time() - began
        return steps * GAMES, seconds

    return run


def _theirs(rival: Any) -> Runner:
    jax, auto_reset = import_module("jax"), import_module("pgx.experimental").auto_reset
    step = jax.jit(jax.vmap(auto_reset(rival.step, rival.init)))
    keys = jax.random.split(jax.random.PRNGKey(0), GAMES)
    state = jax.jit(jax.vmap(rival.init))(keys)

    def run(steps: int, seed: int) -> tuple[float, float]:
        nonlocal state
        rng, seconds = import_module("numpy").random.default_rng(seed), 0.0
        for _ in range(steps):
            legal = jax.device_get(state.legal_action_mask)
            actions = jax.device_put((legal + rng.random(legal.shape)).argmax(axis=1))
            began = process_time()
            state = jax.block_until_ready(step(state, actions, keys))
            seconds += process_time() - began
        return steps * GAMES, seconds

    return run
