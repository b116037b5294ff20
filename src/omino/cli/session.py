"""A game in the terminal: people type, bots answer, and a curtain keeps hands apart."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from rich.columns import Columns
from rich.text import Text

from omino.bots import HUMAN, SUBSTITUTE, Bot, bot
from omino.bots.players import LONGEST_NAME, Player, import_path
from omino.cli import output
from omino.cli.own_bot import OwnBot
from omino.cli.saves import Saves
from omino.cli.screen import Screen
from omino.cli.seats import seat_players
from omino.coach.hints import advise
from omino.core.errors import IllegalMove, InvalidInput, OminoError
from omino.core.game import Move, View
from omino.core.parts.coach import Advice
from omino.files import disk
from omino.files.records import Record
from omino.games import read_record
from omino.tables import events, history, offers
from omino.tables.records import reopened, table_of
from omino.text import messages
from omino.text.scopes import cli as say

BOT_PACE = 0.5  # The least number of seconds that a bot takes, so that it can be followed.
MOVES_RECALLED = 6


class Leave(Exception):
    """Ends a session, perhaps for another."""

    def __init__(self, following: Session | None = None) -> None:
        self.following = following


def run(session: Session | None) -> None:
    while session:
        session = session.run()


class Session:
    def __init__(
        self,
        record: Record,
        seed: int | None,
        source: str | None,
        hints: bool,
        own_bots: Mapping[str, Player],
        keep_in: str | None = None,
    ) -> None:
        self.screen = Screen(record.start.game, record.players)
        self.table = table_of(record, own_bots)
        self.saves = Saves(record, self.table, source)
        self.seed, self.hints, self.keep_in = seed, hints, keep_in
        self.own_bots = own_bots
        self.bots: dict[int, Bot | OwnBot] = {}
        for seat, taken in enumerate(self.table.seats):
            own_seed = None if seed is None else seed + 1 + seat
            if taken.kind in own_bots:
                discreet = self.screen.game.has_secrets and bool(self.table.people)
                self.bots[seat] = OwnBot(own_bots[taken.kind], own_seed, self.screen, discreet)
            elif taken.kind != HUMAN:
                self.bots[seat] = bot(taken.kind, own_seed)
        self.substitute = bot(SUBSTITUTE, None if seed is None else seed - 1)
        self.people = self.table.people
        self.has_curtain = self.screen.game.has_secrets and len(self.people) > 1
        #: The seat whose secrets the screen may show.
        self.viewer = self.people[0] if self.people and not self.has_curtain else None
        self.listed: dict[str, Move] = {}
        self.advice: Advice | None = None
        self.warned_of: str | None = None
        self.commands: dict[str, Callable[[str], None]] = {
            "moves": self._list_moves,
            "board": self._show_board,
            "hint": self._hint,
            "undo": self._undo,
            "resign": self._resign,
            "save": self._save,
            "resume": self._resume,
            "help": self._help,
            "quit": self._quit,
        }
        if not self.table.contenders and not record.outcome:
            self.screen.game.check_unattended(record.end)
        if keep_in is not None:
            self.saves.save(self.table, keep_in)

    def run(self) -> Session | None:
        """Until the players leave. Returns the session that they leave it for, if any."""
        self._allow_editing()
        self.screen.title()
        if self.people:
            self.screen.tell("welcome")
        for seat in self.people:
            if import_path(name := self.table.seats[seat].name or ""):
                self.screen.tell("not_imported", bot=messages.quote(name, LONGEST_NAME))
        self._recall(self.table.ply - MOVES_RECALLED)
        try:
            while True:
                self._step()
        except Leave as leave:
            return leave.following
        finally:
            self._keep()

    def _step(self) -> None:
        table, seat = self.table, self.table.to_move
        if seat is not None and table.bot_to_move:
            started = time.monotonic()
            move = self._bot_move(seat)
            if self.screen.console.is_terminal:
                time.sleep(max(0, started + BOT_PACE - time.monotonic()))
            self._play(move)
            return
        try:
            self._keep()
        except InvalidInput as error:  # A full disk must not end the game.
            self.screen.show(error.message, "red")
        if seat is not None:
            self._hand_over(seat)
        self._show_board()
        if table.outcome:
            self.screen.result(table.outcome)
            if not self.people:
                raise Leave
            self.screen.tell("over")
        self.listed, self.advice = {}, None
        while self.table is table:
            self._obey(self._read())

    def _bot_move(self, seat: int) -> Move:
        """A user's bot that fails costs no person his game."""
        view = self.table.state.view(seat)
        try:
            return self.bots.get(seat, self.substitute).choose(view)
        except InvalidInput as error:
            name = self.table.seats[seat].kind
            if not self.people:
                raise InvalidInput(say("bot_failed", bot=name).because(error.message)) from None
            self.screen.show(say("bot_failed.replaced", bot=name).because(error.message), "red")
            del self.bots[seat]
            return self.substitute.choose(view)

    def _hand_over(self, seat: int) -> None:
        if self.has_curtain and seat != self.viewer:
            self.screen.console.print()
            self.screen.show(say("curtain", seat=seat), "bold")
            while line := self._read():
                if _command(line, ("quit", "save")):
                    self._obey(line)
                else:
                    self.screen.tell("curtain", seat=seat)
        self.viewer = seat

    def _read(self) -> str:
        try:
            line = input("> ")
        except (EOFError, OSError):
            print()
            if not self.table.outcome:
                self.screen.tell("no_input")
            raise Leave from None
        if not sys.stdin.isatty():  # No terminal has echoed the line's end.
            print()
        return line.replace("\N{BYTE ORDER MARK}", "").strip()

    def _obey(self, line: str) -> None:
        command = _command(line, tuple(self.commands))
        if command != self.warned_of:
            self.warned_of = None
        try:
            if command:
                self.commands[command]("".join(line.split(maxsplit=1)[1:]).strip("\"'"))
            elif self.table.outcome and not line:
                raise Leave
            elif self.table.outcome:
                self.screen.tell("over")
            elif line:
                self._play(self._meant(line))
        except OminoError as error:
            self.screen.show(error.message, "red")
            if error.code == "unreadable":
                self.screen.show(say("try_help"), "dim")

    def _meant(self, line: str) -> Move:
        """Notation comes first, since in some game a number may be a move."""
        try:
            return self._view().check(line)
        except IllegalMove as error:
            if error.code == "unreadable" and line in self.listed:
                return self.listed[line]
            raise

    def _play(self, move: Move) -> None:
        self.table = history.apply(self.table, events.Moved(self._mover(), str(move)), 0)
        viewer = self.viewer
        if self.has_curtain and viewer is not None and self.table.to_move != viewer:
            self.viewer = None
            self.screen.clear()
            self._recall(min(self._last_ply(seat) for seat in self.people if seat != viewer) + 1)
        else:
            self._recall(self.table.ply - 1)

    def _mover(self) -> int:
        if self.table.to_move is None:
            raise IllegalMove(messages.say("game_over"))
        return self.table.to_move

    def _last_ply(self, seat: int) -> int:
        plays = self.table.plays
        return next((ply for ply in reversed(range(len(plays))) if plays[ply].seat == seat), -1)

    def _recall(self, first: int) -> None:
        for ply in range(max(first, 0), self.table.ply):
            play = self.table.plays[ply]
            self.screen.announce(ply + 1, play.as_seen_by(self.viewer), play.effects)

    def _view(self) -> View:
        return self.table.state.view(None if self.table.outcome else self.viewer)

    def _keep(self) -> None:
        if self.keep_in is not None and self.saves.versions[self.keep_in] != self.table.version:
            self.saves.save(self.table, self.keep_in)

    def _allow_editing(self) -> None:
        # Windows has no readline, or a partial one, and edits lines itself.
        with suppress(ImportError, AttributeError):
            if sys.stdin.isatty():
                import readline

                # The up arrow would show the last player's gifts.
                readline.set_auto_history(not self.has_curtain)

    def _show_board(self, _: str = "") -> None:
        self.screen.board(self._view())

    def _list_moves(self, _: str) -> None:
        self.listed = {str(n): move for n, move in enumerate(self._view().legal_moves(), 1)}
        cells = [Text.assemble((f"{n:>3} ", "dim"), str(move)) for n, move in self.listed.items()]
        self.screen.console.print(Columns(cells, column_first=True, padding=(0, 2)))

    def _hint(self, _: str) -> None:
        """First where to look; asked again, the move and its reason."""
        view = self.table.state.view(self._mover())
        if len(self.people) > 1 and not self.hints:
            raise InvalidInput(say("no_hints"))
        if self.advice is None:
            self.advice = advise(view)
            self.screen.show(self.advice.look)
            self.screen.show(say("hint.again"), "dim")
        else:
            self.screen.show(say("hint", move=str(self.advice.move)).because(self.advice.reason))

    def _undo(self, _: str) -> None:
        """Those who share a keyboard have agreed, and may even reopen a finished game."""
        table = reopened(self.table)
        last_mover = max(table.contenders or self.people, key=self._last_ply)
        seat = self.viewer if self.has_curtain and self.viewer is not None else last_mover
        self.table = history.apply(table, offers.agreed_take_back(table, seat), 0)
        self.screen.tell("taken_back", number=self.table.ply + 1)

    def _resign(self, _: str) -> None:
        seat = self._mover()
        self.table = history.apply(self.table, events.Forfeited(seat, "resigned"), 0)
        self.screen.tell("resigned" if self.table.outcome else "played_out", seat=seat)

    def _save(self, given: str) -> None:
        file = given or self.saves.file
        if not file:
            raise InvalidInput(say("need_file"))
        self.saves.save(self.table, file)
        self.screen.tell("saved", path=disk.shown(file))

    def _resume(self, file: str) -> None:
        if not file:
            raise InvalidInput(say("need_file"))
        record = read_record(file)
        count, language = record.start.players, output.language()
        seated = seat_players(count, recorded=record.players, language=language)
        record = replace(record, players=seated)
        self._leave("resume", Session(record, self.seed, file, self.hints, self.own_bots))

    def _help(self, _: str) -> None:
        forms = {name: self.screen.words(say(f"command.{name}")) for name in self.commands}
        width = max(map(len, forms.values()))
        for name, form in forms.items():
            about = self.screen.words(say(f"command.{name}.help"))
            self.screen.console.print(Text.assemble((f"  {form:<{width}}  ", "bold"), about))

    def _quit(self, _: str) -> None:
        self._leave("quit", None)

    def _leave(self, command: str, following: Session | None) -> None:
        is_saved = self.table.version in self.saves.versions.values()
        would_lose = self.table.plays and not (is_saved or self.table.outcome)
        if would_lose and sys.stdin.isatty() and self.warned_of != command:
            self.warned_of = command
            self.screen.tell("unsaved")
            return
        if self.has_curtain:
            self.screen.clear()
        raise Leave(following)


def _command(line: str, among: tuple[str, ...]) -> str | None:
    """A command is understood in every language."""
    typed = "help" if line == "?" else "".join(line.lower().split()[:1])
    for name in among:
        if typed in (say(f"command.{name}").text(code).split()[0] for code in messages.languages()):
            return name
    return None
