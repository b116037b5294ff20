"""A game in the terminal: people type, bots answer, and a curtain keeps hands apart."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from rich.columns import Columns
from rich.text import Text

from omino.bots import BOTS, SUBSTITUTE, bot
from omino.cli import output
from omino.cli.game_log import GameLog
from omino.cli.screen import Screen
from omino.cli.seats import seat_players
from omino.coach.hints import advise
from omino.core.errors import IllegalMove, InvalidInput, OminoError
from omino.core.game import Move, View
from omino.core.parts.coach import Advice
from omino.files import disk
from omino.files.records import Record
from omino.games import read_record
from omino.text import messages
from omino.text.scopes import cli as say

BOT_PACE = 0.5  # The least number of seconds that a bot takes, so that it can be followed.
MOVES_RECALLED = 6


class Leave(Exception):
    """Ends a session, perhaps for another."""

    def __init__(self, following: Session | None = None) -> None:
        self.following = following


def run(
    record: Record, *, seed: int | None, source: str | None, keep_in: str | None, hints: bool
) -> None:
    session: Session | None = Session(record, seed, source, hints, keep_in)
    while session:
        session = session.run()


class Session:
    def __init__(
        self,
        record: Record,
        seed: int | None,
        source: str | None,
        hints: bool,
        keep_in: str | None = None,
    ) -> None:
        self.screen = Screen(record.start.game, record.players)
        self.log = GameLog(record, source)
        self.seed, self.hints, self.keep_in = seed, hints, keep_in
        self.bots = {
            seat: bot(name, None if seed is None else seed + 1 + seat)
            for seat, name in enumerate(record.players)
            if name in BOTS
        }
        self.substitute = bot(SUBSTITUTE, None if seed is None else seed - 1)
        self.people = [seat for seat in range(record.start.players) if seat not in self.bots]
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
        if set(self.people) <= set(self.log.resigned) and not record.outcome:
            self.screen.game.check_unattended(record.end)
        if keep_in is not None:
            self.log.save(keep_in)

    def run(self) -> Session | None:
        """Until the players leave. Returns the session that they leave it for, if any."""
        self._allow_editing()
        self.screen.title()
        if self.people:
            self.screen.tell("welcome")
        self._recall(len(self.log.played) - MOVES_RECALLED)
        try:
            while True:
                self._step()
        except Leave as leave:
            return leave.following
        finally:
            self._keep()

    def _step(self) -> None:
        seat = None if self.log.outcome else self.log.state.to_move
        if seat is not None and (seat in self.bots or seat in self.log.resigned):
            started = time.monotonic()
            move = self.bots.get(seat, self.substitute).choose(self.log.state.view(seat))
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
        if self.log.outcome:
            self.screen.result(self.log.outcome)
            if not self.people:
                raise Leave
            self.screen.tell("over")
        self.listed, self.advice = {}, None
        state, resigned = self.log.state, self.log.resigned
        while self.log.state is state and self.log.resigned == resigned:
            self._obey(self._read())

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
            if not self.log.outcome:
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
            elif self.log.outcome and not line:
                raise Leave
            elif self.log.outcome:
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
        self.log.play(move)
        viewer = self.viewer
        if self.has_curtain and viewer is not None and self.log.state.to_move != viewer:
            self.viewer = None
            self.screen.clear()
            others = [self.log.last_move_by([seat]) for seat in self.people if seat != viewer]
            self._recall(min(-1 if last is None else last for last in others) + 1)
        else:
            self._recall(len(self.log.played) - 1)

    def _recall(self, first: int) -> None:
        for index in range(max(first, 0), len(self.log.played)):
            _, move, effects = played = self.log.played[index]
            notation = str(move) if played.seat == self.viewer else self.screen.game.conceal(move)
            self.screen.announce(index + 1, notation, effects)

    def _view(self) -> View:
        return self.log.state.view(None if self.log.outcome else self.viewer)

    def _keep(self) -> None:
        if self.keep_in is not None and not self.log.is_saved_in(self.keep_in):
            self.log.save(self.keep_in)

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
        if self.log.outcome:
            raise IllegalMove(messages.say("game_over"))
        if len(self.people) > 1 and not self.hints:
            raise InvalidInput(say("no_hints"))
        if self.advice is None:
            self.advice = advise(self._view())
            self.screen.show(self.advice.look)
            self.screen.show(say("hint.again"), "dim")
        else:
            self.screen.show(say("hint", move=str(self.advice.move)).because(self.advice.reason))

    def _undo(self, _: str) -> None:
        index = self.log.last_move_by(self.people)
        if index is None:
            raise InvalidInput(say("no_undo.none"))
        if self.has_curtain and any(
            played.seat != self.viewer or any(effect.reveals for effect in played.effects)
            for played in self.log.played[index:]
        ):
            raise InvalidInput(say("no_undo.seen"))
        self.log.take_back(index)
        self.screen.tell("taken_back", number=index + 1)

    def _resign(self, _: str) -> None:
        seat = self.log.state.to_move
        if seat is None or self.log.outcome:
            raise IllegalMove(messages.say("game_over"))
        self.log.resign(seat, self.people)
        self.screen.tell("resigned" if self.log.outcome else "played_out", seat=seat)

    def _save(self, given: str) -> None:
        file = given or self.log.file
        if not file:
            raise InvalidInput(say("need_file"))
        self.log.save(file)
        self.screen.tell("saved", path=disk.shown(file))

    def _resume(self, file: str) -> None:
        if not file:
            raise InvalidInput(say("need_file"))
        record = read_record(file)
        count, language = record.start.players, output.language()
        seated = seat_players(count, recorded=record.players, language=language)
        self._leave("resume", Session(replace(record, players=seated), self.seed, file, self.hints))

    def _help(self, _: str) -> None:
        forms = {name: self.screen.words(say(f"command.{name}")) for name in self.commands}
        width = max(map(len, forms.values()))
        for name, form in forms.items():
            about = self.screen.words(say(f"command.{name}.help"))
            self.screen.console.print(Text.assemble((f"  {form:<{width}}  ", "bold"), about))

    def _quit(self, _: str) -> None:
        self._leave("quit", None)

    def _leave(self, command: str, following: Session | None) -> None:
        would_lose = not (self.log.is_saved or self.log.outcome)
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
