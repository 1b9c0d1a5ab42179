"""The SQLite file that holds progress. Whatever is wrong with it, the game goes on and says so."""

import os
import sqlite3
import threading
import time
from collections.abc import Hashable
from contextlib import closing, suppress
from pathlib import Path, PurePath

from game.base.files import cause_of
from game.base.words import joined, tr, trn
from game.store.contents import Contents, read_contents

FORMAT = 1  # `PRAGMA user_version`. A change to SCHEMA raises it, and brings a migration and its test.
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS results (board TEXT PRIMARY KEY, stars INTEGER NOT NULL, taps INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS packs (id TEXT PRIMARY KEY, name TEXT NOT NULL, boards TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS my_boards (board TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS days (day TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS ways (hand TEXT, form TEXT, PRIMARY KEY (hand, form));
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_LOCK_WAIT = 5.0  # seconds for a write to wait for another window's
_BRIEFLY = 0.2  # seconds for a read to wait, and between one try and the next
_CORRUPT = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_BUSY = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL
_NO_ROOM = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL

Statement = tuple[str, tuple[str | int, ...]]


class _NewerError(Exception):
    """The save is in a format that this version does not know."""


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 255


def uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a network folder goes into the path: `file:////server/share`."""
    text = path.as_uri()
    return text if text.startswith("file:///") else text.replace("file://", "file:////", 1)


def _status(path: Path) -> os.stat_result | None:
    """None if there is no such file. `Path.exists` would also hide a folder that cannot be read, from Python 3.14."""
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.stat()
    return None


def _check_version(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise _NewerError(tr("Your save is from a newer version, and is left as it is. Nothing is saved now."))


def _cannot_save(error: Exception) -> str:
    if _code(error) in _BUSY:
        return tr("Your save is busy in another program. Your progress will be saved as soon as it is free.")
    return tr("Cannot save your progress: {cause}", cause=cause_of(error))


class SaveFile:
    """Read once. Writes go through a thread, so a slow disk never delays a frame."""

    def __init__(self, path: Path) -> None:
        self.notices: list[str] = []  # for the player, who has not been shown them yet
        self._path = path.absolute()
        self._unsaved: dict[Hashable, Statement] = {}
        self._changed = threading.Condition()
        self._is_writable = self._has_work = self._is_closed = self._is_failing = False
        self.contents = self._open()  # None while another program has it locked; the thread then goes on trying
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    def write(self, key: Hashable, sql: str, *values: str | int) -> None:
        """Queue a statement, in place of any that is still waiting under the same key."""
        with self._changed:
            if self._is_writable:
                self._unsaved.pop(key, None)
                self._unsaved[key], self._has_work = (sql, values), True
                self._changed.notify_all()

    def flush(self, seconds: float) -> None:
        """Wait for the queued statements, but no longer than this."""
        with self._changed:
            self._changed.wait_for(lambda: not self._has_work, seconds)

    def close(self) -> None:
        with self._changed:
            self._has_work |= bool(self._unsaved)  # one last try for any that failed
            self._is_closed = True
            self._changed.notify_all()
        self._thread.join(_LOCK_WAIT)

    # Reading

    def _open(self) -> Contents | None:
        """All of the save or none of it. Only what SQLite itself calls corrupt is set aside."""
        try:
            contents = self._read() if _status(self._path) else Contents()
        except _NewerError as error:
            self.notices.append(str(error))
            return Contents()
        except (OSError, UnicodeError, sqlite3.Error) as error:
            if _code(error) in _BUSY:
                return None
            if not (_code(error) in _CORRUPT and self._set_aside()):
                self.notices.append(
                    tr("Cannot read your save, so nothing will be saved: {cause}", cause=cause_of(error))
                )
                return Contents()
            contents = Contents()
        self._is_writable = True
        return contents

    def _read(self) -> Contents:
        if not (status := self._path.stat()).st_size and time.time() - status.st_mtime > _LOCK_WAIT:
            self.notices.append(tr("Your save was empty, so this is a new start."))  # if newer, it is being made
        try:
            return self._read_as("mode=rw")  # so that SQLite can undo a write that a kill cut short
        except sqlite3.OperationalError as error:
            # A read-only folder or a full disk has no room for the index of a write-ahead log. `immutable` does
            # without one, but it ignores locks and logs, so it gives the whole save only if there is no log.
            logs = (self._path.with_name(self._path.name + ending) for ending in ("-wal", "-journal"))
            if _code(error) not in _NO_ROOM or any((found := _status(log)) and found.st_size for log in logs):
                raise
            return self._read_as("immutable=1")

    def _read_as(self, mode: str) -> Contents:
        with closing(sqlite3.connect(f"{uri(self._path)}?{mode}", timeout=_BRIEFLY, uri=True)) as database:
            database.text_factory = bytes  # so that a row which is not UTF-8 costs only itself
            database.execute("BEGIN")  # one state of the file, whatever another window writes meanwhile
            _check_version(database)
            if database.execute("PRAGMA quick_check").fetchone() != (b"ok",):
                corrupt = sqlite3.DatabaseError("quick_check failed")
                corrupt.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
                raise corrupt
            contents = read_contents(database)
            if contents.left_out:
                self._leave_out(database, contents.left_out)
        return contents

    def _beside(self, why: str) -> Path:
        return self._path.with_stem(f"{self._path.stem}-{why}-{time.time_ns()}")

    def _leave_out(self, database: sqlite3.Connection, rows: list[tuple[str, int, str]]) -> None:
        """Rows that make no sense are deleted, so that they are reported once; but only after a copy is kept."""
        kinds, copy = ", ".join(dict.fromkeys(tr(kind) for _, _, kind in rows)), self._beside("copy")
        told = trn(
            "{n} entry in your save made no sense, and was left out: {kinds}.",
            "{n} entries in your save made no sense, and were left out: {kinds}.",
            len(rows),
            kinds=kinds,
        )
        with suppress(OSError, sqlite3.Error), closing(sqlite3.connect(copy)) as kept:
            database.backup(kept)
            told = joined(told, tr("A copy is kept as {file}", file=copy.name))
            with database:
                for table, rowid, _ in rows:
                    database.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
        self.notices.append(told)

    def _set_aside(self) -> bool:
        aside = self._beside("ruined")
        try:
            for ending in "", "-wal", "-shm", "-journal":
                with suppress(FileNotFoundError):
                    self._path.with_name(self._path.name + ending).rename(aside.with_name(aside.name + ending))
        except OSError:
            return False
        self.notices.append(
            tr("Your save was damaged, so this is a new start. The old one is kept as {file}", file=aside.name)
        )
        return True

    # Writing

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=_LOCK_WAIT)
        _check_version(database)
        # With a write-ahead log, a commit survives a kill without waiting for the disk. But the log's index is shared
        # memory, which two computers cannot share. `resolve` gives a mapped drive's network name.
        is_remote = self._path.resolve().drive.startswith("\\\\")
        with suppress(sqlite3.OperationalError):  # another window may be setting it at this moment
            database.execute(f"PRAGMA journal_mode = {'DELETE' if is_remote else 'WAL'}")
        database.executescript(f"PRAGMA synchronous = {'FULL' if is_remote else 'NORMAL'};{SCHEMA}")
        return database

    def _work(self) -> None:
        while self.contents is None and not self._is_closed:
            time.sleep(_BRIEFLY)
            self.contents = self._open()
        database = None
        while batch := self._next_batch():
            try:
                database = database or self._connect()
                with database:
                    for sql, values in batch.values():
                        database.execute(sql, values)
                self._finish(batch, None)
            except (OSError, sqlite3.Error, _NewerError) as error:
                self._finish(batch, error)
        if database:
            database.close()

    def _next_batch(self) -> dict[Hashable, Statement]:
        with self._changed:
            while not self._changed.wait_for(lambda: self._has_work or self._is_closed, _LOCK_WAIT):
                self._has_work = bool(self._unsaved)  # those that failed are tried again now and then
            batch, self._unsaved = (self._unsaved, {}) if self._has_work else ({}, {})
            return batch

    def _finish(self, batch: dict[Hashable, Statement], error: Exception | None) -> None:
        with self._changed:
            self._has_work = bool(self._unsaved)
            if error:
                self._unsaved = batch | self._unsaved
                if not self._is_failing:
                    self.notices.append(_cannot_save(error))
            self._is_failing = error is not None
            self._changed.notify_all()
