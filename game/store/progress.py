"""What the player has done and chosen. It is kept in memory, and each change is saved as it happens.

Every change touches only its own row, and a result only ever improves, so two windows lose nothing
of each other's.
"""

import json
import os
import secrets
from datetime import date, timedelta
from pathlib import Path

import platformdirs

from game.arrooow.rules.board import Board
from game.arrooow.rules.notation import NamedBoard, Pack
from game.store.contents import ARROOOW, CLEARED_DAY, RECORD, Contents, Result
from game.store.saved import Value, flattened
from game.store.savefile import SaveFile
from game.store.settings import BOARD_GAMES, HAND_GAMES, Setting, named, put_aside

_RESULT_WAIT = 0.008  # half a frame at most, for a result to reach the file before the window announces it
# If the file has a name that this window does not know of, another window has given it; so this one gets a number.
_NAME_APART = """REPLACE INTO my_boards
    SELECT new.board, new.name || CASE WHEN EXISTS (
        SELECT 1 FROM my_boards AS old WHERE old.name = new.name AND old.board <> new.board
    ) THEN ' (2)' ELSE '' END FROM (SELECT ? AS board, ? AS name) AS new"""


def default_path() -> Path:
    folder = os.environ.get("ARROOOW_HOME") or platformdirs.user_data_dir("arrooow", appauthor=False)
    return Path(folder) / "progress.sqlite3"


def documents_folder() -> Path:
    """Where files go that the player asks for, such as a worksheet."""
    return Path(os.environ.get("ARROOOW_HOME") or platformdirs.user_documents_dir())


def new_key() -> str:
    """For a pack."""
    return secrets.token_hex(8)


