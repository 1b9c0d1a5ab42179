"""The SQLite file that holds progress, as JSON by name. Whatever is wrong with it, the game goes on and says so."""

import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from game.base.files import cause_of
from game.base.words import tr
from game.store.upgrades.format_1 import OLD_TABLES, from_format_1
from game.store.upgrades.format_2 import from_format_2

FORMAT = 3  # `PRAGMA user_version`. A change to the shape of any entry raises it, and brings an upgrade and its test.
_LOCK_WAIT = 0.2  # seconds that a write waits for another program
_RETRY = 1.0  # seconds until a write that failed is tried again
_SLOW_DISK = 5.0  # seconds that quitting waits for the last write
_CORRUPT = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_BUSY = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL
_NO_ROOM = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL


class _Change(NamedTuple):
    text: str | None  # None removes the entry
    about: str


class _NewerError(Exception):
    """The save is in a format that this version does not know."""


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 255


def uri(path: PurePath) -> str:
    """A path as SQLite's URI. Even slashes are escaped, or it would refuse a network folder's server as a host."""
    return "file:" + quote(os.fsencode(path), safe="")


def make_folder_for(path: Path) -> None:
    """A new folder is for its owner alone. One that is there already is left as it is."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)


def _status(path: Path) -> os.stat_result | None:
    """None if there is no such file. `Path.exists` would also hide a folder that cannot be read, from Python 3.14."""
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.stat()
    return None


def _beside(path: Path, ending: str) -> Path:
    """One of the files that SQLite keeps beside a database, such as its log."""
    return path.with_name(path.name + ending)


def _has_log(path: Path) -> bool:
    """Whether some of the save may be in a log, and not yet in the file itself."""
    for ending in "-wal", "-journal":
        status = _status(_beside(path, ending))
        if status and status.st_size:
            return True
    return False


def _format_of(database: sqlite3.Connection) -> int:
    """The save's format. One that is newer than this version knows raises _NewerError.

    Every reading starts here, so this also sets how the connection decodes text.
    """
    database.text_factory = lambda text: text.decode(errors="replace")  # so that one bad byte costs no other entry
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise _NewerError
    return int(found)


def entries_of(database: sqlite3.Connection) -> dict[str, str]:
    """Every entry of a save, in today's format, whichever format the file is in."""
    found = _format_of(database)
    if found <= 1:
        entries = from_format_1(database)
    else:
        every = "SELECT CAST(name AS TEXT), CAST(value AS TEXT) FROM entries WHERE name IS NOT NULL"
        entries = dict(database.execute(every))
    if found <= 2:
        entries = from_format_2(entries)
    return entries


