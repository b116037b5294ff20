"""The figures of a result as tables of text, for the terminal and the report alike."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from omino.lab.questions import QUESTIONS
from omino.lab.results import Ranked, Simulation
from omino.lab.statistics import LEVEL
from omino.lab.wording import Wording, is_wins

SMALLEST_P_SHOWN = 0.001


class Cell(NamedTuple):
    text: str
    interval: str = ""
    #: Whether it differs from the first variant by more than chance.
    stands_out: bool = False

    @property
    def marked(self) -> str:
        return self.text + "*" * self.stands_out


class Table(NamedTuple):
    title: str
    columns: list[str]
    rows: list[tuple[str, list[Cell]]]


def ranking(words: Wording) -> Table:
    """The summary's, with its measure first. Only that one has its interval."""
    summary = words.summary
    known = {name for row in summary.ranking for name in row.measures}
    others = [name for name in QUESTIONS.values() if name in known - {summary.measure}]
    first, *rest = keys = [f"measures.{name}" for name in (summary.measure, *others)]

    def cells(row: Ranked) -> list[Cell]:
        variant = words.variants[row.variant]
        answer = _cell(words, variant, first)._replace(
            stands_out=row.p is not None and row.p < LEVEL
        )
        return [answer, *(_cell(words, variant, key)._replace(interval="") for key in rest)]

    rows = [(row.name, cells(row)) for row in summary.ranking]
    return Table(words("table.ranking"), [_heading(words, key) for key in keys], rows)


def figures(words: Wording) -> dict[str, Table]:
    """By group, with a column for each variant."""
    groups = ["seats", *["bots"] * words.has_rivals, "measures", "reasons", "events"]
    columns = (
        [it.name for it in words.variants] if words.result.compared else [words("column.value")]
    )

    def rows(group: str) -> Iterator[tuple[str, list[Cell]]]:
        for key in [*words.keys(group), *["measures.ties"] * (group in ("seats", "bots"))]:
            yield _heading(words, key), [_cell(words, variant, key) for variant in words.variants]

    return {
        group: Table(words(f"table.{group}"), columns, [*rows(group)])
        for group in groups
        if words.keys(group)
    }


def differences(words: Wording) -> Iterator[Table]:
    columns, first = [words("column.difference"), "p"], words.quoted(words.result.name)
    for variant in words.result.compared:
        rows = [_difference(words, variant, key) for key in compared_keys(variant)]
        title = words("table.differences", first=first, name=words.quoted(variant.name))
        yield Table(title, columns, rows)


def compared_keys(variant: Simulation) -> list[str]:
    """Without the win rates, which mix draws with wins."""
    return [key for key in variant.differences if not is_wins(key) or key.endswith(".outright")]


def legend(words: Wording) -> str:
    told = [words("legend", seconds=words.exact(words.summary.seconds_per_move))]
    if words.result.compared:
        told.append(words("legend.compared", first=words.quoted(words.result.name)))
    return " ".join(told)


def _heading(words: Wording, key: str) -> str:
    return f"{words.label(key)} ({unit})" if (unit := words.unit(key)) else words.label(key)


def _cell(words: Wording, variant: Simulation, key: str) -> Cell:
    figure = words.figure(variant, key)
    return Cell(
        words.value(variant, key),
        words.interval(key, figure.interval if figure else None),
        key in variant.differences and variant.differences[key].significant,
    )


def _difference(words: Wording, variant: Simulation, key: str) -> tuple[str, list[Cell]]:
    found = variant.differences[key]
    change = words.change(key, found.difference)
    p = "<" * (found.p < SMALLEST_P_SHOWN) + words.number(max(found.p, SMALLEST_P_SHOWN), 3)
    label = words("wins_of", label=words.label(key)) if is_wins(key) else _heading(words, key)
    return label, [Cell(change, words.interval(key, found.interval), found.significant), Cell(p)]
