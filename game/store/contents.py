"""All that a save holds. Each row is checked as it is read, and one that makes no sense costs only itself."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from game.arrooow.rules.board import CELLS, Board
from game.arrooow.rules.notation import NamedBoard, Pack, is_board, tidy_name
from game.base.words import phrase
from game.store.saved import UNSOUND, checked
from game.store.settings import named

ARROOOW, TEN = "arrooow", "ten"  # the puzzles, as the save names them
CLEARED_DAY = "cleared "  # a row of `settings` for a day, such as `cleared ten 2030-01-07`; 1 if it was on time
RECORD = "record "  # a row of `settings` for a number that only ever rises, such as a hand's stars


class Result(NamedTuple):
    stars: int
    taps: int


def _board(text: Any) -> Board:
    if not is_board(board := checked(str, text)):
        raise ValueError("not a board")
    return board


@dataclass
class Contents:
    results: dict[Board, Result] = field(default_factory=dict)
    packs: dict[str, Pack] = field(default_factory=dict)  # by key
    my_boards: dict[Board, str] = field(default_factory=dict)  # each board's name
    # For each puzzle, the days that have been cleared, and whether each counts for a streak.
    days: dict[str, dict[date, bool]] = field(default_factory=lambda: {ARROOOW: {}, TEN: {}})
    forms: dict[str, set[str]] = field(default_factory=dict)  # the answers found, by hand
    records: dict[str, int] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    left_out: list[tuple[str, int, str]] = field(default_factory=list)  # each a table, a row, and what it was

    def take_result(self, board: Any, stars: Any, taps: Any) -> None:
        self.results[_board(board)] = Result(checked(int, stars, range(4)), checked(int, taps, CELLS))

    def take_pack(self, key: Any, name: Any, text: Any) -> None:
        boards = [NamedBoard(tidy_name(title), _board(board)) for title, board in checked(list, json.loads(text))]
        self.packs[checked(str, key)] = Pack(tidy_name(name), boards)

    def take_my_board(self, board: Any, name: Any) -> None:
        self.my_boards[_board(board)] = tidy_name(name)

    def take_day(self, day: Any) -> None:
        self.days[ARROOOW][date.fromisoformat(day)] = True

    def take_form(self, hand: Any, form: Any) -> None:
        checked(str, form)
        self.forms.setdefault(checked(str, hand), set()).add(form)

    def take_setting(self, name: Any, text: Any) -> None:
        if name.startswith(CLEARED_DAY):
            _, puzzle, day = name.split()
            self.days[puzzle].setdefault(date.fromisoformat(day), bool(checked(int, json.loads(text), range(2))))
        elif name.startswith(RECORD):
            self.records[name.removeprefix(RECORD)] = checked(int, json.loads(text), range(10**9))
        elif setting := named(name):
            self.settings[name] = setting.read(json.loads(text))


def read_contents(database: sqlite3.Connection) -> Contents:
    """Text must come as bytes."""
    contents = Contents()
    present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    tables: list[tuple[str, str, Any, str]] = [
        ("results", "board, stars, taps", contents.take_result, phrase("a board's stars")),
        ("packs", "id, name, boards", contents.take_pack, phrase("a pack")),
        ("my_boards", "board, name", contents.take_my_board, phrase("one of your boards")),
        ("days", "day", contents.take_day, phrase("a day of your streak")),
        ("ways", "hand, form", contents.take_form, phrase("a way that you found")),
        ("settings", "name, value", contents.take_setting, phrase("a setting or a game in progress")),
    ]
    for table, columns, take, kind in tables:
        if table.encode() in present:
            for rowid, *cells in database.execute(f"SELECT rowid, {columns} FROM {table} ORDER BY rowid"):
                try:
                    take(*(cell.decode() if isinstance(cell, bytes) else cell for cell in cells))
                except UNSOUND:
                    contents.left_out.append((table, rowid, kind))
    return contents