def _upgrade(database: sqlite3.Connection) -> None:
    """Bring the file to today's format, all at once or not at all. A new file is an old one with no tables."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        if _format_of(database) < FORMAT:
            entries = entries_of(database)
            database.execute("CREATE TABLE IF NOT EXISTS entries (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
            database.execute("DELETE FROM entries")
            database.executemany("REPLACE INTO entries VALUES (?, ?)", entries.items())
            for table in OLD_TABLES:
                database.execute(f"DROP TABLE IF EXISTS {table}")
            database.execute(f"PRAGMA user_version = {FORMAT}")


class SaveFile:
    """Read once. Writes go through a thread, so a slow disk never delays a frame."""

    def __init__(self, path: Path) -> None:
        self.entries: dict[str, str] = {}
        self.notices: list[str] = []  # for the player, who has not been shown them yet
        self.is_waiting = True  # for another program to let go of the file, which has yet to be read
        self._path = path.absolute()
        self._fault: Exception | None = None  # why changes are not reaching the file
        self._unsaved: dict[str, _Change] = {}
        self._changed = threading.Condition()
        self._has_work = False  # whether the thread is to try what is unsaved now
        self._is_closed = False
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self.open()

    @property
    def folder(self) -> Path:
        """Where it really is, as the Microsoft Store's Python is given a private folder under the usual name."""
        return Path(os.path.realpath(self._path.parent))

    @property
    def trouble(self) -> str:
        """Why nothing is being saved, for as long as that is so."""
        fault = self._fault
        if not fault:
            return ""
        if isinstance(fault, _NewerError):
            return tr("Your save is from a newer version, and is left as it is.")
        if _code(fault) not in _BUSY:
            return tr("Your save cannot be used: {cause}", cause=cause_of(fault))
        if self._thread.is_alive():  # it starts only once the save has been read
            return tr("Another program is using your save. The game will keep trying.")
        return tr("You chose to play without saving.")

    @property
    def unsaved(self) -> list[str]:
        """What the player would lose by quitting now."""
        with self._changed:
            kinds = [change.about for change in self._unsaved.values() if change.about]
        return list(dict.fromkeys(kinds))  # each of them once

    def write(self, name: str, text: str | None, about: str = "") -> None:
        """Change an entry, or with no text remove it. The thread then takes that to the file."""
        if text is None:
            self.entries.pop(name, None)
        else:
            self.entries[name] = text
        with self._changed:
            self._unsaved[name] = _Change(text, about)
        self.flush(seconds=0)

    def flush(self, seconds: float = _SLOW_DISK) -> None:
        """Have all that is unsaved tried now, and wait for that, but no longer than this."""
        with self._changed:
            self._has_work = bool(self._unsaved) and self._thread.is_alive()
            self._changed.notify_all()
            if seconds:
                self._changed.wait_for(lambda: not self._has_work, seconds)

    def close(self) -> None:
        self._is_closed = True
        self.flush()
        if self._thread.is_alive():
            self._thread.join(_SLOW_DISK)

    # Reading

    def open(self) -> None:
        """Read all of the save or none of it, and start the thread that writes it.

        Only what SQLite itself calls corrupt is set aside. Any other save that cannot be read is never written, as that
        would put a new start over what it holds.
        """
        try:
            self.entries = self._read() if _status(self._path) else {}
        except (OSError, UnicodeError, sqlite3.Error, _NewerError) as error:
            is_new_start = _code(error) in _CORRUPT and self._set_aside()
            if not is_new_start:
                self._fault = error
                self.is_waiting = _code(error) in _BUSY
                return
        self._fault = None
        self.is_waiting = False
        self._thread.start()

    def _read(self) -> dict[str, str]:
        if not self._path.stat().st_size:
            self.notices.append(tr("Your save was empty, so this is a new start."))
        try:
            return self._read_as("mode=rw")  # so that SQLite can undo a write that a kill cut short
        except sqlite3.OperationalError as error:
            # A read-only folder or a full disk has no room for the index of a write-ahead log. `immutable` does
            # without one, but it ignores locks and logs, so it gives the whole save only if there is no log.
            if _code(error) not in _NO_ROOM or _has_log(self._path):
                raise
            return self._read_as("immutable=1")

    def _read_as(self, mode: str) -> dict[str, str]:
        with closing(sqlite3.connect(f"{uri(self._path)}?{mode}", timeout=0, uri=True)) as database:
            database.execute("BEGIN")
            _format_of(database)  # a newer save is left alone, even if it looks corrupt
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                corrupt = sqlite3.DatabaseError("quick_check failed")
                corrupt.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
                raise corrupt
            return entries_of(database)

    def _set_aside(self) -> bool:
        """Give a ruined save another name. Says whether that could be done."""
        aside = self._path.with_stem(f"{self._path.stem}-ruined-{time.time_ns()}")
        try:
            for ending in "", "-wal", "-shm", "-journal":
                with suppress(FileNotFoundError):
                    _beside(self._path, ending).rename(_beside(aside, ending))
        except OSError:
            return False
        self.notices.append(
            tr("Your save was damaged, so this is a new start. The old one is kept as {file}", file=aside.name)
        )
        return True

    # Writing

    def _connect(self) -> sqlite3.Connection:
        make_folder_for(self._path)
        database = sqlite3.connect(self._path, timeout=_LOCK_WAIT)
        # With a write-ahead log, a commit survives a kill without waiting for the disk. But the log's index is shared
        # memory, which a network folder does not have. `resolve` gives a mapped drive's network name.
        is_remote = self._path.resolve().drive.startswith("\\\\")
        try:
            _upgrade(database)
            database.execute(f"PRAGMA journal_mode = {'DELETE' if is_remote else 'WAL'}")
            database.execute(f"PRAGMA synchronous = {'FULL' if is_remote else 'NORMAL'}")
        except Exception:
            database.close()
            raise
        return database

    def _work(self) -> None:
        database = None
        while batch := self._next_batch():
            try:
                database = database or self._connect()
                with database:
                    for name, (text, _) in batch.items():
                        if text is None:
                            database.execute("DELETE FROM entries WHERE name = ?", (name,))
                        else:
                            database.execute("REPLACE INTO entries VALUES (?, ?)", (name, text))
                self._finish(written=batch, fault=None)
            except (OSError, sqlite3.Error, _NewerError) as error:
                self._finish(written={}, fault=error)
        if database:
            database.close()

    def _next_batch(self) -> dict[str, _Change]:
        """Wait for changes to write, and give them. There are none once the file is closed.

        Each time that the wait runs out, whatever is still unsaved becomes work again, so a failed write is retried.
        """
        with self._changed:
            while not self._changed.wait_for(lambda: self._has_work or self._is_closed, _RETRY):
                self._has_work = bool(self._unsaved)
            return dict(self._unsaved) if self._has_work else {}

    def _finish(self, written: dict[str, _Change], fault: Exception | None) -> None:
        """Note what the thread has written. An entry that has changed again meanwhile is still unsaved."""
        with self._changed:
            self._unsaved = {name: change for name, change in self._unsaved.items() if written.get(name) is not change}
            self._fault = fault
            self._has_work = bool(self._unsaved) and not fault
            self._changed.notify_all()
