"""The report's plots, as SVG that takes its colours from the page."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from textwrap import fill
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from omino.lab.wording import Wording
from omino.text.messages import quote

#: Each variant has its own marker and its own dashes, so that nothing rests on colour alone.
MARKERS = "osD^vPX*"
DASHES: tuple[Any, ...] = ("-", "--", ":", "-.", *((0, (n, 1, 1, 1, 1, 1)) for n in (2, 4, 6, 9)))
WIDTH = 4.4
MOST_BINS = 24

# These stand for the page's variables, which Matplotlib cannot name.
_INK, _GRID = "#010101", "#020202"
_SERIES = [f"#03030{index}" for index in range(len(MARKERS))]
_VARIABLES = {_INK: "ink", _GRID: "line"} | {c: f"series-{n}" for n, c in enumerate(_SERIES)}

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "legend.frameon": False,
    "grid.color": _GRID,
    "axes.edgecolor": _GRID,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
}


def plot(words: Wording, group: str) -> str | None:
    """The one that goes with a group of figures, if any does."""
    rows = 0.7 + len(words.keys(group)) * (0.24 + 0.11 * len(words.variants))
    kinds: dict[str, tuple[Callable[[Axes], None], float]] = {
        "seats": (partial(_wins, words, group), rows),
        "bots": (partial(_wins, words, group), rows),
        "measures": (partial(_lengths, words), 2.3),
        "events": (partial(_events, words), rows),
    }
    if group not in kinds:
        return None
    draw, height = kinds[group]
    with _style(group):
        figure = Figure((WIDTH, height + 0.12 * len(words.variants)), layout="constrained")
        draw(figure.subplots())
        if words.result.compared:
            figure.legend(loc="outside upper right", ncols=2)
        figure.savefig(text := io.StringIO(), format="svg", transparent=True)
    return _inline(text.getvalue())


def _wins(words: Wording, group: str, axes: Axes) -> None:
    _points(words, group, axes)
    axes.set_xlim(-0.02, min(1.02, max(0.1, axes.get_xlim()[1])))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda x, _: words("percent", value=words.number(100 * x)))
    axes.set_xlabel(words("axis.wins"))


def _events(words: Wording, axes: Axes) -> None:
    _points(words, "events", axes)
    most = max(1.0, axes.get_xlim()[1])
    axes.set_xlim(-0.03 * most, most)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.set_xlabel(words("axis.events"))


def _points(words: Wording, group: str, axes: Axes) -> None:
    """A row for each figure, with a point and its interval for each variant."""
    keys, count = words.keys(group), len(words.variants)
    for index, variant in enumerate(words.variants):
        shift, colour = 0.7 * (index - (count - 1) / 2) / count, _SERIES[index]
        found = {
            at + shift: it for at, key in enumerate(keys) if (it := words.figure(variant, key))
        }
        for row, figure in found.items():
            if figure.interval:
                axes.plot(figure.interval, (row, row), color=colour, linewidth=2)
        means = [figure.mean for figure in found.values()]
        axes.plot(means, list(found), MARKERS[index], c=colour, label=_label(variant.name))
    for row in range(0, len(keys), 2):
        axes.axhspan(row - 0.5, row + 0.5, color=_GRID, alpha=0.25, linewidth=0, zorder=0)
    axes.set_yticks(range(len(keys)), [fill(words.label(key), 18, max_lines=2) for key in keys])
    axes.set_ylim(len(keys) - 0.5, -0.5)
    axes.tick_params(length=0)
    axes.grid(axis="x")


def _lengths(words: Wording, axes: Axes) -> None:
    seen = [moves for variant in words.variants for moves in variant.lengths]
    step = (max(seen) - min(seen)) // MOST_BINS + 1
    edges = [moves - 0.5 for moves in range(min(seen), max(seen) + step + 1, step)]
    for index, variant in enumerate(words.variants):
        games = [0] * (len(edges) - 1)
        for moves, count in variant.lengths.items():
            games[(moves - min(seen)) // step] += count
        colour, label = _SERIES[index], _label(variant.name)
        axes.stairs(games, edges, color=colour, fill=True, alpha=0.15)
        axes.stairs(games, edges, color=colour, linewidth=1.6, ls=DASHES[index], label=label)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        axis.set_major_formatter(lambda number, _: words.number(number))
    axes.set(xlabel=words("axis.moves"), ylabel=words("axis.games"))
    axes.tick_params(length=0)
    axes.grid(axis="y")


def _label(name: str) -> str:
    """Matplotlib leaves out of a legend what begins with an underscore."""
    return f" {quote(name, 20)}"


@contextmanager
def _style(name: str) -> Iterator[None]:
    """Whatever the user's own settings. The salt makes the SVG's ids repeatable, and distinct."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser's fonts draw the text.
        matplotlib.rcdefaults()
        matplotlib.rcParams.update({**_STYLE, "svg.hashsalt": name})
        yield


def _inline(svg: str) -> str:
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"(?s)<(metadata|style)\b.*?</\1>", "", svg)
    svg = re.sub(r'(?<=<g) id="[^"]*"', "", svg)
    return re.sub("#0[123]0[123]0[0-7]", lambda found: _variable(found[0]), svg)


def _variable(colour: str) -> str:
    return f"var(--{_VARIABLES[colour]})" if colour in _VARIABLES else colour
