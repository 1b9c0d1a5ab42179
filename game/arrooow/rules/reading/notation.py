"""The one reader of boards as text, however they were typed, pasted or saved.

`scanner` finds each board. Here it takes its name: from its JSON object, its row of a table, or the text before it.
"""

import csv
import json
import re
import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, MOST_BOARDS, SIZE, Board, place, stacks
from game.arrooow.rules.reading.scanner import FEWEST_CELLS, cell_count, narrowed, refusal, scan
from game.base.common import InputError, as_shown
from game.base.words import tr

MOST_BYTES = 1 << 20
MOST_EXPORTED = 4 << 20  # for a pack as `written` gives it, which with the longest names is nearly this
LONGEST_NAME = 80
_LONGEST_LINE = 10_000  # no name is looked for beyond this

_LABEL = re.compile(r"^[ \t]*+# (?P<kind>Pack|Name): (?P<name>.*)", re.MULTILINE)
_MARKUP = re.compile(r"```(?:text|txt|plain)\b|\[/?(?:code|pre|quote|b)\]|</?(?:code|pre|[bt]r|p|b|td|li) ?/?>", re.I)
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WORD = re.compile(r"[^\W_]|[\U0001f000-\U0001faff\ufe0f]")  # an emoji is a name too
_CODE = re.compile(r"[={}]|[(\[;]$|^<\w+>$")
_AROUND_NAME = re.compile(
    r"(?:#+ |#+(?=[^\W\d])|//+|/\*+|[-*>|] )(.*)"  # the mark of a comment or a list
    r"|(.*)(?:\*/|[:,|：，、]| [-–—#/]+| ->)|(\d+)[.．]"  # what parts a name from its board
    r"""|"([^"]*)"|'([^']*)'|“([^“]*)”|`([^`]*)`|\[([^\[]*)\]|\*++([^*]*)\*+|--++(.*?)--+"""  # a pair around all of it
)
_HEADINGS = "board", "boards", "puzzle", "puzzles", "盤面", "보드"  # of a table with one column
_NAME_HEADINGS = (  # the likeliest first
    r"(?<![a-z])(name|title|label)|名前|タイトル|이름|제목",
    r"name|名",
    r"stage|level|puzzle|ステージ|스테이지",
)
_QUOTED = r'"(?:[^"]|""){0,1000}+"'
_QUOTED_ROW = re.compile(rf'^(?:[^"\n]*+(?:(?<=[,;\t]){_QUOTED}(?![^,;\t\n])|^{_QUOTED}(?=[,;\t])))++.*', re.MULTILINE)
_JSON_OBJECT = re.compile(r'\{\s*+"')


class NamedBoard(NamedTuple):
    name: str  # empty if the text gave none
    board: Board


class Pack(NamedTuple):
    name: str
    boards: list[NamedBoard]
    is_exported: bool = False  # whether its text said that it is a pack, and what it is called
    guesses: Mapping[str, str] = {}  # each of its files that is not Unicode, with the encoding that it was read as


class _Part(NamedTuple):
    line: int
    text: str
    name: str | None = None  # that JSON or a label gives to its first board


class NoBoardError(InputError):
    """A text holds nothing that even resembles a board."""


def unsettled(board: Board) -> tuple[int, str] | None:
    """The row where a board is not as the fall would leave it, and the cause; None if it is settled."""
    if board == CLEARED:
        return 1, tr("the board has no arrows")
    for cell in CELLS[:-SIZE] if EMPTY in board else ():
        if board[cell] in ARROWS and board[cell + SIZE] == EMPTY:
            row, column = place(cell)
            return row, tr("nothing under the arrow at row {row}, column {column}", row=row, column=column)
    columns = stacks(board)
    if "" in columns and any(columns[columns.index("") :]):
        return SIZE, tr("column {column} is empty, but there are arrows to its right", column=columns.index("") + 1)
    return None


