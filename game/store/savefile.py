"""The SQLite file that holds progress. Whatever is wrong with it, the game goes on and says so."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path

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
_LOCK_WAIT = 5.0  # seconds to wait for another window's write

Statement = tuple[str, tuple[str | int, ...]]


def _is_damage(error: Exception) -> bool:
    """Whether the fault lies in what the file holds, and not in reaching it."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 255
    damage = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    return code in damage and not isinstance(error, OSError)


class SaveFile:
    """Read once at the start. Writes go through a thread, so a slow disk never delays a frame."""

    def __init__(self, path: Path, load: Callable[[sqlite3.Connection], None]) -> None:
        self.notices: list[str] = []  # for the player, who has not been shown them yet
        self._path = path
        self._unsaved: dict[Hashable, Statement] = {}
        self._changed = threading.Condition()
        self._busy = self._closed = self._failing = False
        self._writable = self._open(load)
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    def write(self, key: Hashable, sql: str, *values: str | int) -> None:
        """Queue a statement, in place of any that is still waiting under the same key."""
        with self._changed:
            if self._writable:
                self._unsaved[key] = sql, values
                self._busy = True
                self._changed.notify_all()

    def flush(self, seconds: float) -> None:
        """Wait for the queued statements, but no longer than this."""
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, seconds)

    def close(self) -> None:
        with self._changed:
            self._busy |= bool(self._unsaved)  # one last try for any that failed
            self._closed = True
            self._changed.notify_all()
        self._thread.join(_LOCK_WAIT)

    def _open(self, load: Callable[[sqlite3.Connection], None]) -> bool:
        """Load what there is, and say whether the file may be written to."""
        try:
            if self._path.exists() and not self._read(load):
                self.notices.append("Your save is from a newer version, and is left as it is. Nothing is saved now.")
                return False
        except (OSError, sqlite3.Error, ValueError, TypeError) as error:
            if not (_is_damage(error) and self._set_aside()):
                self.notices.append(f"Cannot read your save, so cannot save either: {error}")
                return False
        return True

    def _read(self, load: Callable[[sqlite3.Connection], None]) -> bool:
        if not self._path.stat().st_size:  # SQLite would take it for a new one
            time.sleep(0.25)  # as it is, if another window is making it at this moment
            if not self._path.stat().st_size:
                raise ValueError("it is empty")
        try:
            return self._read_as("mode=ro", load)
        except sqlite3.OperationalError as error:
            if _is_damage(error):
                raise
            # A read-only folder or a full disk has no room for the index of the write-ahead log.
            return self._read_as("immutable=1", load)

    def _read_as(self, mode: str, load: Callable[[sqlite3.Connection], None]) -> bool:
        with closing(sqlite3.connect(f"{self._path.absolute().as_uri()}?{mode}", uri=True)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                return False
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise ValueError("it is damaged")
            if version:
                load(database)
        return True

    def _set_aside(self) -> bool:
        aside = f"{self._path.stem}-ruined-{time.time_ns()}{self._path.suffix}"
        try:
            for ending in "", "-wal", "-shm":
                with suppress(FileNotFoundError):
                    self._path.with_name(self._path.name + ending).rename(self._path.with_name(aside + ending))
        except OSError:
            return False
        self.notices.append(f"Your save was damaged, so this is a new start. The old one is kept as {aside}")
        return True

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=_LOCK_WAIT)
        # With a write-ahead log, a commit survives a kill without waiting for the disk.
        with suppress(sqlite3.OperationalError):  # another window may be setting it at this moment
            database.execute("PRAGMA journal_mode = WAL")
        database.executescript("PRAGMA synchronous = NORMAL;" + SCHEMA)
        return database

    def _work(self) -> None:
        database = None
        while batch := self._next_batch():
            try:
                database = database or self._connect()
                with database:
                    for sql, values in batch.values():
                        database.execute(sql, values)
                self._finish(batch, None)
            except (OSError, sqlite3.Error) as error:
                self._finish(batch, error)
        if database:
            database.close()

    def _next_batch(self) -> dict[Hashable, Statement]:
        with self._changed:
            self._changed.wait_for(lambda: self._busy or self._closed)
            batch, self._unsaved = (self._unsaved, {}) if self._busy else ({}, {})
            return batch

    def _finish(self, batch: dict[Hashable, Statement], error: Exception | None) -> None:
        with self._changed:
            self._busy = bool(self._unsaved)
            if error:
                self._unsaved = batch | self._unsaved  # tried again with the next write
                if not self._failing:
                    self.notices.append(f"Cannot save your progress: {getattr(error, 'strerror', error)}")
            self._failing = error is not None
            self._changed.notify_all()
