"""A versioned SQLite file whose troubles never stop a game."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from desktop.store.files import Newer, set_aside
from desktop.store.overlap import Meanwhile, overlap

Statement = tuple[str, Sequence[object]]
Migration = Sequence[str | Callable[[sqlite3.Connection], None]]  # from the version before

_PATIENCE = 2.0  # seconds to wait while another copy writes
# A plain error from statements that are known to be good means that a table is not ours.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class _Foreign(sqlite3.DatabaseError):
    """It has no version, and yet it is not empty."""


class Database:
    """Opened at first use and again after any failure, so it recovers when the disk does.

    A damaged file is set aside and a fresh one begun. A file from a newer version is never
    written to, and reads as empty. Any one thread at a time may use it.
    """

    def __init__(self, path: Path, migrations: Sequence[Migration]) -> None:
        """A file's version is the number of migrations that it has had. The first makes it."""
        self.path = path
        self.newer = False  # as of the latest read or write
        self._migrations = migrations
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows; none if the file is missing or cannot be read. It never changes the file."""
        try:
            if not self.path.exists():
                return []
            version = self._version(connection := self._open())
            if version == len(self._migrations):
                return connection.execute(query, values).fetchall()
            if version:
                with closing(sqlite3.connect(":memory:")) as copy:
                    connection.backup(copy)
                    self._migrate(copy, version)
                    return copy.execute(query, values).fetchall()
        except (OSError, sqlite3.Error, Newer, UnicodeError) as error:
            self._recover(error)
        return []

    def write(self, *statements: Statement, meanwhile: Meanwhile = None) -> bool:
        """All of them in one synced commit, or none and False."""
        for _attempt in range(2):
            try:
                self._commit(statements, meanwhile)
            except (OSError, sqlite3.Error, Newer, UnicodeError) as error:
                if not self._recover(error):
                    break
            else:
                return True
        return False

    def set_aside(self) -> bool:
        """For a file that SQLite can read but whose content makes no sense."""
        self.close()
        aside = set_aside(self.path)
        if aside:
            with suppress(OSError):
                self._journal.rename(f"{aside}-journal")
        return aside is not None

    def delete(self) -> bool:
        self.close()
        try:
            self.path.unlink(missing_ok=True)
            self._journal.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    @property
    def _journal(self) -> Path:
        return self.path.with_name(f"{self.path.name}-journal")

    def _open(self) -> sqlite3.Connection:
        # Whatever was written to a file that has been deleted or set aside would be lost.
        if self._connection and not (
            self.path.exists() and os.path.samestat(self._opened, self.path.stat())
        ):
            self.close()
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = connection = sqlite3.connect(
                self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
            self._opened = self.path.stat()
            self._version(connection)
            # A write-ahead log or a persistent journal would keep what has been erased.
            connection.execute("PRAGMA journal_mode = TRUNCATE")
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute(
                "PRAGMA fullfsync = ON"
            )  # on macOS a plain sync stops at the drive's cache
        return self._connection

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for a file that is still empty."""
        latest = len(self._migrations)
        if connection.execute("PRAGMA user_version").fetchone() == (latest,):
            self.newer = False
            return latest
        version, tables = connection.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        self.newer = version > latest
        if self.newer:
            raise Newer
        if tables and version < 1:
            raise _Foreign
        return version if tables else 0

    def _migrate(self, connection: sqlite3.Connection, version: int) -> None:
        for number, migration in enumerate(self._migrations[version:], version + 1):
            for step in migration:
                connection.execute(step) if isinstance(step, str) else step(connection)
            connection.execute(f"PRAGMA user_version = {number}")

    def _commit(self, statements: Sequence[Statement], meanwhile: Meanwhile) -> None:
        connection, latest = self._open(), len(self._migrations)
        if meanwhile and len(statements) == 1 and self._version(connection) == latest:
            last = statements[0]  # its own commit, so the writing is overlapped as well as the sync
        else:
            connection.execute("BEGIN IMMEDIATE")
            self._migrate(connection, self._version(connection))
            for statement, values in statements:
                connection.execute(statement, values)
            last = "COMMIT", ()
        overlap(partial(connection.execute, *last), meanwhile)

    def _recover(self, error: Exception) -> bool:
        """Whether it is worth trying again at once."""
        self.close()
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE or isinstance(error, _Foreign | UnicodeDecodeError):
            return self.set_aside()
        # A file that was opened while it was read-only stays so until it is opened again.
        return code == sqlite3.SQLITE_READONLY
