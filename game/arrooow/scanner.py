"""Finds what is meant as a board in a text, faulty or not. `notation` then judges it.

A line holds whole boards, or one row of a grid, or other text, which may name the next board.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from game.arrooow.board import CELLS, EMPTY, SIZE

SPELLINGS = {"u": "uUtT↑⬆⇧▲", "r": "rR→➡⮕⇨▶", "d": "dDbB↓⬇⇩▼", "l": "lL←⬅⇦◀", EMPTY: ".·"}
_SIGNS = "".join(SPELLINGS.values())
_NO_SIGNS = str.maketrans("", "", _SIGNS)
_WORD = re.compile(rf"(?:[^\W_]|[{_SIGNS}?])+")
_ARROW = re.compile(f"[{_SIGNS.removesuffix(SPELLINGS[EMPTY])}]")
_DRAWN_ARROWS = "^>vV<"
_DRAWN_CELLS = _DRAWN_ARROWS + EMPTY
CELL_SIGNS = frozenset(_SIGNS + _DRAWN_ARROWS)
_DRAWN, _NOT_DRAWN = str.maketrans(_DRAWN_ARROWS, "urddl"), str.maketrans("", "", _DRAWN_CELLS)
_DRAWN_WORD = re.compile(rf"[\w^<>{_SIGNS}]+")
_CLAUSE = re.compile(r"(?:(?!//|/\*|\*/)[^:=#])+")  # a board never runs across `:`, `=` or a comment mark
# `7`, `Row 7` or `7.`, where the dot is not the first cell of a half-played board.
_NUMBERING = re.compile(r"\W*(?:row\W*)?\d+(?:\.(?![.\s]*$)(?=\s|[^.]{5}))?", re.IGNORECASE)
# How many cells can no longer be prose: in one word, and in several or with slips among them.
_LONG_WORD, _LONG_RUN = 10, 15


class Line(NamedTuple):
    number: int
    text: str  # all of it, or what stands before its boards
    boards: list[str]  # what may be whole boards
    row: str  # what may be a row of a grid

    @property
    def kind(self) -> str:
        return "row" if self.row else "other" if self.boards or _WORD.search(self.text) else "blank"

    @property
    def is_sound_row(self) -> bool:
        return len(self.row) == SIZE and not strays(self.row)


def _lettered(line: str) -> str:
    """The line with any arrows that are drawn as `^ > v <` in letters. Alone, those signs mean many other things."""
    if not any(sign in line for sign in _DRAWN_ARROWS):
        return line
    words = list(_DRAWN_WORD.finditer(line))
    singles = [word[0] for word in words if len(word[0]) == 1]
    is_spaced = sum(single in _DRAWN_CELLS for single in singles) >= max(SIZE - 1, len(singles) * 0.75)
    letters = list(line)
    for word in words:
        signs = len(word[0]) - len(word[0].translate(_NOT_DRAWN))
        is_rule = len({*word[0]}) == 1 and len(word[0]) not in (SIZE, len(CELLS))  # as under a heading
        is_drawn = signs >= max(SIZE - 1, len(word[0]) * 0.75) and not is_rule
        is_mixed = len(word[0]) in (SIZE, len(CELLS)) and not strays(word[0].translate(_DRAWN))
        if (is_spaced and len(word[0]) == 1) or is_drawn or is_mixed:
            letters[word.start() : word.end()] = word[0].translate(_DRAWN)
    return "".join(letters)


def _in_letters(lines: list[str]) -> Iterator[str]:
    """Five of one sign are a row only next to another drawn row. Otherwise they underline a heading."""
    lettered = list(map(_lettered, lines))
    for at, line in enumerate(lines):
        beside = (other for other in (at - 1, at + 1) if 0 <= other < len(lines))
        is_rule = len({*line.strip()}) == 1 and len(line.strip()) == SIZE
        yield line if is_rule and all(lettered[other] == lines[other] for other in beside) else lettered[at]


def strays(word: str) -> str:
    """The letters that stand for no cell."""
    return word.translate(_NO_SIGNS)


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "/*"))


def _is_cells(word: str) -> bool:
    """Whether a word is made of cells, allowing a long one a few slips."""
    return len(strays(word)) <= (len(word) // 4 if len(word) >= _LONG_RUN else 0)


def _is_label(word: str, after: list[str]) -> bool:
    """Whether a word of arrows' letters, such as the `B` of `Level B`, stands before the cells and is none of them."""
    if len(after) < SIZE or len(word) == len(after[0]):
        return False
    return len(after[0]) == SIZE if len(word) == 1 else word.istitle() and len("".join(after)) == len(CELLS)


