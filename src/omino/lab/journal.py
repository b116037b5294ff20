"""The games of a run, kept on disk as they come. Every statistic is read back from here.

It is JSON, one object a line: first the experiment, then each game in order. A line counts once it
ends, so a run that is cut off at any moment loses no more than the games under way.

Version 1 has no margins and no comebacks. Such a journal goes on in its own version, so that all
its figures rest on the same games.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, BinaryIO, NamedTuple

from omino.core.errors import InvalidInput
from omino.core.parts.tally import tally_of
from omino.files import disk
from omino.lab.experiment import Experiment
from omino.lab.questions import OF_WON_GAMES
from omino.text.messages import DEFAULT_LANGUAGE, quote, sentences
from omino.text.scopes import lab as say

FORMAT = "omino-journal"
VERSION = 2
LONGEST_LINE = 2**18
LARGEST_COUNT = 2**40


class Played(NamedTuple):
    """One game of one variant. ``choices`` is the sum over its ``turns``."""

    ranks: Sequence[int]
    reason: str
    moves: int
    turns: int
    choices: int
    lead_changes: int
    events: Mapping[str, int]
    #: A draw has neither. ``comeback`` is 1 if the winner was last at halfway, and else 0.
    margin: int | None = None
    comeback: int | None = None

    @property
    def is_draw(self) -> bool:
        return self.ranks.count(1) > 1


def line_of(number: int, variants: Sequence[Played]) -> bytes:
    known = [{k: v for k, v in played._asdict().items() if v is not None} for played in variants]
    return _line({"game": number, "variants": known})


class Journal:
    """Opening one checks all of it, and drops a torn last line. Any other file is left alone."""

    def __init__(self, path: disk.FilePath, experiment: Experiment) -> None:
        self.path, self._experiment = path, experiment
        #: How many games it holds.
        self.games = 0
        self._version = VERSION
        self._torn = 0  # The bytes after the last line end.
        self._sentences = sentences(DEFAULT_LANGUAGE)
        self._events = frozenset(tally_of(experiment.game).events)
        identity = experiment.identity()
        header = _line({"format": FORMAT, "version": VERSION, "experiment": identity})
        with disk.reporting("write", path):
            self._file: BinaryIO = disk.expanded(path).open("a+b")
        try:
            self._resume(header)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with disk.reporting("write", self.path):
            self._file.close()

    def append(self, lines: Sequence[bytes]) -> None:
        self._write(b"".join(map(_as_version_1, lines) if self._version == 1 else lines))
        self.games += len(lines)

    def read(self) -> Iterator[list[Played]]:
        """Each game once and in order, as it went in each variant."""
        self._file.seek(0)
        self._file.readline(LONGEST_LINE)
        expected, row = 0, 1
        while len(line := self._file.readline(LONGEST_LINE)) == LONGEST_LINE or line[-1:] == b"\n":
            row += 1
            if not line.strip():
                continue
            try:
                number, variants = self._parse(line)
            except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
                raise self._refusal("damaged", line=row) from None
            if number > expected:
                raise self._refusal("damaged", line=row)
            if number == expected:  # Two runs that share a journal write the same games.
                expected += 1
                yield variants
        self._torn = len(line)

    def _resume(self, header: bytes) -> None:
        if not disk.exists(self.path):  # A pipe or a device could not be read back.
            raise self._refusal("other_file")
        self._file.seek(0)
        first = self._file.readline(LONGEST_LINE)
        if first != header and header.startswith(first):
            self._write(header[len(first) :])
            return
        version, theirs = self._header_in(first)
        ours = json.loads(header)["experiment"]
        differing = [key for key, value in ours.items() if theirs.get(key) != value]
        if self._file.read(1):
            self._version, question = version, self._experiment.question
            if differing:
                raise self._refusal("other_experiment", what=f"lab.differs.{differing[0]}")
            if version == 1 and question and question.measure in OF_WON_GAMES:
                raise self._refusal("older", question=question.name)
        elif first != header:
            self._file.truncate(0)  # It has no game, as when a bot failed in the first.
            self._write(header)
        self.games = sum(1 for _ in self.read())
        if self._torn:
            self._file.truncate(self._file.seek(-self._torn, os.SEEK_END))

    def _header_in(self, line: bytes) -> tuple[int, dict[str, Any]]:
        try:
            header = json.loads(line)
        except (ValueError, RecursionError):
            header = None
        if not isinstance(header, dict) or header.get("format") != FORMAT or line[-1:] != b"\n":
            raise self._refusal("other_file")
        version, theirs = header.get("version"), header.get("experiment")
        if type(version) is int and version > VERSION:
            raise self._refusal("newer", given=quote(version), version=VERSION)
        if version not in (1, VERSION) or not isinstance(theirs, dict):
            raise self._refusal("damaged", line=1)
        return version, theirs

    def _parse(self, line: bytes) -> tuple[int, list[Played]]:
        entry, experiment = json.loads(line), self._experiment
        variants = [Played(**played) for played in entry["variants"]]
        for played, variant in zip(variants, experiment.variants, strict=True):
            finish = [it for it in (played.margin, played.comeback) if it is not None]
            counts = (played.moves, played.turns, played.choices, played.lead_changes, *finish)
            numbers = (entry["game"], *played.ranks, *counts, *played.events.values())
            if (
                not all(type(number) is int and 0 <= number < LARGEST_COUNT for number in numbers)
                or (len(played.ranks), min(played.ranks)) != (variant.seats, 1)
                or len(finish) != (0 if self._version == 1 or played.is_draw else 2)
                or played.comeback not in (None, 0, 1)
                or f"{experiment.game.name}.reason.{played.reason}" not in self._sentences
                or (self._events and not self._events.issuperset(played.events))
            ):
                raise ValueError(line)
        return entry["game"], variants

    def _write(self, data: bytes) -> None:
        with disk.reporting("write", self.path):
            self._file.write(data)
            self._file.flush()

    def _refusal(self, case: str, **values: str | int) -> InvalidInput:
        return InvalidInput(say(f"bad_journal.{case}", (), path=disk.shown(self.path), **values))


def _as_version_1(line: bytes) -> bytes:
    entry = json.loads(line)
    variants = [Played(**its | {"margin": None, "comeback": None}) for its in entry["variants"]]
    return line_of(entry["game"], variants)


def _line(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode() + b"\n"
