"""The one reader of boards as text, however they were typed, pasted or saved.

`scanner` finds each board. Here it takes its name: from its JSON object, its row of a table, or the text before it.
"""

import csv
import json
import re
import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, MOST_BOARDS, SIZE, Board, place, stacks
from game.arrooow.rules.reading.near_misses import FEWEST_CELLS, refusal
from game.arrooow.rules.reading.scanner import scan
from game.arrooow.rules.reading.sketch import cell_count, narrowed
from game.base.common import InputError, as_shown
from game.base.words import tr

_MIB = 1024 * 1024
MOST_BYTES = 1 * _MIB
MOST_EXPORTED = 4 * _MIB  # for a pack as `written` gives it, which with the longest names is nearly this
LONGEST_NAME = 80
_LONGEST_UNTIDY_NAME = 1000  # no more of a text than this is tidied into a name
_BYTE_ORDER_MARK = "\ufeff"
_LINES_TO_NEXT_ROW = 9  # as far as a table's next row is looked for
_LONGEST_LINE = 10_000  # no name is looked for beyond this

# A line of an exported pack: `# Name: Rings`.
_LABEL = re.compile(r"^[ \t]*+# (?P<kind>Pack|Name): (?P<name>.*)", re.MULTILINE)
# What a forum or a web page puts around a board: `[code]` or `<pre>`.
_MARKUP = re.compile(r"```(?:text|txt|plain)\b|\[/?(?:code|pre|quote|b)\]|</?(?:code|pre|[bt]r|p|b|td|li) ?/?>", re.I)
# What cannot be shown or saved: control codes, halves of surrogate pairs, and the two codes that are no character.
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SIGN_OF_A_WORD = re.compile(r"[^\W_]|[\U0001f000-\U0001faff\ufe0f]")  # a letter, a digit or an emoji
# A line of a program: `String[] stages = {`, `load(` or `<boards>`.
_CODE = re.compile(r"[={}]|[(\[;]$|^<\w+>$")
# What may stand around a name. Whichever form matches has the name as its group.
_LETTER = r"[^\W\d]"
_HASHES = rf"#+ |#+(?={_LETTER})"  # `# Rings` or `#Rings`, but `#1` is a name as it stands
_AFTER_A_MARK = rf"(?:{_HASHES}|//+|/\*+|[-*>|] )(.*)"  # of a comment or a list: `// Rings` or `- Rings`
_BEFORE_A_MARK = r"(.*)(?:\*/|[:,|：，、]| [-–—#/]+| ->)"  # that parts it from its board: `Rings:` or `Rings ->`
_NUMBER_AND_DOT = r"(\d+)[.．]"  # `7.`
_IN_QUOTES = r""""([^"]*)"|'([^']*)'|“([^“]*)”|`([^`]*)`"""  # `"Rings"`, in any of four kinds of quote
_IN_BRACKETS = r"\[([^\[]*)\]"  # `[Rings]`
_IN_STARS = r"\*++([^*]*)\*+"  # `**Rings**`
_IN_DASHES = r"--++(.*?)--+"  # `-- Rings --`
_AROUND_NAME = re.compile(
    "|".join([_AFTER_A_MARK, _BEFORE_A_MARK, _NUMBER_AND_DOT, _IN_QUOTES, _IN_BRACKETS, _IN_STARS, _IN_DASHES])
)
_OPENING_MARKS = "\"'“`*([「"  # These belong to the board that follows, and not to its name.
_HEADINGS = "board", "boards", "puzzle", "puzzles", "盤面", "보드"  # of a table with one column
# The headings of a column of names.
_STARTS_WITH_NAME = r"(?<![a-z])(name|title|label)|名前|タイトル|이름|제목"  # `Name` or `board_title`
_HAS_NAME_INSIDE = r"name|名"  # `Filename` or `盤面名`
_NAMES_A_LEVEL = r"stage|level|puzzle|ステージ|스테이지"  # `Stage`
_NAME_HEADINGS = _STARTS_WITH_NAME, _HAS_NAME_INSIDE, _NAMES_A_LEVEL  # the likeliest first
# A row of a table with a quoted field, which may hold line breaks: `Ann,"one, two",easy`.
_LONGEST_FIELD = 1000
_QUOTED = rf'"(?:[^"]|""){{0,{_LONGEST_FIELD}}}+"'  # A quote inside it is doubled.
_AFTER_A_DELIMITER = r"(?<=[,;\t])"
_BEFORE_A_DELIMITER = r"(?=[,;\t])"
_FIRST_FIELD = rf"^{_QUOTED}{_BEFORE_A_DELIMITER}"
_LATER_FIELD = rf"{_AFTER_A_DELIMITER}{_QUOTED}(?:{_BEFORE_A_DELIMITER}|$)"
_UP_TO_A_QUOTE = r'[^"\n]*+'
_ROW_WITH_QUOTES = re.compile(rf"^(?:{_UP_TO_A_QUOTE}(?:{_LATER_FIELD}|{_FIRST_FIELD}))++.*", re.MULTILINE)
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
    if EMPTY not in board:
        return None
    above_the_floor = CELLS[:-SIZE]
    for cell in above_the_floor:
        under = cell + SIZE
        if board[cell] in ARROWS and board[under] == EMPTY:
            row, column = place(cell)
            return row, tr("nothing under the arrow at row {row}, column {column}", row=row, column=column)
    columns = stacks(board)
    if "" in columns:
        first_empty = columns.index("")
        if any(columns[first_empty:]):
            return SIZE, tr("column {column} is empty, but there are arrows to its right", column=first_empty + 1)
    return None


