"""What the player has done and chosen. It is kept in memory, and each change is saved as it happens.

Every change touches only its own row, and a result only ever improves, so two windows lose nothing
of each other's.
"""

import hashlib
import json
import os
import sqlite3
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from game.arrooow.board import Board
from game.arrooow.notation import NamedBoard, is_draft
from game.arrooow.sources import Pack
from game.store.saved import UNSOUND, Value, flattened
from game.store.savefile import SaveFile
from game.store.settings import Setting, named

_RESULT_WAIT = 0.008  # half a frame at most, for a result to reach the file before the window announces it


class Result(NamedTuple):
    stars: int
    taps: int


def _board(text: str) -> Board:
    if not is_draft(str(text)):
        raise ValueError("not a board")
    return text


def default_path() -> Path:
    folder = os.environ.get("ARROOOW_HOME") or platformdirs.user_data_dir("arrooow", appauthor=False)
    return Path(folder) / "progress.sqlite3"


def documents_folder() -> Path:
    """Where files go that the player asks for, such as a worksheet."""
    return Path(os.environ.get("ARROOOW_HOME") or platformdirs.user_documents_dir())


class Progress:
    def __init__(self, path: Path) -> None:
        self.results: dict[str, Result] = {}  # by board
        self.packs: dict[str, Pack] = {}  # by a digest of their boards
        self.my_boards: dict[str, str] = {}  # each board's name
        self.days: set[date] = set()  # whose daily board was cleared
        self.forms: dict[str, set[str]] = {}  # the answers found, by hand
        self._settings: dict[str, Any] = {}
        self.file = SaveFile(path, self._load)

    def _load(self, database: sqlite3.Connection) -> None:
        """All or nothing: a row that makes no sense raises before anything is taken."""
        rows = database.execute
        results = {board: Result(int(a), int(b)) for board, a, b in rows("SELECT * FROM results")}
        packs = {
            key: Pack(str(name), [NamedBoard(str(title), _board(board)) for title, board in json.loads(boards)])
            for key, name, boards in rows("SELECT * FROM packs ORDER BY rowid")
        }
        mine = {_board(board): str(name) for board, name in rows("SELECT * FROM my_boards ORDER BY rowid")}
        days = {date.fromisoformat(day) for (day,) in rows("SELECT * FROM days")}
        forms = rows("SELECT * FROM ways").fetchall()
        settings = {name: json.loads(value) for name, value in rows("SELECT * FROM settings")}
        self.results, self.packs, self.my_boards, self.days = results, packs, mine, days
        for hand, form in forms:
            self.forms.setdefault(hand, set()).add(form)
        for name, data in settings.items():
            with suppress(*UNSOUND):  # a setting that makes no sense keeps its default
                self._settings[name] = named(str(name)).read(data)

    def __getitem__(self, setting: Setting[Value]) -> Value:
        value: Value = self._settings.get(setting.name, setting.default)
        return value

    def __setitem__(self, setting: Setting[Value], value: Value) -> None:
        name = setting.name
        if self[setting] == value:
            return
        if value is None:
            del self._settings[name]
            self.file.write(("setting", name), "DELETE FROM settings WHERE name = ?", name)
        else:
            self._settings[name], text = value, json.dumps(value, default=flattened)
            self.file.write(("setting", name), "REPLACE INTO settings VALUES (?, ?)", name, text)

    def toggle(self, option: Setting[bool]) -> None:
        self[option] = not self[option]

    def stars(self, board: str) -> int:
        return self.results[board].stars if board in self.results else 0

    def record(self, board: str, stars: int, taps: int) -> None:
        old = self.results.get(board, Result(stars, taps))
        self.results[board] = best = Result(max(stars, old.stars), min(taps, old.taps))
        sql = """INSERT INTO results VALUES (?, ?, ?) ON CONFLICT (board)
                 DO UPDATE SET stars = max(stars, excluded.stars), taps = min(taps, excluded.taps)"""
        self.file.write(("result", board), sql, board, *best)
        self.file.flush(_RESULT_WAIT)

    def record_day(self, day: date) -> None:
        self.days.add(day)
        self.file.write(day, "INSERT OR IGNORE INTO days VALUES (?)", day.isoformat())

    def streak(self, today: date) -> int:
        """The run of daily boards cleared. Today's, until it is over, does not break the run."""
        last = today if today in self.days else today - timedelta(1)
        return next(run for run in range(len(self.days) + 1) if last - timedelta(run) not in self.days)

    def record_form(self, hand: str, form: str) -> None:
        self.forms.setdefault(hand, set()).add(form)
        self.file.write(("form", hand, form), "INSERT OR IGNORE INTO ways VALUES (?, ?)", hand, form)

    def add_pack(self, name: str, boards: list[NamedBoard]) -> str:
        """Keep a pack, and return its key. The same boards opened twice are one pack."""
        key = hashlib.sha256("".join(board for _, board in boards).encode()).hexdigest()[:16]
        self.packs[key] = Pack(name, boards)
        self.file.write(("pack", key), "REPLACE INTO packs VALUES (?, ?, ?)", key, name, json.dumps(boards))
        return key

    def remove_pack(self, key: str) -> None:
        del self.packs[key]
        self.file.write(("pack", key), "DELETE FROM packs WHERE id = ?", key)

    def keep_board(self, board: str, name: str) -> None:
        self.my_boards[board] = name
        self.file.write(("board", board), "REPLACE INTO my_boards VALUES (?, ?)", board, name)

    def remove_board(self, board: str) -> None:
        del self.my_boards[board]
        self.file.write(("board", board), "DELETE FROM my_boards WHERE board = ?", board)
