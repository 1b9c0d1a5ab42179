"""The one reader of boards as text, however they were typed, pasted or saved.

Each line is one of three things: whole boards, one row of a grid, or other text, which may name the
next board. Something that is nearly a board is refused, so that no board goes missing in silence.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from game.arrooow.board import ARROWS, CELLS, CLEARED, EMPTY, SIZE, Board, place, stacks
from game.common import InputError

MOST_BYTES = 1 << 20
MOST_BOARDS = 10_000
LONGEST_NAME = 80

_SPELLINGS = {"u": "uUtT↑⬆⇧▲", "r": "rR→➡⮕⇨▶", "d": "dDbB↓⬇⇩▼", "l": "lL←⬅⇦◀", EMPTY: ".·"}
_SIGNS = "".join(_SPELLINGS.values())
_PLAIN = str.maketrans({sign: cell for cell, signs in _SPELLINGS.items() for sign in signs})
_NO_SIGNS = str.maketrans("", "", _SIGNS)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_WORD = re.compile(rf"(?:[^\W_]|[{_SIGNS}?])+")
_CLAUSE = re.compile(r"(?:(?!//|/\*|\*/)[^:=#])+")  # a board never runs across `:`, `=` or a comment mark
_NUMBERING = re.compile(r"\W*(?:row\W*)?\d+(?:\.(?![.\s]*$)(?=\s|[^.]{5}))?", re.IGNORECASE)
_NEARLY_A_BOARD = 15  # cells in one line, from where it can no longer be prose


class NamedBoard(NamedTuple):
    name: str  # empty if the text gave none
    board: Board


class NoBoardError(InputError):
    """A text holds nothing that even resembles a board."""


class _Line(NamedTuple):
    number: int
    text: str  # all of it, or what stands before its cells
    boards: list[str]  # what may be whole boards
    row: str  # what may be a row of a grid

    @property
    def kind(self) -> str:
        return "row" if self.row else "other" if self.boards or _WORD.search(self.text) else "blank"

    @property
    def is_sound_row(self) -> bool:
        return len(self.row) == SIZE and not _strays(self.row)


def _strays(word: str) -> str:
    return word.translate(_NO_SIGNS)


def _is_cells(word: str) -> bool:
    """Whether a word is made of cells, allowing a long one a few slips."""
    return len(_strays(word)) <= (len(word) // 4 if len(word) >= _NEARLY_A_BOARD else 0)


def _boards_in(words: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """The runs of words in a clause that are, or nearly are, whole boards."""
    found = [index for index, word in enumerate(words) if _is_cells(word[0])]
    if not found:
        return []
    if any(len(words[index][0]) >= len(CELLS) for index in found):
        return [[words[index]] for index in found if len(words[index][0]) >= _NEARLY_A_BOARD]
    first, last = found[0], found[-1] + 1
    cells = "".join(word[0] for word in words[first:last])
    if len(cells) < _NEARLY_A_BOARD or not _is_cells(cells):
        return []
    # A slip in the first or last word would otherwise be reported as missing cells.
    for start, end in (first, last), (first, last + 1), (max(first - 1, 0), last):
        if sum(len(word[0]) for word in words[start:end]) == len(CELLS):
            return [words[start:end]]
    return [words[first:last]]


def _classify(number: int, text: str) -> _Line:
    numbering = _NUMBERING.match(text)
    clauses = _CLAUSE.finditer(text, numbering.end() if numbering else 0)
    worded = [words for clause in clauses if (words := list(_WORD.finditer(text, *clause.span())))]
    runs = [run for words in worded for run in _boards_in(words) if any(word[0].strip(".") for word in run)]
    if runs:
        return _Line(number, text[: runs[0][0].start()], ["".join(w[0] for w in run) for run in runs], "")
    if not text.lstrip().startswith(("#", "//", "/*")):
        for words in worded[:2]:
            row = "".join(word[0] for word in words)
            if abs(len(row) - SIZE) <= 2 and len(_strays(row)) <= (len(row) >= SIZE - 1):
                return _Line(number, text, [], row)
    return _Line(number, text, [], "")


def _blocks(lines: Iterable[_Line]) -> Iterator[list[_Line]]:
    """Other lines one at a time, and rows together, even across blank lines if that makes up a grid."""
    block: list[_Line] = []
    for kind, group in groupby(lines, lambda line: line.kind):
        if kind == "blank":
            continue
        if kind == "other":
            yield block
            yield from ([line] for line in group)
            block = []
            continue
        rows = list(group)
        if len(block) + len(rows) > SIZE or not any(line.is_sound_row for line in block):
            yield block
            block = []
        block += rows
    yield block


def _refusal(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def _cells(text: str, expected: int, line: int) -> str:
    if strays := _strays(text):
        raise _refusal(line, f"'{strays[0]}' is not an arrow")
    if len(text) == expected + 1 and text.find(".") == expected > SIZE:
        text = text[:-1]  # a full board that ends a sentence
    if len(text) != expected:
        raise _refusal(line, f"{len(text)} cells, not {expected}")
    return text.translate(_PLAIN)


def unsettled(board: Board) -> tuple[int, str] | None:
    """The row where a board is not as the fall would leave it, and the cause; None if it is settled."""
    if board == CLEARED:
        return 1, "the board has no arrows"
    for cell in CELLS[:-SIZE] if EMPTY in board else ():
        if board[cell] in ARROWS and board[cell + SIZE] == EMPTY:
            row, column = place(cell)
            return row, f"nothing under the arrow at row {row}, column {column}"
    columns = stacks(board)
    if "" in columns and any(columns[columns.index("") :]):
        return SIZE, f"column {columns.index('') + 1} is empty, but there are arrows to its right"
    return None


def is_board(text: str) -> bool:
    """Whether a text is a settled board, just as the product writes one."""
    return len(text) == len(CELLS) and not text.strip(ARROWS + EMPTY) and not unsettled(text)


def _checked(board: Board, row_lines: list[int]) -> Board:
    if fault := unsettled(board):
        raise _refusal(row_lines[fault[0] - 1], fault[1])
    return board


def _name(text: str) -> str:
    """Text as a name, or nothing if it is program code or a table's heading."""
    if re.search(r"[=;{}]|[(\[,]\s*$", text):
        return ""
    name = " ".join("".join(c if c.isprintable() else " " for c in text[: LONGEST_NAME * 2]).split())
    name = name.strip(" #/*:,.-–—|>\"'`“”‘’[]")[:LONGEST_NAME]
    return name if any(c.isalnum() for c in name) else ""