def is_draft(text: str) -> bool:
    """Whether a text is 25 cells as the product writes them, settled or not."""
    return len(text) == len(CELLS) and not text.strip(ARROWS + EMPTY)


def is_board(text: str) -> bool:
    """Whether a text is a settled board, just as the product writes one."""
    return is_draft(text) and not unsettled(text)


def tidy_name(text: str) -> str:
    """One line, of a length that can be shown."""
    words = unicodedata.normalize("NFC", _CONTROL.sub(" ", as_shown(text[:1000]))).split()
    return " ".join(words)[:LONGEST_NAME].strip(" \u200c\u200d")


def _name(text: str) -> str:
    """Text that stands before a board as a name, or nothing if it is program code."""
    if _CODE.search(name := text.strip()[: 2 * LONGEST_NAME]):
        return ""
    while around := _AROUND_NAME.fullmatch(name):
        name = "".join(filter(None, around.groups())).strip()
    return tidy_name(name) if _WORD.search(name) and name.lower() not in _HEADINGS else ""


def _before(line: str, column: int) -> str:
    """The start of a line as it is written, given a column of the narrowed line."""
    return line[: bisect(range(len(line) + 1), column, key=lambda end: len(narrowed(line[:end]))) - 1]


def _fields(line: str, delimiter: str) -> list[str]:
    [fields] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [field.strip() for field in fields] or [""]


def _table_row(line: str, before: str) -> tuple[str, dict[int, str]]:
    """The delimiter and the other fields, by column, if a board fills one field of its line, or five, or 25."""
    for delimiter in filter(line.__contains__, "\t;,|"):
        fields, first = _fields(line, delimiter), len(_fields(before, delimiter)) - 1
        if (cells := cell_count(fields[first])) in (1, SIZE, len(CELLS)):
            return delimiter, {at: field for at, field in enumerate(fields) if not 0 <= at - first < len(CELLS) / cells}
    return "", {}


def _name_columns(heading: list[str]) -> list[int]:
    return [at for words in _NAME_HEADINGS for at, field in enumerate(heading) if re.search(words, field.lower())]


def _name_in_row(fields: dict[int, str], columns: list[int]) -> str:
    """The field under a heading such as Name; or else the first that starts with a letter, has one, or has anything."""
    ranked = sorted(fields.values(), key=lambda field: (not field[:1].isalpha(), not any(map(str.isalpha, field))))
    return tidy_name(next((fields[at] for at in columns if at in fields), next(filter(None, ranked), "")))


