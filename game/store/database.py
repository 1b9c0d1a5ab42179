"""Reading, writing and copying one SQLite file of JSON by name.

It has a rollback journal, so between commits the one file is the whole save.
"""

import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from game.base.files import replacing
from game.store.upgrades.format_1 import OLD_TABLES, Row, from_format_1
from game.store.upgrades.format_2 import from_format_2
from game.store.upgrades.format_3 import from_format_3

FORMAT = 4  # `PRAGMA user_version`. A change to the shape of any entry raises it, and brings an upgrade and its test.

Entries = dict[str, str]  # the JSON of each, by name


class NewerError(Exception):
    """The save is in a format that this version does not know."""


class Reading(NamedTuple):
    entries: Entries
    is_sound: bool = True
    is_whole: bool = True  # a damaged file may still give every entry


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 255


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_damage(error: Exception) -> bool:
    """Whether the fault is in the file's own bytes, and not in the disk, the folder or another program."""
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def _despite_damage() -> Iterator[None]:
    """Leaves the block if it meets damage. That to the list of tables shows as one that is absent or misshapen."""
    try:
        yield
    except ValueError:
        pass
    except sqlite3.DatabaseError as error:
        if not (is_damage(error) or _code(error) == sqlite3.SQLITE_ERROR):
            raise


def uri(path: PurePath) -> str:
    """A path as SQLite's URI. Even slashes are escaped, or it would refuse a network folder's server as a host."""
    return "file:" + quote(os.fsencode(path), safe="")


def make_folder_for(path: Path) -> None:
    """A new folder is for its owner alone. One that is there already is left as it is."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)


def _format_of(database: sqlite3.Connection) -> int:
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise NewerError
    return int(found)


def _tables(database: sqlite3.Connection) -> list[str]:
    present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return [table for table in ("entries", *OLD_TABLES) if table in present]


def _entries(found_format: int, rows: Mapping[str, list[Row]]) -> Entries:
    """The entries in today's format, from the rows of each table."""
    if "entries" not in rows:
        return from_format_3(from_format_2(from_format_1(rows)))
    entries = {_as_text(name): _as_text(text) for name, text in rows["entries"] if name is not None}
    if found_format == 2:
        entries = from_format_2(entries)
    return from_format_3(entries) if found_format in (2, 3) else entries


def _as_text(cell: object) -> str:
    return cell.decode(errors="replace") if isinstance(cell, bytes) else str(cell)


def entries_of(database: sqlite3.Connection) -> Entries:
    """Every entry of a sound save, whichever format it is in."""
    rows = {table: database.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall() for table in _tables(database)}
    return _entries(_format_of(database), rows)


def _readable_rows(database: sqlite3.Connection, table: str) -> tuple[list[Row], bool]:
    """A table's rows, and whether that is all of them. They are fetched one by one, to step over damaged pages."""
    rows = []
    is_whole = True
    last = skipped = 0
    while skipped < 2**32:
        row_id = 0
        with _despite_damage():
            next_row = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
            if not (found := database.execute(next_row, (last + 1 + skipped,)).fetchone()):
                break
            row_id, *row = found
        if last < row_id < 2**32 and None not in row:
            rows.append(tuple(row))
            last, skipped = row_id, 0
        else:
            is_whole = False
            skipped += 1 + skipped // 1000  # the steps grow, as the damage may reach to the table's end
    return rows, is_whole


def _salvage(database: sqlite3.Connection) -> Reading:
    rows = {}
    tables = _tables(database)
    is_whole = tables == ["entries"]  # of the tables of format 1, it cannot be known
    for table in tables:
        rows[table], has_every_row = _readable_rows(database, table)
        is_whole &= has_every_row
    with _despite_damage():  # The index may know of rows that were lost without an error.
        is_whole &= set(database.execute("SELECT name FROM entries")) <= {row[:1] for row in rows.get("entries", ())}
    return Reading(_entries(_format_of(database), rows), is_sound=False, is_whole=is_whole)


def read(path: Path) -> Reading:
    """All that can be read of a file. Any fault but damage raises, and so does a newer format."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):  # `exists` would also hide a folder that cannot be read
        return Reading({})
    # It is opened for writing, so that SQLite can finish with a journal or a log that a kill has left.
    with closing(sqlite3.connect(f"{uri(path)}?mode=rw", timeout=0, uri=True)) as database:
        database.text_factory = _as_text  # so that one bad byte costs no other entry
        with _despite_damage():
            _format_of(database)
            if database.execute("PRAGMA integrity_check").fetchone() == ("ok",):
                return Reading(entries_of(database))
        with _despite_damage():
            database.execute("PRAGMA writable_schema = ON")  # or SQLite reads nothing of a file that is cut short
            return _salvage(database)
    return Reading({}, is_sound=False, is_whole=False)


@contextmanager
def _for_writing(path: Path) -> Iterator[sqlite3.Connection]:
    """The file is opened afresh each time, so a change never goes to one that has been deleted."""
    make_folder_for(path)
    with closing(sqlite3.connect(path, timeout=0.2)) as database:
        _format_of(database)
        database.execute("PRAGMA journal_mode = DELETE")  # a file from before version 1.4 has a write-ahead log
        yield database


def write(path: Path, entries: Entries, changed: Collection[str] = ()) -> None:
    """Write the entries that have changed, in one commit. A file that is new, or in an old format, gets them all."""
    with _for_writing(path) as database, database:
        database.execute("BEGIN IMMEDIATE")
        if _format_of(database) < FORMAT:
            for table in "entries", *OLD_TABLES:
                database.execute(f"DROP TABLE IF EXISTS {table}")
            database.execute("CREATE TABLE entries (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
            database.execute(f"PRAGMA user_version = {FORMAT}")
            changed = entries
        for name in changed:
            if name in entries:
                database.execute("REPLACE INTO entries VALUES (?, ?)", (name, entries[name]))
            else:
                database.execute("DELETE FROM entries WHERE name = ?", (name,))


def copy(path: Path, to: Path) -> None:
    with _for_writing(path) as database, replacing(to) as unfinished, closing(sqlite3.connect(unfinished)) as target:
        database.execute("BEGIN")
        _format_of(database)  # This takes the lock, or raises. The backup would wait for it for ever.
        database.backup(target)
