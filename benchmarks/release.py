"""The first release, in a process of its own, and what is timed in both it and this tree.

Nothing here imports ``omino`` until it is called, so each process finds its own.
"""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

COMMIT = "1044de2"
ROOT = Path(__file__).parents[1]


@contextmanager
def released(folder: Path | None) -> Iterator[Callable[..., Any]]:
    """Gives a way to call a function there. Without a built checkout, it makes one from git."""
    source = (folder or _built()).resolve() / "src"
    if not (source / "omino").is_dir():
        raise SystemExit(f"{source.parent} is not a checkout of Omino")
    with ProcessPoolExecutor(1, get_context("spawn"), _prefer, (source,)) as pool:
        yield lambda function, *arguments: pool.submit(function, *arguments).result()


def environment_steps(table: Any, sampled: bool, games: int, seed: int) -> tuple[float, float]:
    """The action is drawn by the action space if ``sampled``, else from the mask's ``nonzero``."""
    rng, steps, began = Random(seed), 0, process_time()
    for number in range(games):
        table.reset(seed=seed + number)
        for agent in table.agent_iter():
            seen, _, over, _, _ = table.last()
            if over:
                table.step(None)
            elif sampled:
                table.step(table.action_space(agent).sample(seen["action_mask"]))
            else:
                table.step(rng.choice(seen["action_mask"].nonzero()[0]))
            steps += not over
    return steps, process_time() - began


def our_steps(game: str, players: int, sampled: bool, games: int, seed: int) -> tuple[float, float]:
    table = import_module("omino.pettingzoo").env(game, players=players)
    for agent in table.possible_agents:
        table.action_space(agent).seed(seed)
    return environment_steps(table, sampled, games, seed)


def lab_moves(game: str, bots: Sequence[str], games: int, seed: int) -> tuple[float, float]:
    simulate, began = import_module("omino").simulate, process_time()
    result = simulate(game, bots, games, seed=seed, workers=1, progress=False)
    return result.games * result.mean_moves, process_time() - began


def expert_move(position: dict[str, Any], nodes: int, seed: int) -> tuple[str, float]:
    omino = import_module("omino")
    state, expert = omino.from_position(position), omino.bot("expert", seed)
    view, began = state.view(state.to_move), process_time()
    move = expert.choose(view, nodes=nodes)
    return str(move), process_time() - began


def _prefer(source: Path) -> None:
    sys.path.insert(0, str(source))
    if source not in Path(import_module("omino").__file__ or "").parents:
        raise RuntimeError("this process had already imported another Omino")


def _built() -> Path:
    folder = ROOT / "build" / "release"
    if not (folder / ".built").exists():
        folder.mkdir(parents=True, exist_ok=True)
        packed = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=packed, cwd=folder, check=True)
        compile_kernels = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(compile_kernels, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        (folder / ".built").touch()
    return folder
