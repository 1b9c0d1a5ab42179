"""The one reader of boards as text, however they were typed, pasted or saved.

Something that is nearly a board is refused, so that no board goes missing in silence.
"""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.arrooow.board import ARROWS, CELLS, CLEARED, EMPTY, SIZE, Board, place, stacks
from game.arrooow.lookalikes import lookalikes
from game.arrooow.scanner import CELL_SIGNS, SPELLINGS, Line, scan, strays
from game.arrooow.tables import Entry, json_entries, table_entries
from game.common import InputError
from game.words import tr

MOST_BYTES = 1 << 20
MOST_BOARDS = 10_000
LONGEST_NAME = 80

_PLAIN = str.maketrans({sign: cell for cell, signs in SPELLINGS.items() for sign in signs})
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]|\x1b\\[[0-9;]*m")  # and terminal colours
_LABEL = re.compile(r"\ufeff?\s*# (?P<kind>Pack|Name): (?P<name>.*)")  # what follows is taken as it stands
_MARKUP = re.compile(r"^```(?:text|txt|plain)$|\[/?(?:code|pre|quote|b)\]|</?(?:code|pre|br|p|b) ?/?>", re.IGNORECASE)
_HEADINGS = "board", "boards", "puzzle", "puzzles", "盤面", "보드"  # of a table with one column
_TRIMMED = " \t#/*:,.-–—|>\"'`“”‘’[]：，．、　"


class NamedBoard(NamedTuple):
    name: str  # empty if the text gave none
    board: Board


class Pack(NamedTuple):
    name: str
    boards: list[NamedBoard]
    is_exported: bool = False  # whether its text said that it is a pack, and what it is called


class _Found(NamedTuple):
    board: Board
    first_line: int
    last_line: int


class NoBoardError(InputError):
    """A text holds nothing that even resembles a board."""


def _refusal(line: int, cause: str) -> InputError:
    return InputError(tr("line {line}: {cause}", line=line, cause=cause))


def _cells(text: str, expected: int, line: int) -> str:
    if slips := strays(text):
        raise _refusal(line, tr("'{letter}' is not an arrow", letter=slips[0]))
    if len(text) == expected + 1 and text.find(".") == expected > SIZE:
        text = text[:-1]  # a full board that ends a sentence
    if len(text) != expected:
        raise _refusal(line, tr("{count} cells, not {expected}", count=len(text), expected=expected))
    return text.translate(_PLAIN)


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


def _checked(board: Board, row_lines: list[int]) -> _Found:
    if fault := unsettled(board):
        raise _refusal(row_lines[fault[0] - 1], fault[1])
    return _Found(board, row_lines[0], row_lines[-1])


def tidy_name(text: str) -> str:
    """One line, of a length that can be shown."""
    spaced = "".join(
        letter if letter.isprintable() else " "
        for letter in _INVISIBLE.sub("", unicodedata.normalize("NFC", text[:1000]))
    )
    return " ".join(spaced.split())[:LONGEST_NAME].strip()


def _name(text: str) -> str:
    """Text that stands before a board as a name, or nothing if it is program code."""
    if re.search(r"[={}]|[(\[;]\s*$", text[:1000]):
        return ""
    name = tidy_name(text.strip(_TRIMMED)).strip(_TRIMMED)
    return name if any(letter.isalnum() for letter in name) and name.lower() not in _HEADINGS else ""


def _plain(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def _as_written(line: str, start: str) -> str:
    """The start of a line, given that start as `_plain` has it, in which `№` has become `No`."""
    return line[: bisect(range(len(line) + 1), len(start), key=lambda end: len(_plain(line[:end]))) - 1]


def _grids(rows: list[Line]) -> Iterator[_Found]:
    if len(rows) % SIZE:
        raise _refusal(rows[0].number, tr("{count} rows, not 5", count=len(rows)))
    for grid in (rows[top : top + SIZE] for top in range(0, len(rows), SIZE)):
        board = "".join(_cells(line.row, SIZE, line.number) for line in grid)
        yield _checked(board, [line.number for line in grid])


def _in_line(line: Line) -> Iterator[_Found]:
    return (_checked(_cells(cells, len(CELLS), line.number), [line.number] * SIZE) for cells in line.boards)


def _pack_name(text: str) -> str:
    """Only in a text that has one are the lines that start with `# Name:` labels."""
    labels = map(_LABEL.match, text.splitlines() if "# Pack: " in text else ())
    return next((tidy_name(label["name"]) for label in labels if label and label["kind"] == "Pack"), "")


def _without_markup(line: str) -> str:
    """As a forum or a web page would show it."""
    return _MARKUP.sub(" ", line).replace("&gt;", ">").replace("&lt;", "<")


def _pass_over(lines: list[str], start: int, end: int) -> None:
    """The lines between two boards."""
    between = [(at + 1, _INVISIBLE.sub("", lines[at])) for at in range(start, end)]
    if between and (found := next(lookalikes(between), None)):
        raise _refusal(*found)


def _read(text: str, first_line: int = 1) -> Iterator[NamedBoard]:
    lines = [""] * (first_line - 1) + text.splitlines()
    labels = [_LABEL.match(line) for line in lines] if _pack_name(text) else [None] * len(lines)
    lines = ["# label" if label else _without_markup(line) for line, label in zip(lines, labels, strict=True)]
    name, done = "", 0
    for part in scan(list(map(_plain, lines))):
        if isinstance(part, Line) and (label := labels[part.number - 1]):
            name = tidy_name(label["name"]) if label["kind"] == "Name" else ""
        elif isinstance(part, Line) and (not part.boards or _name(part.text)):
            name = _name(part.text) and _name(_as_written(lines[part.number - 1][:1000], part.text))
        for board, first, last in _in_line(part) if isinstance(part, Line) else _grids(part):
            _pass_over(lines, done, first - 1)
            yield NamedBoard(name, board)
            name, done = "", last
    _pass_over(lines, done, len(lines))


def _is_one_board(field: str) -> bool:
    if is_board(field):
        return True
    if len(field) > 8 * len(CELLS) or sum(map(CELL_SIGNS.__contains__, _plain(_without_markup(field)))) < len(CELLS):
        return False  # a short cut, as most fields are words
    try:
        return [name for name, _ in _read(field)] == [""]
    except InputError:
        return False


def _is_prose(text: str) -> bool:
    try:
        return next(_read(text), None) is None
    except InputError:
        return False


def _entered(entry: Entry) -> NamedBoard:
    if not _is_one_board(entry.cells):
        list(_read(entry.cells, entry.line))  # to be refused for the usual cause, if there is one
        raise _refusal(entry.line, tr("that is not one board"))
    return NamedBoard(tidy_name(entry.name), next(_read(entry.cells)).board)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(tr("more than 1 MiB of text"))


def check_count(boards: int) -> None:
    if boards > MOST_BOARDS:
        raise InputError(tr("more than {most} boards", most=f"{MOST_BOARDS:,}"))


def read_boards(text: str) -> list[NamedBoard]:
    """Every board in a text. A near miss raises InputError with its line and cause."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    text = text.removeprefix("\ufeff")
    entries = (
        []
        if _pack_name(text)
        else json_entries(text, _is_one_board, _is_prose) or table_entries(text, _is_one_board, _is_prose)
    )
    boards = list(islice(map(_entered, entries) if entries else _read(text), MOST_BOARDS + 1))
    check_count(len(boards))
    if not boards:
        raise NoBoardError(tr("no board found (25 of the letters u, r, d and l)"))
    return boards


def read_pack(text: str, name: str = "") -> Pack:
    """The name is for a text that does not give its own."""
    boards, own = read_boards(text), _pack_name(text)
    return Pack(own or name, boards, is_exported=bool(own))


def written(pack: Pack) -> str:
    """A text that `read_pack` reads as the same pack, whatever its names are like."""
    boards = (f"# Name: {name}\n{board}\n" if name else f"{board}\n" for name, board in pack.boards)
    return f"# Pack: {pack.name}\n\n" + "".join(boards)
