"""Finds what has a board's shape in text that gave no board, so that it can be refused and not passed over.

Arrows may be written in signs that the reader does not know, or garbled by a wrong guess at a file's encoding.
Either way they are 25 cells, in even pieces, from a very small alphabet. Prose never is.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.arrooow.board import CELLS, SIZE
from game.arrooow.scanner import CELL_SIGNS
from game.words import tr

Numbered = tuple[int, str]  # a line's number, and some of its text

_PIECE = re.compile(r"[^ \t　,;:|/\"'()\[\]{}、\u2500-\u257f]+")  # the last are the lines of drawn boxes
# How many pieces of each length make a board. A garbled cell is two characters long.
_PIECES = {cells * width: len(CELLS) // cells for cells in (1, SIZE, len(CELLS)) for width in (1, 2)}
_ALPHABETS = range(3, 7)  # at most four arrows, an empty cell, and the half that garbled cells have in common
# A row of a half-played grid whose empty cells are left blank, as in a spreadsheet; and a row with more on its line.
_ROW_WITH_GAPS = re.compile(r"^(?=\W*\w\W*\w)(?:[urdl]?([,;\t])(?:[urdl]?\1){3}[urdl]?|[urdl ]{5})$", re.IGNORECASE)
_ROW_AMONG_WORDS = re.compile(r"(?<!\w)(?:[urdl↑→↓←]\W{0,3}){5}(?!\w)", re.IGNORECASE)


class Lookalike(NamedTuple):
    line: int
    cause: str


def _is_board_like(pieces: tuple[str, ...]) -> bool:
    signs = set("".join(pieces))
    if signs == {"?"}:  # all that is left of arrows in a file whose encoding has none
        return len(pieces[0]) in (SIZE, len(CELLS))
    if len(signs) not in _ALPHABETS or len(set(pieces)) < min(len(pieces), 2) or "".join(signs).isdecimal():
        return False
    # Plain characters, one or two at a time, are more often a table of marks or of numbers.
    is_marks = all(map(str.isascii, signs)) and len(signs & CELL_SIGNS) < _ALPHABETS.start
    return len(pieces[0]) in (SIZE, len(CELLS)) or not is_marks


def _cause(cells: str) -> str:
    unknown = [sign for sign in cells if sign not in CELL_SIGNS and sign.isprintable()]
    return tr("'{letter}' is not an arrow", letter=unknown[0]) if unknown else tr("that is not one board")


def _in_other_signs(lines: list[Numbered]) -> Iterator[Lookalike]:
    pieces = ((number, piece) for number, text in lines for piece in _PIECE.findall(text))
    for length, group in groupby(pieces, lambda piece: len(piece[1])):
        if count := _PIECES.get(length):
            numbers, texts = zip(*group, strict=True)
            for at in range(len(texts) - count + 1):
                if _is_board_like(board := texts[at : at + count]):
                    yield Lookalike(numbers[at], _cause("".join(board)))


def _in_rows(lines: list[Numbered], row: re.Pattern[str], fewest: int, cause: str) -> Iterator[Lookalike]:
    for are_rows, group in groupby(lines, lambda line: bool(row.search(line[1]))):
        if are_rows and len(rows := list(group)) >= fewest:
            yield Lookalike(rows[0][0], cause)


def lookalikes(lines: list[Numbered]) -> Iterator[Lookalike]:
    """In some lines that follow one another."""
    yield from _in_rows(lines, _ROW_WITH_GAPS, 2, tr("an empty cell needs a dot"))
    yield from _in_other_signs(lines)
    yield from _in_rows(lines, _ROW_AMONG_WORDS, SIZE, tr("that is not one board"))