def _parts(block: list[_Line]) -> list[list[_Line]]:
    """A block as grids of five lines, and lines that stand alone."""
    if sum(line.is_sound_row for line in block) < 2:
        return [[line] for line in block]
    if len(block) % SIZE == 1:  # a word such as "Brutal" or "Blurt" can pass for a row
        if not block[0].is_sound_row or (block[0].row.istitle() and not block[1].row.istitle()):
            return [block[:1], *_parts(block[1:])]
        if not block[-1].is_sound_row:
            return [*_parts(block[:-1]), block[-1:]]
    if len(block) % SIZE:
        raise _refusal(block[0].number, f"{len(block)} rows, not {SIZE}")
    return [block[top : top + SIZE] for top in range(0, len(block), SIZE)]


def _read(lines: Iterable[_Line]) -> Iterator[NamedBoard]:
    title = ""
    for part in (part for block in _blocks(lines) for part in _parts(block)):
        number, text, boards, _ = part[0]
        if len(part) == SIZE:
            board = "".join(_cells(line.row, SIZE, line.number) for line in part)
            yield NamedBoard(_name(title), _checked(board, [line.number for line in part]))
            title = ""
        elif not boards or _name(text):
            title = text
        for cells in boards:
            yield NamedBoard(_name(title), _checked(_cells(cells, len(CELLS), number), [number] * SIZE))
            title = ""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("more than 1 MiB of text")


def check_count(boards: int) -> None:
    if boards > MOST_BOARDS:
        raise InputError(f"more than {MOST_BOARDS:,} boards")


def read_boards(text: str) -> list[NamedBoard]:
    """Every board in a text. A near miss raises InputError with its line and cause."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    lines = (_classify(number, line) for number, line in enumerate(text.splitlines(), 1))
    boards = list(islice(_read(lines), MOST_BOARDS + 1))
    check_count(len(boards))
    if not boards:
        raise NoBoardError("no board found: a board is 25 of the letters u, r, d and l")
    return boards
