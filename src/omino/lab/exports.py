"""Each game as a row of a spreadsheet, or as a record."""

from __future__ import annotations

import codecs
import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from omino.files import disk, records
from omino.files.sheets import as_text
from omino.lab.experiment import Experiment, seated
from omino.lab.journal import Played
from omino.lab.totals import choices_a_turn, wins


def write_csv(
    path: disk.FilePath,
    experiment: Experiment,
    games: Iterable[Sequence[Played]],
    events: Sequence[str],
) -> None:
    seats = range(max(variant.seats for variant in experiment.variants))
    header = ["game", "variant", "seed", "reason", "moves", "turns", "choices", "lead_changes"]
    header += [f"{column}_{seat}" for column in ("bot", "rank", "win") for seat in seats]
    with disk.writing_whole(path) as file:
        rows = csv.writer(codecs.getwriter("utf-8")(file))
        rows.writerow(map(as_text, [*header, *events, "draw", "margin", "comeback"]))
        for number, results in enumerate(games):
            for variant, played in zip(experiment.variants, results, strict=True):
                empty, bots = [None] * (len(seats) - variant.seats), seated(variant.players, number)
                rows.writerow(
                    [
                        *(number, as_text(variant.name), experiment.seed_of(number)),
                        *(played.reason, played.moves, played.turns),
                        *(f"{choices_a_turn(played):.6g}", played.lead_changes),
                        *(*(as_text(player.name) for player in bots), *empty),
                        *(*played.ranks, *empty),
                        *(*(f"{won:.6g}" for won in wins(played.ranks)), *empty),
                        *(played.events.get(event, 0) for event in events),
                        *(int(played.is_draw), played.margin, played.comeback),
                    ]
                )


class RecordFolder:
    """``game-000012.json``, and ``game-000012-1.json`` for the first variant compared."""

    def __init__(self, path: disk.FilePath, experiment: Experiment) -> None:
        self._folder, self._variants = disk.expanded(path), len(experiment.variants)
        with disk.reporting("write", path):
            self._folder.mkdir(parents=True, exist_ok=True)

    def first_missing(self, games: int) -> int:
        missing = (n for n in range(games) if not all(map(Path.exists, self._paths(n))))
        return next(missing, games)

    def write(self, number: int, variants: Sequence[Mapping[str, Any]]) -> None:
        for path, record in zip(self._paths(number), variants, strict=True):
            records.write(record, path)

    def _paths(self, number: int) -> list[Path]:
        endings = ["", *(f"-{variant}" for variant in range(1, self._variants))]
        return [self._folder / f"game-{number:06}{ending}.json" for ending in endings]