def _boards_in(matches: list[re.Match[str]]) -> list[tuple[int, str]]:
    """What are, or nearly are, whole boards among the words of a clause, each with where it starts."""
    words = [match[0] for match in matches]
    found = [index for index, word in enumerate(words) if _is_cells(word)]
    long = [(matches[index].start(), words[index]) for index in found if len(words[index]) >= _LONG_WORD]
    if not found or any(len(word) >= len(CELLS) for _, word in long):
        return long
    first, last = found[0], found[-1] + 1
    if _is_label(words[first], words[first + 1 : last]):
        matches, words, first, last = matches[first + 1 :], words[first + 1 :], 0, last - first - 1
    if len(words[last - 1]) == 1 and words[last - 1].isupper() and words[first].islower():  # a label after them
        words, last = words[: last - 1], last - 1
    run = "".join(words[first:last])
    if len(run) < _LONG_RUN or not _is_cells(run):
        return long
    # A slip in the first or last word would otherwise be reported as missing cells.
    for start, end in (first, last), (first, last + 1), (max(first - 1, 0), last):
        cells = "".join(words[start:end])
        if len(cells) % len(CELLS) == 0:
            return [(matches[start].start(), cells[at : at + len(CELLS)]) for at in range(0, len(cells), len(CELLS))]
    return long if len(long) > 1 and len(run) > len(CELLS) + SIZE else [(matches[first].start(), run)]


def _classify(number: int, text: str) -> Line:
    if len(text) - len(strays(text)) < 2:  # a short cut, for the long file that was dropped by mistake
        return Line(number, text, [], "")
    numbering = _NUMBERING.match(text)
    clauses = _CLAUSE.finditer(text, numbering.end() if numbering else 0)
    worded = [words for clause in clauses if (words := list(_WORD.finditer(text, *clause.span())))]
    boards = [(at, cells) for words in worded for at, cells in _boards_in(words) if _ARROW.search(cells)]
    if boards:
        return Line(number, text[: boards[0][0]], [cells for _, cells in boards], "")
    if not is_comment(text):
        for words in worded[:2]:  # the first may be a label
            row = "".join(word[0] for word in words)
            if 1 < len(row) <= SIZE + 2 and len(strays(row)) < len(row) / 2:
                return Line(number, text, [], row)
    return Line(number, text, [], "")


def _blocks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Other lines one at a time, and rows together, even across blank lines if that makes up a grid."""
    block: list[Line] = []
    for kind, group in groupby(lines, lambda line: line.kind):
        if kind == "other":
            yield block
            yield from ([line] for line in group)
            block = []
        elif kind == "row":
            rows = list(group)
            if len(block) + len(rows) > SIZE or not any(line.is_sound_row for line in block):
                yield block
                block = []
            block += rows
    yield block


def _is_text(block: list[Line], at: int) -> bool:
    """Whether a line where a grid could start is only a word that looks like a row, such as "Brutal"."""
    line, *below = block[at : at + SIZE]
    is_spare = len(block) - at > SIZE and (len(block) - at) % SIZE > 0
    if line.is_sound_row:
        is_alone = not any(other.is_sound_row for other in (*block[max(at - 1, 0) : at], *below))
        return is_alone or (is_spare and line.row.istitle() and not below[0].row.istitle())
    if line.row.istitle() and strays(line.row) and len(line.row) != SIZE:
        return True
    is_all_cells = len(below) == SIZE - 1 and not any(strays(other.row) for other in (line, *below))
    return is_spare or not (is_all_cells or sum(other.is_sound_row for other in below) > 1)


def scan(lines: list[str]) -> Iterator[Line | list[Line]]:
    """Each line that stands alone, and each run of rows that is meant as one or more grids."""
    for block in _blocks(_classify(number, line) for number, line in enumerate(_in_letters(lines), 1)):
        rows: list[Line] = []
        for at, line in enumerate(block):
            if len(rows) % SIZE == 0 and (not line.row or _is_text(block, at)):
                yield rows
                yield line
                rows = []
            else:
                rows.append(line)
        yield rows
