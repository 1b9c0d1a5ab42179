"""Finds what has a board's shape in text that gave no board, so that it can be refused and not passed over.

Arrows may be written in signs that the reader does not know, or garbled by a wrong guess at a file's encoding.
Either way they are a long run from a very small alphabet, which prose never is.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.arrooow.board import CELLS, SIZE
from game.arrooow.scanner import CELL_SIGNS, is_comment
from game.words import tr

Numbered = tuple[int, str]  # a line's number, and some of its text

_PIECE = re.compile(r"[^ \t\u3000,;:|/\"'()\[\]{}、\u2500-\u257f]+")  # the last are the lines of drawn boxes
_FEWEST_SIGNS = 3
_MOST_SIGNS = 6  # four arrows, an empty cell, and the half that garbled cells have in common
# A row of a half-played grid whose empty cells are left blank, as in a spreadsheet; and a row with more on its line.
_ROW_WITH_GAPS = re.compile(r"^(?=\W*\w\W*\w)(?:[urdl]?([,;\t])(?:[urdl]?\1){3}[urdl]?|[urdl ]{5})$", re.IGNORECASE)
_ROW_AMONG_WORDS = re.compile(r"(?<!\w)(?:[urdl↑→↓←]\W{0,3}){5}(?!\w)", re.IGNORECASE)


class Lookalike(NamedTuple):
    line: int
    cause: str


def _has_a_boards_alphabet(cells: str) -> bool:
    """Several of its signs must recur, or a title set in a line of decoration would count."""
    return len(set(cells)) <= _MOST_SIGNS and sum(count > 1 for count in Counter(cells).values()) >= _FEWEST_SIGNS


def _is_board_like(pieces: Sequence[str]) -> bool:
    signs = set(cells := "".join(pieces))
    if signs == {"?"}:  # all that is left of arrows in a file whose encoding has none
        return len(pieces[0]) > 1
    if not _has_a_boards_alphabet(cells) or len(set(pieces)) < min(len(pieces), 2) or cells.isdecimal():
        return False
    # Plain characters, one at a time, are more often a table of marks.
    is_marks = cells.isascii() and len(signs & CELL_SIGNS) < _FEWEST_SIGNS
    return len(pieces[0]) > 1 or not is_marks


def _cause(cells: str) -> str:
    unknown = [sign for sign in cells if sign not in CELL_SIGNS and sign.isprintable()]
    return tr("'{letter}' is not an arrow", letter=unknown[0]) if unknown else tr("that is not one board")


def _in_even_pieces(pieces: list[Numbered]) -> Iterator[Lookalike]:
    """As one word, five words of five, or 25 single signs."""
    for length, group in groupby(pieces, lambda piece: len(piece[1])):
        if length in (1, SIZE, len(CELLS)):
            (numbers, texts), count = zip(*group, strict=True), len(CELLS) // length
            for at in range(len(texts) - count + 1):
                if _is_board_like(board := texts[at : at + count]):
                    yield Lookalike(numbers[at], _cause("".join(board)))


def _garbled(pieces: list[Numbered]) -> Iterator[Lookalike]:
    """A garbled cell may be any number of characters, so only the alphabet tells."""
    for is_plain, group in groupby(pieces, lambda piece: piece[1].isascii()):
        run = [] if is_plain else [(number, sign) for number, text in group for sign in text]
        for at in range(len(run) - len(CELLS) + 1):
            cells = "".join(sign for _, sign in run[at : at + len(CELLS)])
            if _has_a_boards_alphabet(cells):
                yield Lookalike(run[at][0], _cause(cells))


def _in_rows(lines: list[Numbered], row: re.Pattern[str], fewest: int, cause: str) -> Iterator[Lookalike]:
    for are_rows, group in groupby(lines, lambda line: bool(row.search(line[1]))):
        if are_rows and len(rows := list(group)) >= fewest:
            yield Lookalike(rows[0][0], cause)


def lookalikes(lines: list[Numbered]) -> Iterator[Lookalike]:
    """In some lines that follow one another. A grid in a comment is meant to be left out."""
    lines = [(number, text) for number, text in lines if not is_comment(text)]
    yield from _in_rows(lines, _ROW_WITH_GAPS, 2, tr("an empty cell needs a dot"))
    pieces = [(number, piece) for number, text in lines for piece in _PIECE.findall(text)]
    yield from _in_even_pieces(pieces)
    yield from _garbled(pieces)
    yield from _in_rows(lines, _ROW_AMONG_WORDS, SIZE, tr("that is not one board"))