def _read(text: str, line: int) -> Iterator[NamedBoard]:
    """Plain text and tables, from this line on."""
    text = _MARKUP.sub(" ", text).replace("&gt;", ">").replace("&lt;", "<")
    # A row with line breaks in a quoted field becomes one line, and the lines after it keep their numbers.
    text = _QUOTED_ROW.sub(lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"), text)
    found = list(islice(scan(text, line), MOST_BOARDS + 1))
    check_count(len(found))
    lines, boards_in, columns, done = text.split("\n"), Counter(numbers[0] for _, numbers, _ in found), None, 0
    for board, numbers, column in found:
        if fault := unsettled(board):
            raise refusal(numbers[fault[0] - 1], fault[1])
        first, last = numbers[0] - line, numbers[-1] - line
        title = next(filter(_WORD.search, reversed(lines[done:first])), "")[:_LONGEST_LINE]
        own = lines[first][:_LONGEST_LINE]
        before = _before(own, column) if column and first >= done else ""
        is_alone = first == last and boards_in[numbers[0]] == 1
        delimiter, fields = _table_row(own, before) if is_alone else ("", {})
        if fields and columns is None and delimiter in title:
            columns = _name_columns(_fields(title, delimiter))
        below = next(filter(_WORD.search, lines[first + 1 : first + 2 * SIZE]), "") if fields else ""
        # One such line under a title is a board with a note beside it, and no table.
        if (fields and columns) or (any(fields.values()) and (not title or delimiter in title + below)):
            yield NamedBoard(_name_in_row(fields, columns := columns or []), board)
        else:
            yield NamedBoard(_name(before.rstrip("\"'“`*([「")) or _name(title), board)
        done = last + 1


def _taken_from(value: object, line: int) -> Iterator[_Part]:
    """Each object with a `board`, at any depth. The board and its name are taken out of it."""
    if isinstance(value, dict):
        keys = {key.lower(): key for key, field in value.items() if isinstance(field, str)}
        if "board" in keys:
            name = value.pop(keys.get("name") or keys.get("title"), "")
            yield _Part(line, as_shown(value.pop(keys["board"])), name)
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        if inner and isinstance(inner, dict | list):
            yield from _taken_from(inner, line)


def _json_parts(text: str) -> Iterator[_Part]:
    """The `board` of each JSON object, and the text around them. From a faulty object on, all is plain text."""
    decoder, line, done, end = json.JSONDecoder(strict=False), 1, 0, 0
    with suppress(ValueError, RecursionError):
        while opening := _JSON_OBJECT.search(text, end):
            value, end = decoder.raw_decode(text, start := opening.start())
            if '"board"' in text[start:end].lower():
                boards = list(_taken_from(value, first := line + text.count("\n", done, start)))
                rest = json.dumps(value, ensure_ascii=False)
                yield from (_Part(line, text[done:start]), *boards, _Part(first, rest))
                line, done = first + text.count("\n", start, end), end
    yield _Part(line, text[done:])


def _labelled_parts(text: str) -> Iterator[_Part]:
    """The text between the labels of an exported pack. A label is a name as it stands, even if it is like a board."""
    line, done, name = 1, 0, None
    for label in _LABEL.finditer(text):
        yield _Part(line, text[done : label.start()], name)
        line += text.count("\n", done, label.end())
        done, name = label.end(), label["name"] if label["kind"] == "Name" else None
    yield _Part(line, text[done:], name)


def check_size(size: int, text: str) -> None:
    most = MOST_EXPORTED if text.lstrip("\ufeff").startswith("# Pack: ") else MOST_BYTES
    if size > most:
        raise InputError(tr("more than {most} MiB of text", most=most >> 20))


def check_count(boards: int) -> None:
    if boards > MOST_BOARDS:
        raise InputError(tr("more than {most} boards", most=f"{MOST_BOARDS:,}"))


def read_pack(text: str, name: str = "") -> Pack:
    """The name is for a text that does not give its own. A near miss raises InputError with its line and cause."""
    check_size(len(text), text)
    check_size(len(text.encode(errors="replace")), text)
    text = "\n".join(as_shown(text).splitlines())
    own = next((tidy_name(label["name"]) for label in _LABEL.finditer(text) if label["kind"] == "Pack"), None)
    all_parts = _json_parts(text) if own is None else _labelled_parts(text)
    parts = [part for part in all_parts if len(part.text) >= FEWEST_CELLS]
    check_count(sum(part.name is not None for part in parts))
    boards: list[NamedBoard] = []
    for part in parts:
        for at, (title, board) in enumerate(_read(part.text, part.line)):
            boards.append(NamedBoard(title if at or part.name is None else tidy_name(part.name), board))
        check_count(len(boards))
    if not boards:
        raise NoBoardError(tr("no board found (25 of the letters u, r, d and l)"))
    return Pack(own or name, boards, is_exported=bool(own))


def read_boards(text: str) -> list[NamedBoard]:
    """Every board in a text."""
    return read_pack(text).boards


def written(pack: Pack) -> str:
    """A text that `read_pack` reads as the same pack, whatever its names are like."""
    boards = (f"# Name: {name}\n{board}\n" if name else f"{board}\n" for name, board in pack.boards)
    return f"# Pack: {pack.name}\n\n" + "".join(boards)