def is_draft(text: str) -> bool:
    """Whether a text is 25 cells as the product writes them, settled or not."""
    return len(text) == len(CELLS) and set(text) <= set(ARROWS + EMPTY)


def is_board(text: str) -> bool:
    """Whether a text is a settled board, just as the product writes one."""
    return is_draft(text) and not unsettled(text)


def tidy_name(text: str) -> str:
    """One line, of a length that can be shown."""
    printable = _CONTROL.sub(" ", as_shown(text[:_LONGEST_UNTIDY_NAME]))
    words = unicodedata.normalize("NFC", printable).split()
    name = " ".join(words)[:LONGEST_NAME]
    return name.strip(" \u200c\u200d")  # The cut may leave a space or an invisible joiner at the end.


def _name(text: str) -> str:
    """Text that stands before a board as a name, or nothing if it is program code."""
    name = text.strip()[: 2 * LONGEST_NAME]  # with room for the marks around it
    if _CODE.search(name):
        return ""
    while around := _AROUND_NAME.fullmatch(name):
        name = "".join(filter(None, around.groups())).strip()  # Only the form that matched has filled its group.
    is_a_name = _SIGN_OF_A_WORD.search(name) and name.lower() not in _HEADINGS
    return tidy_name(name) if is_a_name else ""


def _before(line: str, column: int) -> str:
    """The start of a line as it is written, given a column of the narrowed line.

    Narrowing changes lengths, as `…` becomes `...`, so this searches for the longest start that narrows to no more.
    """
    ends = range(len(line) + 1)
    first_too_long = bisect(ends, column, key=lambda end: len(narrowed(line[:end])))
    return line[: first_too_long - 1]


def _fields(line: str, delimiter: str) -> list[str]:
    """The fields of one row of a table. There is always at least one."""
    [fields] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [field.strip() for field in fields] or [""]


def _table_row(line: str, before: str) -> tuple[str, dict[int, str]]:
    """If a board fills 1, 5 or 25 fields of its line, this gives the delimiter and the other fields, by column."""
    for delimiter in "\t;,|":
        if delimiter not in line:
            continue
        fields = _fields(line, delimiter)
        first = len(_fields(before, delimiter)) - 1  # the field in which the board starts
        cells_per_field = cell_count(fields[first])
        if cells_per_field in (1, SIZE, len(CELLS)):
            field_count = len(CELLS) // cells_per_field
            board_columns = range(first, first + field_count)
            return delimiter, {at: field for at, field in enumerate(fields) if at not in board_columns}
    return "", {}


def _name_columns(heading: list[str]) -> list[int]:
    """The columns that may hold names, the likeliest first."""
    columns = []
    for words in _NAME_HEADINGS:
        columns += [at for at, field in enumerate(heading) if re.search(words, field.lower())]
    return columns


