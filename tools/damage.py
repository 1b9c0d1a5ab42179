"""Damages every cell of a full save, before and after its upgrade, and checks that each costs one entry at most.

python -m tools.damage
"""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from game.base.words import tr
from game.store import settings
from game.ui.window import placement
from tools.player import Player

JUNK = (
    "soon",
    "",
    "{",
    "[1]",
    "null",
    "1e999",
    1e999,
    -1,
    2**62,
    b"\xff\x00",
    "[" * 5000,
    '{"board": 7}',
    "0001-01-01",
    "9999-12-31",
    None,
)
LEAVES = None, -1, 1, 2**70, 1.5, "", "0001-01-01", "9999-12-31"  # for the values inside a cell of JSON
Row = tuple[str, int]  # a table, and a row's number
_TOUR = [
    "f2",
    "l",
    "end",
    "enter",
    "enter",
    "f3",
    "f4",
    "d",
    "f5",
    "tab",
    "f2",
    "enter",
    "f5",
    "f3",
    "t",
    "f4",
    "d",
    "f7",
    "f8",
    "tab",
]


def _rows(path: Path) -> dict[Row, tuple[object, ...]]:
    with closing(sqlite3.connect(path)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {
            (table, row[0]): row[1:] for table in tables for row in database.execute(f"SELECT rowid, * FROM {table}")
        }


def _spoilt(value: object, leaf: object) -> Iterator[object]:
    """Some JSON with each of its values replaced in turn. Of a list, the first and last stand for all."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: new} for new in (leaf, *_spoilt(part, leaf)))
    elif isinstance(value, list) and value:
        for at in {0, len(value) - 1}:
            yield from ([*value[:at], new, *value[at + 1 :]] for new in (leaf, *_spoilt(value[at], leaf)))


def _damages(cell: object, junk: Sequence[object], leaves: Sequence[object]) -> list[object]:
    is_json = isinstance(cell, str) and cell.startswith(("[", "{"))
    inside = (json.dumps(new) for leaf in leaves if is_json for new in _spoilt(json.loads(str(cell)), leaf))
    return [*junk, *dict.fromkeys(inside)]


def _live_with(folder: Path) -> dict[str, str]:
    """The game must get through every screen with it. Returns the entries that it then holds."""
    player = Player(folder)
    placement(player.progress[settings.WINDOW], [(1920, 1080)])
    for key in _TOUR:
        player.press(key)
        assert player.read() and tr("Something went wrong: {cause}", cause="") not in player.app.context.toast.text
    player.quit()
    assert not (player.progress.file.trouble or [*folder.glob("*-ruined-*")])
    return player.progress.file.entries


def _open(path: Path) -> int:
    """How many entries were set aside."""
    aside = [name for name in _live_with(path.parent) if name.startswith("set aside")]
    assert len(aside) <= 1, aside
    return len(aside)


def run(sound: Path, folder: Path, junk: Sequence[object] = JUNK, leaves: Sequence[object] = LEAVES) -> tuple[int, int]:
    """Returns how many saves were tried, and how many of them had an entry set aside."""
    rows, tried, reported = _rows(sound), 0, 0
    for (table, rowid), cells in rows.items():
        for column, value in ((at, value) for at, cell in enumerate(cells) for value in _damages(cell, junk, leaves)):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            path = Path(shutil.copy(sound, folder / "progress.sqlite3"))
            with closing(sqlite3.connect(path)) as database, database:
                name = database.execute(f"PRAGMA table_info({table})").fetchall()[column][1]
                change = database.execute(f"UPDATE OR IGNORE {table} SET {name} = ? WHERE rowid = ?", (value, rowid))
                if not change.rowcount:  # the table's own rules forbid it
                    continue
            try:
                tried, reported = tried + 1, reported + _open(path)
            except Exception as error:
                error.add_note(f"with {table}.{name} of row {rowid} as {value!r}")
                raise
    return tried, reported


def fill(path: Path) -> None:
    """A full save of the last release."""
    with closing(sqlite3.connect(path)) as database:
        dump = Path(__file__).parent.parent / "tests/data/save-format-1-of-version-1.1.0.sql"
        database.executescript(dump.read_text("utf-8"))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fill(sound := Path(scratch) / "progress.sqlite3")
        for _ in range(2):
            tried, reported = run(sound, sound.parent / "damaged")
            print(f"{tried:,} damaged saves of {len(_rows(sound))} rows, and no fault; {reported:,} lost an entry")
            _live_with(sound.parent)


if __name__ == "__main__":
    main()
