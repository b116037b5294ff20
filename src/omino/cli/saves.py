"""The files in which a game in the terminal is saved."""

from __future__ import annotations

from omino.core.errors import InvalidInput
from omino.files import disk
from omino.files.records import Record
from omino.tables.records import continued
from omino.tables.table import Table
from omino.text.scopes import cli as say


class Saves:
    def __init__(self, record: Record, table: Table, source: str | None) -> None:
        self._record = record
        #: Where the game was last read or written.
        self.file = source
        #: The game's own files, each with the version of the table that it holds.
        self.versions = {source: table.version} if source else {}

    def save(self, table: Table, file: str) -> None:
        """No file but the game's own is ever replaced."""
        if disk.exists(file) and not any(disk.are_same(file, own) for own in self.versions):
            raise InvalidInput(say("file_exists", path=disk.shown(file)))
        continued(self._record, table).write(file)
        self.file, self.versions[file] = file, table.version