def _name_in_row(fields: dict[int, str], columns: list[int]) -> str:
    """The field under a heading such as Name; or else the first that starts with a letter, has one, or has anything."""
    for at in columns:
        if at in fields:
            return tidy_name(fields[at])
    filled = [field for field in fields.values() if field]
    with_letter = [field for field in filled if any(map(str.isalpha, field))]
    letter_first = [field for field in with_letter if field[0].isalpha()]
    candidates = letter_first or with_letter or filled
    return tidy_name(candidates[0]) if candidates else ""


def _first_with_a_word(lines: Iterable[str]) -> str:
    for line in lines:
        if _SIGN_OF_A_WORD.search(line):
            return line
    return ""


def _on_one_line(row: re.Match[str]) -> str:
    """A table's row with its line breaks moved to its end, so that the lines after it keep their numbers."""
    breaks = row[0].count("\n")
    return row[0].replace("\n", " ") + "\n" * breaks


def _is_in_table(fields: dict[int, str], delimiter: str, title: str, following: list[str]) -> bool:
    """Whether a line of fields is a table's row. One alone under a title is a board with a note beside it."""
    if not any(fields.values()):
        return False
    has_row_nearby = delimiter in title or delimiter in _first_with_a_word(following)
    is_alone_under_a_title = title != "" and not has_row_nearby
    return not is_alone_under_a_title


