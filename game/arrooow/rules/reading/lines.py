"""The grammar of boards in plain text.

    board = a run of 25 cells in one line | five rows
    row   = a line with a run of five cells, and perhaps a label before it and a remark after it
    run   = words of cells, with only separators between them

A board's name is the text just before it. Whatever lies between boards is searched for a near miss.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, CLEARED, SIZE, Board, unsettled
from game.arrooow.rules.reading.cells import CELL, LABEL, REMARK, WORD_END, WORD_START, sketch_of, uncaptured
from game.arrooow.rules.reading.near_misses import FEWEST_CELLS, Fault, refuse_near_miss

_FIVE = rf"{CELL}(?: *+{CELL}){{4}}{WORD_END}"
_NOT_A_ROW = rf"(?![:# ]*+{_FIVE})"  # so that of two grids side by side, neither is taken for a label or a remark
_ONE_ROW = re.compile(rf"^(?=.{{5}})(?:{_NOT_A_ROW}{LABEL})?? *+({_FIVE}) *+(?:{_NOT_A_ROW}{REMARK})?\n", re.MULTILINE)
_ROW = f"(?>{uncaptured(_ONE_ROW)})"
_ROWS = rf"^(?:{_ROW}{{5,}}+|(?:{_ROW}(?> *+\n)++){{4,}}{_ROW}(?!{_ROW}))"  # close together, or all spaced

_ONE_WORD = rf"{CELL}{{25}}{WORD_END}"
_AT_A_FULL_STOP = rf"[urdl]{{25}}(?=\.{WORD_END})"
_SHORT_WORDS = rf"(?> *+{CELL}{{1,20}}+{WORD_END})++"  # A longer word is meant as a board, so it joins no other.
_RUN = rf"{WORD_START}(?=(?:{CELL} *+){{25}})(?:{_ONE_WORD}|{_AT_A_FULL_STOP}|{_SHORT_WORDS})"
_BOARDS = re.compile(rf"(?P<rows>{_ROWS})|{_RUN}", re.MULTILINE)

# `// Rings`, `"Rings":` or `7.` names a board, but `#1` and `C#` are names as they stand.
_MARK_BEFORE = re.compile(r"^(?:#+ |#+(?=[^\W\d])|//+|/\*+|[-*>|] )\s*")
_MARK_AFTER = re.compile(r"\s*(?:\*/|[:,|：，、]| [-–—]+>?|(?<=\d)\.)$")
_IN_QUOTES = re.compile(r"""^(["'])((?:(?!\1).)*)\1$""")
_WORD = re.compile(r"[^\W_]|[\U0001f000-\U0001faff\ufe0f]")  # a letter, a digit or an emoji
_NO_NAME = re.compile(r"[={}]|[(\[;]$|^<|^```|^(boards?|puzzles?|盤面|보드)$", re.I)  # program code, or a heading


class _Found(NamedTuple):
    board: Board
    row_starts: list[int]
    end: int


def _in_rows(block: re.Match[str]) -> list[_Found]:
    """The grids in five rows or more. There are none if a row is left over."""
    rows = list(_ONE_ROW.finditer(block.string, *block.span()))
    grids = [] if len(rows) % SIZE else [rows[at : at + SIZE] for at in range(0, len(rows), SIZE)]
    return [
        _Found("".join(row[1] for row in grid).replace(" ", ""), [row.start() for row in grid], grid[-1].end())
        for grid in grids
    ]


def _in_run(run: re.Match[str]) -> list[_Found]:
    """The boards in a run. A lone letter beside longer words may be a label, as in `Level B`, so then it has none."""
    words = run[0].split()
    cells = "".join(words)
    has_a_label = len(cells) > len(words) and 1 in (len(words[0]), len(words[-1]))
    if len(cells) % len(CELLS) or has_a_label:
        return []
    boards = [cells[at : at + len(CELLS)] for at in range(0, len(cells), len(CELLS))]
    return [_Found(board, [run.start()] * SIZE, run.end()) for board in boards if board != CLEARED]


def name_in(line: str) -> str:
    """A line without the marks around it, or nothing if it is no name."""
    name = line[:1000].strip()
    if _NO_NAME.search(name):
        return ""
    name = _IN_QUOTES.sub(r"\2", _MARK_AFTER.sub("", _MARK_BEFORE.sub("", name)))
    return name if _WORD.search(name) else ""


def _name(before: str, is_on_a_new_line: bool) -> str:
    """The name in the text before a board: in its own line, or else in the nearest line above that has a word."""
    *above, own_line = before.rsplit("\n", 20)
    if not is_on_a_new_line:  # The first line is the end of the last board's.
        if not above:
            return ""
        del above[0]
    title = next(filter(_WORD.search, reversed(above)), "")
    return name_in(own_line.rstrip("\"'“`*([「")) or name_in(title)


def boards_in(text: str) -> Iterator[tuple[str, Board]]:
    """Each name and board. A near miss, or a board that is not settled, raises a Fault."""
    text += "\n"
    sketch = sketch_of(text)
    done = 0
    for some in _BOARDS.finditer(sketch):
        for board, row_starts, end in _in_rows(some) if some["rows"] else _in_run(some):
            start = row_starts[0]
            if start - done >= FEWEST_CELLS:
                refuse_near_miss(text, sketch, done, start)
            if fault := unsettled(board):
                row, cause = fault
                raise Fault(row_starts[row - 1], cause)
            yield _name(text[done:start], is_on_a_new_line=text[done - 1] == "\n"), board
            done = end
    refuse_near_miss(text, sketch, done, len(text))
