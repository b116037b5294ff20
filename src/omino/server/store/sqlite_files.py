"""SQLite goes on writing to files that have been deleted, and sees damage only where it reads."""

from __future__ import annotations

from pathlib import Path

import sqlalchemy as sa


class SqliteFiles:
    """The files of an open database. One in memory has none."""

    def __init__(self, engine: sa.Engine) -> None:
        # It stays open, since SQLite itself removes the log when the last connection closes.
        self._connection = engine.connect()
        try:
            self.were_sound = self._connection.scalar(sa.text("PRAGMA quick_check(1)")) == "ok"
        except sa.exc.DatabaseError:
            self.were_sound = False
        name = self._connection.execute(sa.text("PRAGMA database_list")).all()[0].file
        paths = (Path(name + ending) for ending in ("", "-wal", "-shm") if name)
        self._inodes = {path: path.stat().st_ino for path in paths if path.exists()}
        if not name:
            self.close()

    def are_in_place(self) -> bool:
        try:
            return all(path.stat().st_ino == inode for path, inode in self._inodes.items())
        except OSError:
            return False

    def close(self) -> None:
        self._connection.close()