class Progress:
    def __init__(self, path: Path) -> None:
        self.file = SaveFile(path)
        self._take(self.file.contents)

    def _take(self, contents: Contents | None) -> None:
        self.is_waiting = contents is None  # for a save that is busy; until then, all is held in memory only
        self._contents = contents = contents or Contents()
        self.results, self.packs, self.my_boards = contents.results, contents.packs, contents.my_boards
        self.days, self.forms, self.records = contents.days, contents.forms, contents.records

    def take_up_save(self) -> bool:
        """If a busy save has come free, load it and add what was done meanwhile. Says whether that has happened."""
        if not (self.is_waiting and (contents := self.file.contents)):
            return False
        meanwhile = self._contents
        self._take(contents)
        for board, result in meanwhile.results.items():
            self.record(board, *result)
        for key, pack in meanwhile.packs.items():
            self.put_pack(key, pack)
        taken = {name for board, name in self.my_boards.items() if board not in meanwhile.my_boards}
        added = {board: f"{name} (2)" if name in taken else name for board, name in meanwhile.my_boards.items()}
        self.put_my_boards([NamedBoard(name, board) for board, name in (self.my_boards | added).items()])
        for puzzle, days in meanwhile.days.items():
            for day, is_on_time in days.items():
                self.record_day(puzzle, day, is_on_time)
        for hand, forms in meanwhile.forms.items():
            for form in forms:
                self.record_form(hand, form)
        for name, number in meanwhile.records.items():
            self.keep_highest(name, number)
        for chosen in BOARD_GAMES.chosen, HAND_GAMES.chosen:
            if (game := meanwhile.settings.get(chosen.name)) and game.attempt.moves.steps and self[chosen]:
                meanwhile.settings[put_aside(game.attempt.level).name] = game.attempt
        for name, value in meanwhile.settings.items():
            if name not in contents.settings and (setting := named(name)):
                self[setting] = value
        return True

    def _write(self, key: object, sql: str, *values: str | int) -> None:
        if not self.is_waiting:
            self.file.write(key, sql, *values)

    def __getitem__(self, setting: Setting[Value]) -> Value:
        value: Value = self._contents.settings.get(setting.name, setting.default)
        return value

    def __setitem__(self, setting: Setting[Value], value: Value) -> None:
        name = setting.name
        if self[setting] == value:
            return
        if value is None:
            del self._contents.settings[name]
            self._write(("setting", name), "DELETE FROM settings WHERE name = ?", name)
        else:
            self._contents.settings[name], text = value, json.dumps(value, default=flattened)
            self._write(("setting", name), "REPLACE INTO settings VALUES (?, ?)", name, text)

    def toggle(self, option: Setting[bool]) -> None:
        self[option] = not self[option]

    def stars(self, board: Board) -> int:
        return self.results[board].stars if board in self.results else 0

    def record(self, board: Board, stars: int, taps: int) -> None:
        old = self.results.get(board, Result(stars, taps))
        self.results[board] = best = Result(max(stars, old.stars), min(taps, old.taps))
        sql = """INSERT INTO results VALUES (?, ?, ?) ON CONFLICT (board)
                 DO UPDATE SET stars = max(stars, excluded.stars), taps = min(taps, excluded.taps)"""
        self._write(("result", board), sql, board, *best)
        self.file.flush(_RESULT_WAIT)

    def record_day(self, puzzle: str, day: date, is_on_time: bool) -> None:
        self.days[puzzle][day] = is_on_time = is_on_time or self.days[puzzle].get(day, False)
        if puzzle == ARROOOW and is_on_time:
            self._write(day, "INSERT OR IGNORE INTO days VALUES (?)", day.isoformat())
        else:
            self._write_highest(f"{CLEARED_DAY}{puzzle} {day}", is_on_time)

    def keep_highest(self, name: str, number: int) -> None:
        """Keep a number, such as a best score, if it is higher than any so far under that name."""
        if number > self.records.get(name, 0):
            self.records[name] = number
            self._write_highest(RECORD + name, number)

    def _write_highest(self, name: str, number: int) -> None:
        sql = """INSERT INTO settings VALUES (?, ?) ON CONFLICT (name)
                 DO UPDATE SET value = max(CAST(value AS INTEGER), CAST(excluded.value AS INTEGER))"""
        self._write(("setting", name), sql, name, int(number))

    def streak(self, puzzle: str, today: date) -> int:
        """The run of days that count. Today, until it is over, does not break the run."""
        days = self.days[puzzle]
        last = today if days.get(today) else today - timedelta(1)
        return next(run for run in range(len(days) + 1) if not days.get(last - timedelta(run)))

    def record_form(self, hand: str, form: str) -> None:
        self.forms.setdefault(hand, set()).add(form)
        self._write(("form", hand, form), "INSERT OR IGNORE INTO ways VALUES (?, ?)", hand, form)

    def put_pack(self, key: str, pack: Pack | None) -> None:
        """Add, change or remove a pack. A changed one keeps its place among the others."""
        if pack:
            self.packs[key] = pack
            sql = """INSERT INTO packs VALUES (?, ?, ?) ON CONFLICT (id)
                     DO UPDATE SET name = excluded.name, boards = excluded.boards"""
            self._write(("pack", key), sql, key, pack.name, json.dumps(pack.boards))
        else:
            del self.packs[key]
            self._write(("pack", key), "DELETE FROM packs WHERE id = ?", key)

    def move_pack_to_end(self, key: str) -> None:
        self.packs[key] = self.packs.pop(key)
        self._write(("place", key), "UPDATE packs SET rowid = (SELECT max(rowid) + 1 FROM packs) WHERE id = ?", key)

    def put_my_boards(self, boards: list[NamedBoard]) -> None:
        """A row that is replaced goes to the end, so all are written from the first that differs."""
        old, new = list(self.my_boards.items()), {board: name for name, board in boards}
        for board in self.my_boards.keys() - new:
            self._write(("board", board), "DELETE FROM my_boards WHERE board = ?", board)
        names = set(self.my_boards.values())
        same = next((at for at, entry in enumerate(new.items()) if old[at : at + 1] != [entry]), len(new))
        for board, name in list(new.items())[same:]:
            is_new_name = board not in self.my_boards and name not in names
            self._write(
                ("board", board), _NAME_APART if is_new_name else "REPLACE INTO my_boards VALUES (?, ?)", board, name
            )
        self.my_boards.clear()
        self.my_boards.update(new)
