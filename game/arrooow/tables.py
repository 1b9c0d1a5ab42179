"""Texts that say outright which name goes with which board: JSON objects, and tables."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.arrooow.board import CELLS, SIZE
from game.arrooow.scanner import strays

Test = Callable[[str], bool]

_JSON_OR_WORDS = re.compile(r"(?P<json>[\[{])|\S.*")
_NAME_HEADINGS = (  # the likeliest first
    r"(?<![a-z])(name|title|label)|名前|タイトル|이름|제목",
    r"name|名",
    r"stage|level|puzzle|ステージ|스테이지",
)


class Entry(NamedTuple):
    line: int
    name: str
    cells: str  # as they were written


def _taken_from(value: object) -> Iterator[Entry]:
    """Each object with a `board`, at any depth. The board and its name are taken out of it."""
    if isinstance(value, dict):
        keys = {key.lower(): key for key, field in value.items() if isinstance(field, str)}
        if "board" in keys:
            yield Entry(1, value.pop(keys.get("name") or keys.get("title"), ""), value.pop(keys["board"]))
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        yield from _taken_from(part)


def json_entries(text: str, is_board: Test, is_prose: Test) -> list[Entry]:
    """Those of a text in which every board is the `board` of a JSON object. Otherwise none."""
    entries, rest, at, decoder = list[Entry](), [], 0, json.JSONDecoder(strict=False)
    try:
        while found := _JSON_OR_WORDS.search(text, at):
            if found["json"]:
                value, at = decoder.raw_decode(text, found.start())
                entries += _taken_from(value)
                rest.append(json.dumps(value, ensure_ascii=False).replace("}, ", "\n"))
            else:
                rest.append(found[0])
                at = found.end()
    except (ValueError, RecursionError):
        return []
    return entries if entries and all(is_board(entry.cells) for entry in entries) and is_prose("\n".join(rest)) else []


def _gathered(fields: list[str]) -> list[str]:
    """A board that is spread over five fields, or over 25, is put into the first of them."""
    gathered = []
    for length, group in groupby(fields, lambda field: 0 if strays(field) else len(field)):
        run = list(group)
        is_spread = length in (1, SIZE) and length * len(run) == len(CELLS)
        gathered += ["".join(run), *[""] * (len(run) - 1)] if is_spread else run
    return gathered


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    return ((reader.line_num, _gathered([field.strip() for field in record])) for record in reader)


def _name_columns(heading: list[str]) -> list[int]:
    return [at for words in _NAME_HEADINGS for at, field in enumerate(heading) if re.search(words, field.lower())]


def _name(others: dict[int, str], headed: list[int]) -> str:
    """The field under a heading such as Name; or else the first that starts with a letter, has one, or has anything."""
    fields = sorted(others.values(), key=lambda field: (not field[:1].isalpha(), not any(map(str.isalpha, field))))
    return next((others[at] for at in headed if at in others), next(filter(None, fields), ""))


def _is_record(field: str) -> bool:
    """Whether a field has words beside its board, as when the commas are the table's true delimiter."""
    return "," in field and sum(map(str.isalpha, field)) > len(CELLS)


def _table(text: str, delimiter: str, is_board: Test, is_prose: Test) -> list[Entry]:
    entries, others = list[Entry](), list[tuple[int, list[str]]]()
    column, is_table, has_heading, headed, loose = 0, False, False, list[int](), 0
    for line, fields in _records(text, delimiter):
        boards = [at for at, field in enumerate(fields) if is_board(field) and not _is_record(field)]
        if len(boards) == 1:
            column, rest = boards[0], {at: field for at, field in enumerate(fields) if at != boards[0]}
            entries.append(Entry(line, _name(rest, headed), fields[column]))
            is_table |= any(rest.values()) or bool(rest and has_heading)
            loose += not rest
            others.append((line, [f"# {delimiter.join(rest.values())}"]))
            continue
        others.append((line, fields))
        if any(fields) and len(fields) == 1:
            loose = loose + 1 if entries else 1  # a title of several lines counts once
        elif not entries and sum(any(map(str.isalnum, field)) for field in fields) > 1:
            has_heading, headed = True, _name_columns(fields)
    if not is_table or (loose >= len(entries) and not has_heading):  # then the lines between are the names
        return []
    # A near miss in the column of boards is given alone, to be refused. Beside a name it might pass for a board.
    for line, fields in others:
        cells = fields[column] if len(fields) > max(column, 1) else ""
        is_stub = len(cells) > SIZE and not strays(cells)  # too short to be more than a word anywhere else
        if cells and (is_stub or not is_prose(cells)) and not is_board(cells):
            return [Entry(line, "", cells)]
    return entries if is_prose("\n".join(delimiter.join(fields) for _, fields in others)) else []


def table_entries(text: str, is_board: Test, is_prose: Test) -> list[Entry]:
    """Those of a text in which each record has one field that is a board, or nothing like one. Otherwise none."""
    for delimiter in "\t;,|":
        with suppress(csv.Error):
            if delimiter in text and (entries := _table(text, delimiter, is_board, is_prose)):
                return entries
    return []
