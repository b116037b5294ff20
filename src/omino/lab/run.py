"""A run from end to end: the games go into a journal, and all the rest is read from it."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import combinations, islice
from pathlib import Path

from omino.core import arguments
from omino.core.errors import InvalidInput
from omino.core.options import Option
from omino.extras import require
from omino.files import disk
from omino.lab.comparing import compare
from omino.lab.experiment import MOST_GAMES, Experiment
from omino.lab.exports import RecordFolder, write_csv
from omino.lab.journal import Journal
from omino.lab.playing import Job
from omino.lab.pools import InProcess, Local, Pool, WorkerLost, in_order
from omino.lab.results import Simulation
from omino.lab.summary import summarise
from omino.lab.wording import Wording
from omino.text.messages import languages, quote
from omino.text.scopes import lab as say

MOST_WORKERS = 256


@dataclass(frozen=True)
class Outputs:
    journal: disk.FilePath | None
    csv: disk.FilePath | None
    records: disk.FilePath | None
    report: disk.FilePath | None
    language: str
    progress: bool


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the result of the games that had been played and the journal that has them."""

    def __init__(self, result: Simulation, journal: str) -> None:
        super().__init__(f"{result.games} games are kept. To go on, give journal={journal!r}.")
        self.result, self.journal = result, journal


def run(
    experiment: Experiment, games: object, outputs: Outputs, workers: object, scheduler: object
) -> Simulation:
    wanted = arguments.count(games, "games", 1, MOST_GAMES)
    open_pool = pool_opener(workers, scheduler)
    _check(outputs, experiment)
    with _journal(outputs.journal, experiment) as journal:
        try:
            _play(experiment, wanted, journal, outputs, open_pool)
            return _conclude(experiment, wanted, journal, outputs)
        except KeyboardInterrupt:
            if not journal.games:
                raise
            result = _conclude(experiment, wanted, journal, outputs)
            raise Interrupted(result, os.fspath(journal.path)) from None
        except WorkerLost as loss:
            kept = say("worker_lost.kept", count=journal.games, path=disk.shown(journal.path))
            raise WorkerLost(kept.because(loss.message)) if journal.games else loss from None


def pool_opener(workers: object, scheduler: object) -> Callable[[Job, int], Pool]:
    """What opens a pool for a job of so many games."""
    if scheduler is None:
        most = 1 if workers is None else arguments.count(workers, "workers", 1, MOST_WORKERS)
        return lambda job, games: Local(job, min(most, games)) if most > 1 else InProcess(job)
    if workers is not None:
        raise InvalidInput(say("bad_scheduler.workers"))
    # Given no address, Dask would start a cluster of its own.
    if not isinstance(scheduler, str) or not scheduler.strip():
        raise InvalidInput(say("bad_scheduler", address=quote(scheduler)))
    require("lab", "distributed")
    from omino.lab.cluster import Cluster

    return lambda job, games: Cluster(job, scheduler.strip())


def _check(outputs: Outputs, experiment: Experiment) -> None:
    """Before any game, so that none is played for a file that cannot be written."""
    Option("language", "", languages()).read(outputs.language, files=False)
    paths = {name: getattr(outputs, name) for name in ("journal", "csv", "records", "report")}
    given = [path for path in paths.values() if path is not None]
    for name, path in paths.items():
        if path is not None and (not isinstance(path, str | os.PathLike) or not os.fspath(path)):
            raise InvalidInput(say("bad_path", name=name, given=quote(path)))
    sources = {path for variant in experiment.variants for path in variant.sources}
    pairs = [*combinations(given, 2), *((path, other) for path in given for other in sources)]
    for path, other in pairs:
        if disk.are_same(path, other):
            raise InvalidInput(say("bad_path.twice", path=disk.shown(path)))
    for path in filter(None, (outputs.csv, outputs.report)):
        disk.check_writable(path)
    if outputs.report is not None:
        require("lab", "matplotlib")


@contextmanager
def _journal(path: disk.FilePath | None, experiment: Experiment) -> Iterator[Journal]:
    """With no path it is a temporary file, which stays only if the run can be resumed."""
    if path is not None:
        with closing(Journal(path, experiment)) as journal:
            yield journal
        return
    descriptor, name = tempfile.mkstemp(".jsonl", "omino-")
    os.close(descriptor)
    stays = False
    try:
        with closing(Journal(name, experiment)) as journal:
            try:
                yield journal
            except (KeyboardInterrupt, WorkerLost):
                stays = journal.games > 0
                raise
    finally:
        if not stays:
            Path(name).unlink(missing_ok=True)


def _play(
    experiment: Experiment,
    wanted: int,
    journal: Journal,
    outputs: Outputs,
    open_pool: Callable[[Job, int], Pool],
) -> None:
    folder = None if outputs.records is None else RecordFolder(outputs.records, experiment)
    done = min(journal.games, wanted)
    if folder:
        done = folder.first_missing(done)  # A journal has no moves, so those are played again.
    if done == wanted:
        return
    with (
        closing(open_pool(Job(experiment, folder is not None), wanted - done)) as pool,
        progress_bar(outputs.language, outputs.progress, done, wanted) as advance,
    ):
        for batch in in_order(pool, range(done, wanted)):
            if folder:
                for number, variants in enumerate(batch.records, done):
                    folder.write(number, variants)
            journal.append(batch.lines[journal.games - done :])
            done += len(batch.lines)
            advance(len(batch.lines))


@contextmanager
def progress_bar(
    language: str, shown: bool, done: int, wanted: int
) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    # In a notebook Rich draws a widget, and with none installed would only warn.
    can_show = bool(find_spec("ipywidgets")) if console.is_jupyter else console.is_terminal
    with progress.Progress(
        progress.TextColumn(say("progress").text(language)),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not (shown and can_show),
    ) as bar:
        task = bar.add_task("", total=wanted, completed=done)
        yield lambda games: bar.advance(task, games)


def _conclude(
    experiment: Experiment, wanted: int, journal: Journal, outputs: Outputs
) -> Simulation:
    result, chances = compare(experiment, lambda: islice(journal.read(), wanted))
    result = replace(
        result, summary=summarise(Wording(experiment, result, outputs.language), chances)
    )
    if outputs.csv is not None:
        events = {event: None for one in (result, *result.compared) for event in one.events}
        write_csv(outputs.csv, experiment, islice(journal.read(), wanted), list(events))
    if outputs.report is not None:
        from omino.lab.report import page

        html = page(Wording(experiment, result, outputs.language))
        disk.write_whole(outputs.report, html.encode())
    return result
