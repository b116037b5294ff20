"""One HTML page that needs no other file, no script and no network."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from importlib import metadata
from pathlib import Path

from omino.core.parts.pictures import PICTURES, Picture
from omino.lab import findings, tables
from omino.lab.plots import plot
from omino.lab.wording import Wording, is_share

STYLE = Path(__file__).with_name("report.css")
#: The cells across the few pieces that stand for a set in the ranked table.
SAMPLE_WIDTH = 12


def page(words: Wording) -> str:
    title, game = escape(findings.title(words)), words.experiment.game
    sets = [
        PICTURES.of(game)(variant.options) if PICTURES.is_in(game) else []
        for variant in words.experiment.variants
    ]
    folds = [
        f"<details>{_each('summary', [it])}{body}</details>" for it, body in _folds(words, sets)
    ]
    return f"""<!doctype html>
<html lang="{words.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{STYLE.read_text(encoding="utf-8")}</style>
</head>
<body>
<main>
<h1>{title}</h1>
<p class="answer">{escape(words.summary.sentence)}</p>
{_ranking(words, sets)}
{_each("p", [tables.legend(words), findings.conditions(words)], ' class="note"')}
{"".join(folds)}
</main>
<footer class="note">{escape(words("footer", version=metadata.version("omino")))}</footer>
</body>
</html>
"""


def _ranking(words: Wording, sets: list[list[Picture]]) -> str:
    table, summary = tables.ranking(words), words.summary
    means = [its.mean if (its := it.measures.get(summary.measure)) else 0 for it in summary.ranking]
    # Bars that filled the column would make much of a few draws in a thousand.
    longest = max(*means, 0.2 if is_share(f"measures.{summary.measure}") else 1)
    rows = []
    for row, mean, (name, (answer, *rest)) in zip(summary.ranking, means, table.rows, strict=True):
        sample = _sample(words, sets[row.variant]) if any(it != sets[0] for it in sets) else ""
        rank = f'<b class="rank">{row.rank}</b>' * bool(words.result.compared)
        bar = f'<span class="bar"><i style="width: {mean / longest:.1%}"></i></span>'
        is_best = row.rank == 1 and row.may_be_best and words.result.compared
        rows.append(
            f'<tr class="{"best" * bool(is_best)}"><th scope="row">'
            f"<div>{rank}<div>{_each('bdi', [name])}{sample}</div></div></th>"
            f"{_cell(answer, bar)}{''.join(map(_cell, rest))}</tr>"
        )
    return _frame(table, "".join(rows), "ranking")


def _folds(words: Wording, sets: list[list[Picture]]) -> Iterator[tuple[str, str]]:
    """Each with its heading."""
    lists = (
        _each("h2", [heading]) * bool(words.result.compared) + f"<ul>{_each('li', sentences)}</ul>"
        for heading, sentences in findings.findings(words)
    )
    yield words("heading.findings"), "".join(lists)
    layout = {1: "inline", 2: ""}.get(len(words.variants), "crowded")
    for group, table in tables.figures(words).items():
        yield table.title, f'<div class="beside">{_plot(words, group)}{_table(table, layout)}</div>'
    if words.result.compared:
        changes = (
            _each("h2", [it.title]) + _table(it, "inline") for it in tables.differences(words)
        )
        yield words("heading.differences"), "".join(changes)
    if any(sets):
        yield words("heading.pieces"), "".join(_sets(words, sets))
    method = ["games", "measures", "turns", "intervals", "tests"]
    method += ["paired"] * bool(words.result.compared)
    yield words("heading.method"), _each("p", [words(f"method.{topic}") for topic in method])


def _sets(words: Wording, sets: list[list[Picture]]) -> Iterator[str]:
    """Each once, under the names of all the variants that play it."""
    for pieces in dict.fromkeys(map(tuple, sets)):
        names = [it.name for it, its in zip(words.variants, sets, strict=True) if its == [*pieces]]
        drawn = (f"<span>{_piece(it)}{f'×{it.copies}' * (it.copies > 1)}</span>" for it in pieces)
        yield f'{_each("h2", [words.listed(names)])}<div class="pieces">{"".join(drawn)}</div>'


def _sample(words: Wording, pieces: list[Picture]) -> str:
    shown = min(len(pieces), SAMPLE_WIDTH // pieces[0].width)
    drawn = (_piece(pieces[(2 * at + 1) * len(pieces) // (2 * shown)]) for at in range(shown))
    count = words("pieces", count=sum(piece.copies for piece in pieces))
    return f' {_each("small", [count])}<div class="pieces">{"".join(drawn)}</div>'


def _piece(piece: Picture) -> str:
    return (
        f'<svg role="img" aria-label="{escape(piece.name)}" width="{piece.width}em" '
        f'height="{piece.height}em" viewBox="0 0 {piece.width} {piece.height}">{piece.shapes}</svg>'
    )


def _plot(words: Wording, group: str) -> str:
    if (drawn := plot(words, group)) is None:
        return ""
    return (
        f'<div class="plot" role="img" aria-label="{escape(words(f"plot.{group}"))}">{drawn}</div>'
    )


def _table(table: tables.Table, layout: str) -> str:
    rows = (
        f'<tr><th scope="row">{escape(label)}</th>{"".join(map(_cell, cells))}</tr>'
        for label, cells in table.rows
    )
    return _frame(table, "".join(rows), layout)


def _frame(table: tables.Table, rows: str, layout: str) -> str:
    """The layout is a class of the style sheet, which places each interval by its value."""
    headings = _each("th", table.columns, ' scope="col"')
    return f"""
<div class="table {layout}" role="group" aria-label="{escape(table.title)}" tabindex="0"><table>
<thead><tr><td></td>{headings}</tr></thead>
<tbody>{rows}</tbody>
</table></div>
"""


def _cell(cell: tables.Cell, bar: str = "") -> str:
    value = _each("strong" if cell.stands_out else "span", [cell.marked])
    return f"<td>{value} {_each('small', [cell.interval])}{bar}</td>"


def _each(tag: str, texts: list[str], attributes: str = "") -> str:
    return "".join(f"<{tag}{attributes}>{escape(text)}</{tag}>" for text in texts)
