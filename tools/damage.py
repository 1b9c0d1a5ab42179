"""Damages every cell of a full save in turn, in several ways, and checks that each costs its own row at most.

python -m tools.damage
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.store.progress import Progress
from tools import monkey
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
)
_TOUR = ["f2", "l", "end", "enter", "enter", "f3", "f4", "d", "f5", "tab", "f2", "f3", "f7", "d", "tab"]


def _rows(path: Path) -> dict[tuple[str, int], tuple[object, ...]]:
    with closing(sqlite3.connect(path)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {
            (table, row[0]): row[1:] for table in tables for row in database.execute(f"SELECT rowid, * FROM {table}")
        }


def run(sound: Path, folder: Path, junk: Sequence[object] = JUNK) -> tuple[int, int]:
    """Returns how many saves were tried, and how many of them had a row left out."""
    rows, tried, reported = _rows(sound), 0, 0
    for (table, rowid), cells in rows.items():
        for column, value in ((column, value) for column in range(len(cells)) for value in junk):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            path = Path(shutil.copy(sound, folder / "progress.sqlite3"))
            with closing(sqlite3.connect(path)) as database, database:
                name = database.execute(f"PRAGMA table_info({table})").fetchall()[column][1]
                database.execute(f"UPDATE {table} SET {name} = ? WHERE rowid = ?", (value, rowid))
            Progress(path).file.close()
            lost = rows.keys() - _rows(path).keys()
            assert lost <= {(table, rowid)} and len(lost) == len([*folder.glob("*-copy-*")]), (table, name, value)
            assert not [*folder.glob("*-ruined-*")]
            tried, reported = tried + 1, reported + len(lost)
            if not lost:  # the game took the value, so it must be able to live with it
                player = Player(folder)
                for key in _TOUR:
                    player.press(key)
                    assert player.read() and "That failed" not in player.app.feedback.toast.text, (table, name, value)
                player.quit()
    return tried, reported


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sound = Path(scratch) / "progress.sqlite3"
        with closing(sqlite3.connect(sound)) as database:
            database.executescript((Path(__file__).parent.parent / "tests/data/save-format-1.sql").read_text("utf-8"))
        monkey.run(sound.parent, events=1500, seed=1)  # for the settings that version 1.0 did not have
        tried, reported = run(sound, sound.parent / "damaged")
        print(f"{tried:,} damaged saves of {len(_rows(sound))} rows, and no fault; {reported:,} had a row left out")


if __name__ == "__main__":
    main()
