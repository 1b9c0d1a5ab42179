"""Finds the boards in plain text, and has `near_misses` look at what is left.

    run   = words of cells in one line, with only separators between them
    row   = a line with a run of five cells, and perhaps a label before it and a remark after it
    board = a run of 25 cells | five rows

Patterns search a `sketch` of the text, so that other text costs little however much of it there is.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, CLEARED, EMPTY, SIZE, Board
from game.arrooow.rules.reading.near_misses import FEWEST_CELLS, refuse_near_miss
from game.arrooow.rules.reading.sketch import (
    CELL,
    MEANINGS,
    ROW,
    TO_SKETCH,
    WORD_END,
    WORD_START,
    Sketched,
    narrowed,
    sketched,
    unlabelled,
)

CELL_SIGNS = frozenset(MEANINGS)

# One row: `Row 1: r u d u l # easy`.
_ONE_ROW = re.compile(f"^{ROW}", re.MULTILINE)

# Five rows or more, one under another; or just five, which may have blank lines between them.
_BLANK_LINES = r"(?:[ :]*+\n)*+"  # or ruled ones: in the sketch, `-----` is spaces and `=====` is colons
_AT_LEAST_FOUR_ROWS = rf"(?:{ROW}){{4,}}+"
_FOUR_SPACED_ROWS = rf"(?:{_BLANK_LINES}{ROW}){{4}}(?!{ROW})"
_ROWS = rf"^{ROW}(?:{_AT_LEAST_FOUR_ROWS}|{_FOUR_SPACED_ROWS})"

# A run of 25 cells or more: `rudullllrululluldruduuuul`, or `rudul lllru lullu ldrud uuuul`.
_HAS_25_CELLS = rf"(?=(?:{CELL} *+){{25}})"
_ONE_WORD = rf"{CELL}{{25}}\.?{WORD_END}"  # A dot after it ends a sentence.
_LONGEST_PART = len(CELLS) - SIZE  # A longer word is meant as a whole board, so it is never joined to another.
_SHORT_WORDS = rf"(?: *+{CELL}{{1,{_LONGEST_PART}}}+{WORD_END})++"
_RUN = rf"(?={CELL}){WORD_START}{_HAS_25_CELLS}(?:{_ONE_WORD}|{_SHORT_WORDS})"

_ROWS_OR_RUN = re.compile(rf"(?P<rows>{_ROWS})|{_RUN}", re.MULTILINE)


class Found(NamedTuple):
    board: Board
    lines: list[int]  # the number of each row's line
    column: int  # where its run starts in the line, once that is narrowed; 0 for five rows


class _Written(NamedTuple):
    """A board as it stands in the text."""

    cells: str
    row_starts: list[int]
    end: int


def _is_heading(row: str, below: list[str]) -> bool:
    """Whether a row is really a title, such as `Blurt`, or the line under one."""
    is_title = row.istitle() and not any(map(str.istitle, below))
    is_underline = row == "^^^^^" and "".join(below).isalpha()
    return is_title or is_underline


def _grid_tops(rows: list[str]) -> list[int]:
    """The index of each grid's first row, or nothing if a row is left over."""
    tops = []
    at = 0
    while at < len(rows):
        has_spare_rows = (len(rows) - at) % SIZE != 0
        if has_spare_rows and _is_heading(rows[at], rows[at + 1 : at + 1 + SIZE]):
            at += 1
        else:
            tops.append(at)
            at += SIZE
    return tops if at == len(rows) else []


def _boards_in_rows(whole: Sketched, start: int, end: int) -> Iterator[_Written]:
    rows = list(_ONE_ROW.finditer(whole.sketch, start, end))
    # The one group of a row is its five cells.
    cells = [whole.spaced[row.start(1) : row.end(1)].replace(" ", "") for row in rows]
    for top in _grid_tops(cells):
        grid = rows[top : top + SIZE]
        row_starts = [row.start() for row in grid]
        yield _Written("".join(cells[top : top + SIZE]), row_starts, grid[-1].end())


def _offset_of(word: str, run: str) -> int:
    """Where a word first stands in a run, as a whole word."""
    return next(found.start() for found in re.finditer(r"\S+", run) if found[0] == word)


def _boards_in_run(whole: Sketched, start: int, end: int) -> Iterator[_Written]:
    run = whole.spaced[start:end]
    words = unlabelled(run.split())
    cells = "".join(words).translate(TO_SKETCH)
    is_full = EMPTY not in cells[: len(CELLS)]
    if is_full and len(cells) == len(CELLS) + 1:  # A dot after a full board ends a sentence.
        cells = cells.removesuffix(EMPTY)
    has_spare_cells = len(cells) % len(CELLS) != 0
    if has_spare_cells:  # It is left for `near_misses`.
        return
    label_length = _offset_of(words[0], run)
    row_starts = [start + label_length] * SIZE  # A run is on one line, so its start serves for all five rows.
    for at in range(0, len(cells), len(CELLS)):
        board = cells[at : at + len(CELLS)]
        if board != CLEARED:  # Dots alone are punctuation.
            yield _Written(board, row_starts, end)


def _boards(whole: Sketched) -> Iterator[_Written]:
    for found in _ROWS_OR_RUN.finditer(whole.sketch):
        if found["rows"]:
            yield from _boards_in_rows(whole, found.start(), found.end())
        else:
            yield from _boards_in_run(whole, found.start(), found.end())


def scan(text: str, line: int) -> Iterator[Found]:
    """Each board in a text that starts at this line. A near miss raises InputError."""
    text = narrowed(text) + "\n"
    whole = sketched(text)
    done = 0  # The text has been read up to here, which is in `line`.
    for cells, row_starts, end in _boards(whole):
        start = row_starts[0]
        if start - done >= FEWEST_CELLS:
            refuse_near_miss(whole.between(done, start), line)
        lines = [line + text.count("\n", done, row_start) for row_start in row_starts]
        line_start = text.rfind("\n", 0, start) + 1
        yield Found(cells.translate(TO_SKETCH), lines, start - line_start)
        line += text.count("\n", done, end)
        done = end
    refuse_near_miss(whole.between(done, len(text)), line)
