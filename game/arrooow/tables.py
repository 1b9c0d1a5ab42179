"""Texts that say outright which name goes with which board: JSON objects, and tables."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

Test = Callable[[str], bool]

_NOT_SPACE = re.compile(r"\S")
_NAME_HEADING = re.compile(r"name|title|label|名|이름|제목", re.IGNORECASE)


class Entry(NamedTuple):
    line: int
    name: str
    cells: str  # as they were written


def json_entries(text: str, is_board: Test, is_prose: Test) -> list[Entry]:
    """Those of a text that is only objects, alone or in lists, each with a `board` and no other. Otherwise none."""
    items, at, decoder = [], 0, json.JSONDecoder(strict=False)
    try:
        while found := _NOT_SPACE.search(text, at):
            value, at = decoder.raw_decode(text, found.start())
            items += value if isinstance(value, list) else [value]
        if not all(isinstance(item, dict) and isinstance(item.get("board"), str) for item in items):
            return []
        entries = [
            Entry(1, name if isinstance(name := item.pop("name", ""), str) else "", item.pop("board")) for item in items
        ]
        rest = json.dumps(items, ensure_ascii=False).replace("}, ", "\n")
    except (ValueError, RecursionError):
        return []
    return entries if all(is_board(entry.cells) for entry in entries) and is_prose(rest) else []


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    return ((reader.line_num, [field.strip() for field in record]) for record in reader)


def _name(others: dict[int, str], heading: list[str]) -> str:
    """The field under a heading such as Name; or else the first that has a letter; or else the first."""
    headed = (field for at, field in others.items() if at < len(heading) and _NAME_HEADING.search(heading[at]))
    worded = (field for field in others.values() if any(map(str.isalpha, field)))
    return next(headed, next(worded, next(filter(None, others.values()), "")))


def _table(text: str, delimiter: str, is_board: Test, is_prose: Test) -> list[Entry]:
    entries, others, heading = list[Entry](), list[tuple[int, list[str]]](), list[str]()
    column, is_table, loose = 0, False, 0
    for line, fields in _records(text, delimiter):
        boards = [at for at, field in enumerate(fields) if is_board(field)]
        if len(boards) == 1:
            column, rest = boards[0], {at: field for at, field in enumerate(fields) if at != boards[0]}
            entries.append(Entry(line, _name(rest, heading), fields[column]))
            is_table |= any(rest.values()) or bool(rest and heading)
            loose += not rest
            others.append((line, [f"# {delimiter.join(rest.values())}"]))
        else:
            others.append((line, fields))
            loose += any(fields) and len(fields) == 1
            heading = fields if not entries and sum(map(bool, fields)) > 1 else heading
    if not is_table or (loose >= len(entries) and not heading):  # then the lines between are the names
        return []
    # A near miss in the column of boards is given alone, to be refused. Beside a name it might pass for a board.
    for line, fields in others:
        if len(fields) > max(column, 1) and not (is_prose(fields[column]) or is_board(fields[column])):
            return [Entry(line, "", fields[column])]
    return entries if is_prose("\n".join(delimiter.join(fields) for _, fields in others)) else []


def table_entries(text: str, is_board: Test, is_prose: Test) -> list[Entry]:
    """Those of a text in which each record has one field that is a board, or nothing like one. Otherwise none."""
    for delimiter in "\t;,":
        with suppress(csv.Error):
            if delimiter in text and (entries := _table(text, delimiter, is_board, is_prose)):
                return entries
    return []
