"""A review in a terminal: the moves, then each side's chances, then the moves that mattered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from omino.cli import output
from omino.cli.screen import Screen
from omino.coach.reviews import Review
from omino.core.parts.coach import FAULTS, VERDICTS
from omino.files.records import Record
from omino.text.messages import seat_name
from omino.text.scopes import coach as say

STYLES = {
    "best": "green",
    "good": "",
    "inaccuracy": "yellow",
    "mistake": "red",
    "blunder": "bold red",
}
BARS, ASCII_BARS = "▁▂▃▄▅▆▇█", "_.-=+*#@"
WIDEST_GRAPH = 60


class ReviewScreen(Screen):
    def tell_review(self, record: Record, review: Review) -> None:
        self.title()
        self.console.print()
        self._moves(review, range(len(review.moves)))
        if record.outcome:
            self.result(record.outcome)
        self._tally(review)
        self._graph([review.chances, *(move.chances for move in review.moves)])
        if review.turning_points:
            self._heading("turning_points")
            self._moves(review, review.turning_points)
        winners = record.outcome.winners if record.outcome else ()
        own = {ply for seat, ply in enumerate(review.key_moves) if seat not in winners}
        if others := [it.ply for it in review.moves if it.ply in own - {*review.turning_points}]:
            self._heading("key_moves")
            self._moves(review, others)

    def _moves(self, review: Review, plies: Iterable[int]) -> None:
        """Each reason has a line of its own, so that a narrow terminal shows it whole."""
        for move in (review.moves[ply] for ply in plies):
            after = move.chances[move.seat]
            figures = {"before": round(100 * (after + move.swing)), "percent": round(100 * after)}
            chance = say("fall" if move.swing else "chance", (), **figures)
            self.console.print(
                Text.assemble(
                    (f"{move.ply + 1:>3}. ", "dim"),
                    f"{self._name(move.seat)}  ",
                    (f"{move.move}  ", "bold"),
                    (self._verdict(move.verdict), STYLES[move.verdict]),
                    (f"  {self.words(chance)}", "dim"),
                )
            )
            told = Table.grid(padding=(0, 0, 0, 5), pad_edge=True)
            told.add_row(Text(output.plain(move.reason)))
            if move.verdict in FAULTS:
                better = self.words(say("better", move=str(move.best)))
                told.add_row(Text(f"{better} {output.plain(move.best_reason)}", "cyan"))
            self.console.print(told)

    def _tally(self, review: Review) -> None:
        counts = Counter((move.seat, move.verdict) for move in review.moves)
        seats = range(len(review.chances))
        table = Table("", box=None, pad_edge=False)
        for seat in seats:
            table.add_column(Text(self._name(seat)), justify="right", overflow="fold")
        for verdict in VERDICTS:
            label = Text(self._verdict(verdict), STYLES[verdict])
            table.add_row(label, *(str(counts[seat, verdict]) for seat in seats))
        self.console.print()
        self.console.print(table)

    def _graph(self, chances: Sequence[Sequence[float]]) -> None:
        names = [self._name(seat) for seat in range(len(chances[0]))]
        available = max(self.console.width - max(map(len, names)) - 2, 2)
        columns = min(len(chances), WIDEST_GRAPH, available)
        shown = [chances[at * (len(chances) - 1) // max(columns - 1, 1)] for at in range(columns)]
        bars = ASCII_BARS if self.console.options.ascii_only else BARS
        self._heading("chances")
        graph = Table.grid(padding=(0, 2))
        for seat, name in enumerate(names):
            heights = (round(moment[seat] * (len(bars) - 1)) for moment in shown)
            graph.add_row(Text(name), Text("".join(bars[height] for height in heights)))
        self.console.print(graph)

    def _heading(self, key: str) -> None:
        self.console.print()
        self.show(say(key), "bold")

    def _name(self, seat: int) -> str:
        return seat_name(seat, self.language, self.names)

    def _verdict(self, verdict: str) -> str:
        return self.words(say(f"verdict.{verdict}"))
