"""The one reader of boards as text, however they were typed, pasted or saved.

Something that is nearly a board is refused, so that no board goes missing in silence.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.arrooow.board import ARROWS, CELLS, CLEARED, EMPTY, SIZE, Board, place, stacks
from game.arrooow.scanner import SPELLINGS, Line, scan, strays
from game.common import InputError

MOST_BYTES = 1 << 20
MOST_BOARDS = 10_000
LONGEST_NAME = 80

_PLAIN = str.maketrans({sign: cell for cell, signs in SPELLINGS.items() for sign in signs})
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


class NamedBoard(NamedTuple):
    name: str  # empty if the text gave none
    board: Board


class NoBoardError(InputError):
    """A text holds nothing that even resembles a board."""


def _refusal(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def _cells(text: str, expected: int, line: int) -> str:
    if slips := strays(text):
        raise _refusal(line, f"'{slips[0]}' is not an arrow")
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


def is_draft(text: str) -> bool:
    """Whether a text is 25 cells as the product writes them, settled or not."""
    return len(text) == len(CELLS) and not text.strip(ARROWS + EMPTY)


def is_board(text: str) -> bool:
    """Whether a text is a settled board, just as the product writes one."""
    return is_draft(text) and not unsettled(text)


def _checked(board: Board, row_lines: list[int]) -> Board:
    if fault := unsettled(board):
        raise _refusal(row_lines[fault[0] - 1], fault[1])
    return board


def _name(text: str) -> str:
    """Text as a name, or nothing if it is program code."""
    if re.search(r"[={}]|[(\[;]\s*$", text[:1000]):
        return ""
    name = " ".join("".join(c if c.isprintable() else " " for c in text[: LONGEST_NAME * 2]).split())
    name = name.strip(" #/*:,.-–—|>\"'`“”‘’[]")[:LONGEST_NAME]
    return name if any(c.isalnum() for c in name) else ""


def _grids(rows: list[Line]) -> Iterator[Board]:
    if len(rows) % SIZE:
        raise _refusal(rows[0].number, f"{len(rows)} rows, not {SIZE}")
    for grid in (rows[top : top + SIZE] for top in range(0, len(rows), SIZE)):
        board = "".join(_cells(line.row, SIZE, line.number) for line in grid)
        yield _checked(board, [line.number for line in grid])


def _in_line(line: Line) -> Iterator[Board]:
    return (_checked(_cells(cells, len(CELLS), line.number), [line.number] * SIZE) for cells in line.boards)


def _read(text: str) -> Iterator[NamedBoard]:
    title = ""
    for part in scan(text):
        if isinstance(part, Line) and (not part.boards or _name(part.text)):
            title = part.text
        for board in _in_line(part) if isinstance(part, Line) else _grids(part):
            yield NamedBoard(_name(title), board)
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
    boards = list(islice(_read(text), MOST_BOARDS + 1))
    check_count(len(boards))
    if not boards:
        raise NoBoardError("no board found (25 of the letters u, r, d and l)")
    return boards
