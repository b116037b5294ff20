"""The lab: many games between bots, and what they show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from omino.files.disk import FilePath
from omino.lab.experiment import DEFAULT_GAMES, design
from omino.lab.questions import DEFAULT_SECONDS
from omino.lab.results import Simulation
from omino.lab.run import Outputs, run
from omino.text.messages import DEFAULT_LANGUAGE

__all__ = ["Simulation", "simulate"]


def simulate(
    game: str,
    bots: str | Sequence[object] = "greedy",
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    players: int | None = None,
    compare: Sequence[Mapping[str, object]] = (),
    question: str | None = None,
    name: str | None = None,
    seconds_per_move: float = DEFAULT_SECONDS,
    workers: int | None = None,
    scheduler: str | None = None,
    journal: FilePath | None = None,
    csv: FilePath | None = None,
    records: FilePath | None = None,
    report: FilePath | None = None,
    language: str = DEFAULT_LANGUAGE,
    progress: bool = True,
    **options: object,
) -> Simulation:
    """Play many games, rotating the bots through the seats. Options are keywords.

    A bot is a baseline or a level, ``level@nodes``, ``module:name``, or a function or class of
    your own. A single one takes every seat. Each mapping of ``compare`` changes some options,
    ``bots`` or ``players``, may have a ``name``, and is played on the same seeds.

    The ``question`` is ``draws``, ``seats``, ``weakest``, ``minutes`` or ``minutes=20``, ``close``
    or ``comebacks``. The result's ``summary`` answers it.

    The games are played in this process, unless ``workers`` asks for more or ``scheduler`` gives
    the address of Dask's. That never changes the result. With the ``journal`` of an interrupted
    run, it goes on from there.
    """
    first = {**options, "bots": bots, "players": players, "name": name}
    return run(
        design(game, first, compare, seed, question, seconds_per_move),
        games,
        Outputs(journal, csv, records, report, language, progress),
        workers,
        scheduler,
    )
