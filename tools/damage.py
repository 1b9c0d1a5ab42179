"""Damages every cell of a full save in turn, in several ways, and checks that each costs its own row at most.

python -m tools.damage
"""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from game.arrooow.rules.stages import stages
from game.base.words import tr
from game.store import settings
from game.store.progress import Progress
from game.store.saved import Origin, SavedBoard, SavedChoice, SavedHand
from game.ten.rules.hand import PLAIN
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
_TOUR = ["f2", "l", "end", "enter", "enter", "f3", "f4", "d", "f5", "tab", "f5", "f3", "f4", "d", "f8", "tab"]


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


def _live_with(folder: Path) -> None:
    """The game took the value, so it must get through every screen with it."""
    player = Player(folder)
    placement(player.progress[settings.WINDOW], [(1920, 1080)])
    for key in _TOUR:
        player.press(key)
        assert player.read() and tr("Something went wrong: {cause}", cause="") not in player.app.context.toast.text
    player.quit()


def _open(path: Path, rows: Collection[Row], damaged: Row) -> bool:
    """Says whether the damaged row was left out."""
    Progress(path).file.close()
    lost = set(rows) - _rows(path).keys()
    assert lost <= {damaged} and len(lost) == len([*path.parent.glob("*-copy-*")])
    assert not [*path.parent.glob("*-ruined-*")]
    if not lost:
        _live_with(path.parent)
    return bool(lost)


def run(sound: Path, folder: Path, junk: Sequence[object] = JUNK, leaves: Sequence[object] = LEAVES) -> tuple[int, int]:
    """Returns how many saves were tried, and how many of them had a row left out."""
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
                tried, reported = tried + 1, reported + _open(path, rows, (table, rowid))
            except Exception as error:
                error.add_note(f"with {table}.{name} of row {rowid} as {value!r}")
                raise
    return tried, reported


def fill(path: Path) -> None:
    """A save of the last release, and a row for every setting that it lacks."""
    with closing(sqlite3.connect(path)) as database:
        dump = Path(__file__).parent.parent / "tests/data/save-format-1-with-more-settings.sql"
        database.executescript(dump.read_text("utf-8"))
    progress, hand = Progress(path), SavedHand((1, 1, 5, 8), PLAIN)
    progress[settings.HAND_GAMES.chosen] = SavedChoice(hand, Origin())
    progress[settings.put_aside(hand.level)] = hand
    progress[settings.BOARD_GAMES.by_mode.of("trial")] = SavedBoard(stages()[0].level)
    progress[settings.DECLARED["run without help"].of("ten")] = 2
    progress[settings.DETAILS] = True
    for name, value in ("rules", PLAIN._replace(signs="+-")), ("hands", 5), ("difficulty", "hard"):
        progress[settings.DECLARED[f"worksheet {name}"]] = value
    progress.keep_highest("a score", 3)
    progress.file.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fill(sound := Path(scratch) / "progress.sqlite3")
        tried, reported = run(sound, sound.parent / "damaged")
        print(f"{tried:,} damaged saves of {len(_rows(sound))} rows, and no fault; {reported:,} had a row left out")


if __name__ == "__main__":
    main()
