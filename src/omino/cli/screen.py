"""Telling a game in a terminal: its board, its moves in words, and its result."""

from __future__ import annotations

import os
from collections.abc import Sequence
from string import ascii_uppercase

from rich.table import Table
from rich.text import Text

from omino.cli import output
from omino.core.effects import Effect, Ended
from omino.core.game import View
from omino.core.outcome import Outcome
from omino.files.records import TABLE_REASONS
from omino.games import find_game
from omino.tables.records import bot_named
from omino.text import messages
from omino.text.messages import Message, Value
from omino.text.scopes import cli as say

LONGEST_NAME_SHOWN = 30
MOVE_WIDTH = 13
CLEAR_ALL = "\x1b[H\x1b[2J\x1b[3J"  # The lines that have scrolled away too.


class Screen:
    def __init__(self, game: str, players: Sequence[str]) -> None:
        self.game = find_game(game)
        self.language = output.language()
        self.console = output.console()
        self.names = _shown_names(players, self.language)

    def words(self, message: Message) -> str:
        return output.plain(message.text(self.language, self.names))

    def show(self, message: Message, style: str = "") -> None:
        self.console.print(Text(self.words(message), style))

    def tell(self, key: str, **values: Value) -> None:
        self.show(say(key, (), **values))

    def title(self) -> None:
        self.show(Message(f"{self.game.name}.title"), "bold")
        self.show(Message(f"{self.game.name}.credit"), "dim")

    def board(self, view: View) -> None:
        self.console.print()
        self.console.print(self.game.draw(view, self.language, self.names))

    def announce(self, number: int, notation: str, effects: Sequence[Effect]) -> None:
        told = [self.words(effect.message()) for effect in effects if not isinstance(effect, Ended)]
        row = Table.grid()
        row.add_column(no_wrap=True)
        move = Text.assemble((f"{number:>3}. ", "dim"), (f"{notation:<{MOVE_WIDTH}} ", "bold"))
        row.add_row(move, Text(" ".join(told)))
        self.console.print(row)

    def result(self, outcome: Outcome) -> None:
        scope = "core" if outcome.reason in TABLE_REASONS else self.game.name
        verdict = Ended(outcome.ranks, outcome.reason).message()
        self.console.print()
        self.show(Message(f"{scope}.reason.{outcome.reason}").because(verdict), "bold")
        for rank, seat in sorted((rank, seat) for seat, rank in enumerate(outcome.ranks)):
            self.console.print(f"  {rank}. {messages.seat_name(seat, self.language, self.names)}")

    def clear(self) -> None:
        if not self.console.is_terminal:
            return
        if self.console.legacy_windows:  # It has escape codes off, and Rich cannot clear it.
            os.system("cls")
        else:
            self.console.file.write(CLEAR_ALL)


def _shown_names(players: Sequence[str], language: str) -> list[str]:
    """A level has its name in the language. Equal names get a letter, as seats have numbers."""
    names = [
        messages.say(f"level.{level}").text(language)
        if (level := bot_named(name))
        else messages.quote(output.plain(name).strip(), LONGEST_NAME_SHOWN)
        or messages.seat_name(seat, language)
        for seat, name in enumerate(players)
    ]
    return [
        f"{name} {ascii_uppercase[names[:seat].count(name)]}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]