class _Namer:
    """Names the boards of one text, in order, by what is written around each."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._done = 0  # This many lines belong to earlier boards.
        self._has_table_begun = False  # Once one has, no later line is taken for its heading.
        self._name_columns: list[int] = []  # by that heading

    def name(self, first: int, last: int, column: int, shares_its_line: bool) -> str:
        """The name of the board that starts at a column of the line `first`, and ends in the line `last`."""
        since_last_board = self._lines[self._done : first]
        nearest_first = reversed(since_last_board)
        title = _first_with_a_word(nearest_first)[:_LONGEST_LINE]
        own_line = self._lines[first][:_LONGEST_LINE]
        is_first_in_line = first >= self._done
        before = _before(own_line, column) if is_first_in_line and column > 0 else ""
        self._done = last + 1
        if first == last and not shares_its_line:
            delimiter, fields = _table_row(own_line, before)
            if fields and self._take_as_row(first, fields, delimiter, title):
                return _name_in_row(fields, self._name_columns)
        return _name(before.rstrip(_OPENING_MARKS)) or _name(title)

    def _take_as_row(self, at: int, fields: dict[int, str], delimiter: str, title: str) -> bool:
        """Says whether a line of fields is a table's row. The title above the first row may be the table's heading."""
        if not self._has_table_begun and delimiter in title:
            self._name_columns = _name_columns(_fields(title, delimiter))
            self._has_table_begun = True
        following = self._lines[at + 1 : at + 1 + _LINES_TO_NEXT_ROW]
        has_name_heading = len(self._name_columns) > 0  # Under one, every line of fields is a row.
        if has_name_heading or _is_in_table(fields, delimiter, title, following):
            self._has_table_begun = True
            return True
        return False


def _read(text: str, first_line: int) -> Iterator[NamedBoard]:
    """Read the boards of plain text or a table, which starts at that line of its file."""
    text = _MARKUP.sub(" ", text).replace("&gt;", ">").replace("&lt;", "<")
    text = _ROW_WITH_QUOTES.sub(_on_one_line, text)
    found = list(islice(scan(text, first_line), MOST_BOARDS + 1))
    check_count(len(found))
    boards_in_line = Counter(one.lines[0] for one in found)
    namer = _Namer(text.split("\n"))
    for board, line_numbers, column in found:
        if fault := unsettled(board):
            row, cause = fault
            raise refusal(line_numbers[row - 1], cause)
        top, bottom = line_numbers[0], line_numbers[-1]
        name = namer.name(top - first_line, bottom - first_line, column, shares_its_line=boards_in_line[top] > 1)
        yield NamedBoard(name, board)


def _in_plain_lines(text: str) -> str:
    """The text as it is shown, with every kind of line break as a plain one."""
    return "\n".join(as_shown(text).splitlines())


def _pop_board(record: dict[str, object], line: int) -> Iterator[_Part]:
    """The board of one object of JSON, if it has a `board` in any case. That and its name are taken out of it."""
    key_as_written = {key.lower(): key for key, field in record.items() if isinstance(field, str)}
    if "board" in key_as_written:
        name_key = key_as_written.get("name") or key_as_written.get("title")
        name = str(record.pop(name_key)) if name_key else ""
        board = str(record.pop(key_as_written["board"]))
        yield _Part(line, _in_plain_lines(board), name)


def _pop_boards(value: dict[str, object] | list[object], line: int) -> Iterator[_Part]:
    """Take the board out of each object that has one, at any depth."""
    if isinstance(value, dict):
        yield from _pop_board(value, line)
    children = value.values() if isinstance(value, dict) else value
    for child in children:
        if child and isinstance(child, dict | list):
            yield from _pop_boards(child, line)


def _json_parts(text: str) -> Iterator[_Part]:
    """The `board` of each JSON object, and the text around them. From a faulty object on, all is plain text."""
    decoder = json.JSONDecoder(strict=False)
    line = 1
    done = 0  # The text has been given out up to here, which is in `line`.
    end = 0
    with suppress(ValueError, RecursionError):
        while opening := _JSON_OBJECT.search(text, end):
            start = opening.start()
            value, end = decoder.raw_decode(text, start)
            if '"board"' not in text[start:end].lower():
                continue
            first_line = line + text.count("\n", done, start)
            boards = list(_pop_boards(value, first_line))
            rest = json.dumps(value, ensure_ascii=False)  # `_pop_boards` has taken the boards out of `value`.
            yield _Part(line, text[done:start])
            yield from boards
            yield _Part(first_line, rest)  # Its other fields may hold boards too.
            line = first_line + text.count("\n", start, end)
            done = end
    yield _Part(line, text[done:])


def _labelled_parts(text: str) -> Iterator[_Part]:
    """The text between the labels of an exported pack. A label is a name as it stands, even if it is like a board."""
    line = 1
    done = 0
    name = None
    for label in _LABEL.finditer(text):
        yield _Part(line, text[done : label.start()], name)
        line += text.count("\n", done, label.end())
        done = label.end()
        name = label["name"] if label["kind"] == "Name" else None
    yield _Part(line, text[done:], name)


def _pack_name(text: str) -> str | None:
    """The name that an exported pack gives itself, or None for any other text."""
    for label in _LABEL.finditer(text):
        if label["kind"] == "Pack":
            return tidy_name(label["name"])
    return None


def check_size(size: int, text: str) -> None:
    """Refuses a text of too many bytes. An exported pack may have more than others."""
    most = MOST_EXPORTED if text.lstrip(_BYTE_ORDER_MARK).startswith("# Pack: ") else MOST_BYTES
    if size > most:
        raise InputError(tr("more than {most} MiB of text", most=most // _MIB))


def check_count(boards: int) -> None:
    if boards > MOST_BOARDS:
        raise InputError(tr("more than {most} boards", most=f"{MOST_BOARDS:,}"))


def read_pack(text: str, name: str = "") -> Pack:
    """Read every board of a text. A near miss raises InputError with its line and cause.

    The name is for a text that does not give its own.
    """
    check_size(len(text), text)  # Characters first, as they are cheap to count. The real limit is in bytes.
    check_size(len(text.encode(errors="replace")), text)
    text = _in_plain_lines(text)
    own_name = _pack_name(text)
    all_parts = _json_parts(text) if own_name is None else _labelled_parts(text)
    parts = [part for part in all_parts if len(part.text) >= FEWEST_CELLS]
    named_parts = [part for part in parts if part.name is not None]
    check_count(len(named_parts))  # Each stands for a board, so too many are refused before any is read.
    boards: list[NamedBoard] = []
    for part in parts:
        for at, (title, board) in enumerate(_read(part.text, part.line)):
            if at == 0 and part.name is not None:
                title = tidy_name(part.name)
            boards.append(NamedBoard(title, board))
        check_count(len(boards))
    if not boards:
        raise NoBoardError(tr("no board found (25 of the letters u, r, d and l)"))
    return Pack(own_name or name, boards, is_exported=bool(own_name))


def read_boards(text: str) -> list[NamedBoard]:
    """Every board in a text."""
    return read_pack(text).boards


def written(pack: Pack) -> str:
    """A text that `read_pack` reads as the same pack, whatever its names are like."""
    boards = (f"# Name: {name}\n{board}\n" if name else f"{board}\n" for name, board in pack.boards)
    return f"# Pack: {pack.name}\n\n" + "".join(boards)
