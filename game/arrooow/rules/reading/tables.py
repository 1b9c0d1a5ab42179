"""Cuts a table into parts: the board of each row with its name, and whatever other text there is."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, EMPTY, SIZE, is_board, is_draft
from game.arrooow.rules.reading.cells import signs_of, strays_in
from game.arrooow.rules.reading.lines import name_in
from game.arrooow.rules.reading.records import Part

_BOARD_HEADINGS = "board", "盤面", "보드"
_NAME_HEADINGS = (
    r"(?<![a-z])(name|title|label)|名前|タイトル|이름|제목",
    "name|名",
    "stage|level|puzzle|ステージ|스테이지",
)

Fields = list[str]


class _Layout(NamedTuple):
    delimiter: str
    columns: slice  # those of the board
    example: Fields  # the first row that holds one
    heading: Fields  # in small letters; it is empty if there is none
    declares_from: int | None  # the index of the row from which each must hold a board


def _rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, int, Fields]]:
    """Where each row starts and ends among the lines, and its fields. A field too long for `csv` ends the table."""
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for fields in reader:
            yield start, reader.line_num, [" ".join(field.split()) for field in fields]
            start = reader.line_num
    except csv.Error:
        return


def _cells(fields: Fields) -> Fields:
    """A blank field among 25 is an empty cell, unless the row has dots for those."""
    return [field or EMPTY for field in fields] if len(fields) == len(CELLS) and EMPTY not in fields else fields


def _board_columns(fields: Fields) -> Iterator[slice]:
    """Each run of 1, 5 or 25 fields that holds a board. One of 25 must be settled, or any blanks would be a board."""
    if len(fields) < len(CELLS) and len("".join(fields)) < len(CELLS):
        return
    signs = [signs_of(field) for field in fields[:60]]
    for count, holds in (1, is_draft), (SIZE, is_draft), (len(CELLS), is_board):
        for first in range(len(signs) - count + 1):
            cells = _cells(signs[first : first + count])
            if holds("".join(cells)) and len(set(map(len, cells))) == 1:
                yield slice(first, first + count)


def _is_mostly_cells(fields: Fields) -> bool:
    signs = signs_of(" ".join(fields))
    return len(strays_in(signs)) < len(signs) / 2


def _layout(lines: list[str], delimiter: str) -> _Layout | None:
    """A table is known by a row that holds one board. One with no row beside it must be the whole text."""
    rows = [(start, fields) for start, _, fields in _rows(lines, delimiter) if any(fields)]
    for at, (start, fields) in enumerate(rows):
        found = list(_board_columns(fields))
        if len(list(filter(None, fields))) < 2 or len(found) != 1:
            continue
        [columns] = found
        nearby = [other for _, other in rows[max(at - 1, 0) : at + 2] if len(other) > len(fields) // 2]
        if len(nearby) < 2 and (len(rows) > 1 or "" in fields[columns]):
            continue
        above = [(line, [field.lower() for field in other]) for line, other in reversed(rows[:at]) if len(other) > 1]
        for line, heading in above:
            if set(heading[columns]) & set(_BOARD_HEADINGS):
                return _Layout(delimiter, columns, fields, heading, declares_from=line + 1)
        is_spread = len(fields[columns]) > 1
        faulty = [line for line, other in above if _is_mostly_cells(other[columns])]
        heading = next((other for line, other in above if line not in faulty), [])
        return _Layout(delimiter, columns, fields, heading, min([start, *faulty]) if is_spread else None)
    return None


def _name_column(layout: _Layout) -> int | None:
    """The column whose heading is most like `Name`."""
    for words in _NAME_HEADINGS:
        for at, field in enumerate(layout.heading):
            if re.search(words, field) and not layout.columns.start <= at < layout.columns.stop:
                return at
    return None


def _likeliest_name(fields: Fields) -> str:
    """The first field that starts with a letter, or else the first that could be a name."""
    names = [name for name in map(name_in, fields) if name and not is_draft(signs_of(name))]
    return min(names, key=lambda name: not name[0].isalpha(), default="")


def _parts(lines: list[str], layout: _Layout) -> Iterator[Part]:
    columns = layout.columns
    name_column = _name_column(layout)
    spread = len(layout.example[columns])
    done = 0
    for start, end, fields in _rows(lines, layout.delimiter):
        is_blank = not any(field.strip("-:") for field in fields)  # or the ruled line under a heading
        if is_blank or len(fields) <= max(1, spread // 2) or lines[start].startswith("# "):
            continue
        before, cells, after = fields[: columns.start], fields[columns], fields[columns.stop :]
        if layout.declares_from is None:
            holds_a_board = len("".join(cells)) >= len(CELLS) and is_draft(signs_of(cells[0]))
        else:
            holds_a_board = start >= layout.declares_from and [field.lower() for field in fields] != layout.heading
        if not holds_a_board:
            continue
        name = _likeliest_name(before + after) if name_column is None else "".join(fields[name_column:][:1])
        if spread > 1 and len(fields) != len(layout.example):  # A field too few or too many has moved the others.
            cells, after = [" ".join(cells + after)], []
        yield Part(done + 1, "\n".join(lines[done:start]))
        yield Part(start + 1, ": ".join(before))
        yield Part(start + 1, " ".join(_cells(cells)), name, is_declared=True)
        yield Part(start + 1, ": ".join(after))
        done = end
    yield Part(done + 1, "\n".join(lines[done:]))


def table_parts(text: str) -> Iterator[Part] | None:
    """None if the start of a text shows no table."""
    sample = text[:20_000].split("\n")[:100]
    for delimiter in "\t;,|":
        if delimiter in text and (layout := _layout(sample, delimiter)):
            return _parts(text.split("\n"), layout)
    return None
