"""Refuses text that was meant as a board and is none, so that no board is passed over in silence.

A near miss has more cells together than prose ever has, or else a board's shape in a few signs of its own.
"""

import re
from collections import Counter
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, EMPTY, SIZE
from game.arrooow.rules.reading.sketch import (
    CELL,
    FIVE_CELLS,
    HAS_FIVE_SIGNS,
    ROW,
    WORD_END,
    WORD_START,
    Sketched,
    strays_in,
    unlabelled,
)
from game.base.common import InputError
from game.base.words import tr

FEWEST_CELLS = 8  # A shorter text is neither a board nor a near miss.
_MOST_ROWS = 1000  # No more than these are looked at for a cause.
_SAMPLE_LENGTH = len(CELLS) - SIZE  # If a sample starts at every fifth sign, one of them lies wholly inside any board.
_STRAY_SHARE = 0.2  # at most, of a sample that is still a board with some slips
_FEWEST_SIGNS = 3  # that recur in a board, since nearly any has arrows that point three ways
_MOST_SIGNS = 6  # in an alphabet for boards: four arrows, an empty cell and a divider
_LONGEST_PERIOD = 5  # of a decoration, such as `-=-=-=`
_LONGEST_ROW = 10  # cells in a line that was meant as a row, and not as a whole board

# Fifteen cells or more, with any spaces or line breaks between them: `rudul lllru lullu ldrud`.
_REST_OF_THE_WORD = r"[^\s:#]*+"
_MORE_WORDS_OF_CELLS = rf"(?:\s++{CELL}++{WORD_END})*+"
_STARTS_WITH_TWO_IN_A_LINE = rf"(?={CELL} *+{CELL})"  # so a column of single letters is not taken for one
_FIFTEEN_CELLS = re.compile(
    rf"{_STARTS_WITH_TWO_IN_A_LINE}{WORD_START}(?:\s*+{CELL}){{15}}{_REST_OF_THE_WORD}{_MORE_WORDS_OF_CELLS}"
)

# Eight cells on each side of a stray letter: `rudul lllru luxlu ldrud uuuul`.
_CELLS_AROUND_A_STRAY = re.compile(rf"{CELL}(?: *+{CELL}){{7}} *+[^\s:#](?: *+{CELL}){{8}}")

# Eight cells or more in one word: `rudullllr`.
_WORD_OF_CELLS = re.compile(rf"(?={CELL}){WORD_START}{CELL}{{{FEWEST_CELLS},}}+{WORD_END}")

# Two rows or more, with at most one other line between each and the next: `rudul` above `lllru`.
_SOME_ROWS = re.compile(rf"^{ROW}(?:(?:.*\n)??{ROW})++", re.MULTILINE)

# Five rows with other words between them: `rudul then lllru then lullu then ldrud then uuuul`.
_LONGEST_ASIDE = 80  # signs between two such rows
_NOT_INTO_A_COMMENT = r"(?:.|\n(?! *#))"  # any sign, but for the line break before `# a comment`
_AT_A_ROW = rf"{WORD_START}(?={FIVE_CELLS})"
_UP_TO_NEXT_ROW = rf"(?>{_NOT_INTO_A_COMMENT}{{1,{_LONGEST_ASIDE}}}?{_AT_A_ROW})"  # the nearest one, and no other
_BOTTOM_ROW = rf"(?=[urdl]){FIVE_CELLS}"  # A board always has an arrow in its bottom left corner.
_ROWS_AMONG_WORDS = re.compile(rf"(?={CELL}){WORD_START}(?:{FIVE_CELLS}{_UP_TO_NEXT_ROW}){{4}}{_BOTTOM_ROW}")

# Two rows, of which at least the first leaves its empty cells blank: `d,l,,,` above `r,u,,,`.
_NOT_A_FULL_ROW = r"(?!(?:[,;\t]?\w){5})"  # as `d,l,u,u,r` is
_HAS_TWO_LETTERS = r"(?=(?:[,;\t ]*+\w){2})"
_FIVE_FIELDS = r"[urdl]?(?:[,;\t][urdl]?){4}"  # `d,l,,,`
_PADDED_WITH_SPACES = "[urdl ]{5}"  # `dl   `
_ROWS_WITH_BLANKS = re.compile(
    rf"^{HAS_FIVE_SIGNS}{_NOT_A_FULL_ROW}(?:{_HAS_TWO_LETTERS}(?:{_FIVE_FIELDS}|{_PADDED_WITH_SPACES})\n){{2}}",
    re.IGNORECASE | re.MULTILINE,
)

# A board's shape, in any signs at all: `NEEEE NWNNS NWSES NSSES WWWWS`.
_FIVE_WORDS_OF_FIVE = r"\S{5}(?:\s++\S{5}(?!\S)){4,}+"
_SINGLE_SIGNS = r"\S(?:\s++\S(?!\S)){24,}+"
_LONG_WORD = rf"\S{{{_SAMPLE_LENGTH},}}+"  # long enough for one sample
_SHAPE = re.compile(rf"(?=\S)(?<!\S)(?:{_FIVE_WORDS_OF_FIVE}|{_SINGLE_SIGNS}|{_LONG_WORD})")

# These are blanked before a shape is looked for: `// N E E E E`, or the bar of `N|E`.
# Dashes and stars are kept, as they may be empty cells.
_COMMENT_WITH_NO_LONG_WORD = rf"^[ \t]*+(?:#|//|/\*)(?!.*{_LONG_WORD}).*"
_DIVIDER = r"""[,;:|/"'()\[\]{}、\u2500-\u257f]"""
_NO_SHAPE = re.compile(f"{_COMMENT_WITH_NO_LONG_WORD}|{_DIVIDER}", re.MULTILINE)

_WORD_BREAK = re.compile("[ :=#]+")


class _Fault(NamedTuple):
    line: int  # counted from 0, in the text that was searched.
    cause: str


def refusal(line: int, cause: str) -> InputError:
    return InputError(tr("line {line}: {cause}", line=line, cause=cause))


def _fault_of_blank_cells(text: str) -> _Fault | None:
    if rows := _ROWS_WITH_BLANKS.search(text):
        return _Fault(text.count("\n", 0, rows.start()), tr("an empty cell needs a dot"))
    return None


def _is_mostly_cells(sample: str) -> bool:
    return len(strays_in(sample)) <= _STRAY_SHARE * len(sample)


def _is_decoration(sample: str) -> bool:
    """Whether a sample repeats a few signs over and over, though it may end on a word, as `-=-=-=-=Ann` does."""
    start = sample[:-_LONGEST_PERIOD]  # The end is left off, so that every shifted copy is long enough to compare.
    shifted = [sample[period:] for period in range(1, _LONGEST_PERIOD + 1)]
    return any(rest.startswith(start) for rest in shifted)  # What repeats looks the same when shifted by its period.


def _is_in_another_alphabet(sample: str) -> bool:
    """Whether a sample has a few signs that recur, as in `NEEEENWNNS`, and is neither a number nor a decoration."""
    counts = Counter(sample)
    if len(counts) > _MOST_SIGNS:
        return False
    different_digits = [sign for sign in counts if sign.isdecimal()]
    recurring = [sign for sign, count in counts.items() if count > 1]
    is_a_number = len(different_digits) > 1
    return len(recurring) >= _FEWEST_SIGNS and not is_a_number and not _is_decoration(sample)


def _is_board_with_strays(sample: str) -> bool:
    """Whether a sample looks like part of a board, and has some sign that stands for no cell."""
    if not _is_mostly_cells(sample):
        return _is_in_another_alphabet(sample)
    strays = set(strays_in(sample))
    arrows = set(sample) - strays - {EMPTY}
    return bool(strays and arrows)


def _alphabet_size(sample: str) -> int:
    """How many different signs it has. A sample that strays into a label beside the board has more."""
    return len(set(sample))


def _likeliest_sample(signs: str) -> str:
    """The stretch of a shape that is most like a board in other signs, or nothing if none is."""
    if signs == "?" * len(CELLS):  # This is what an old encoding leaves of a board of arrows.
        return signs
    starts = range(0, len(signs) - _SAMPLE_LENGTH + 1, SIZE)
    samples = [signs[at : at + _SAMPLE_LENGTH] for at in starts]
    each_once = dict.fromkeys(samples)  # A long shape may have the same one many times.
    likely = filter(_is_board_with_strays, each_once)
    return min(likely, key=_alphabet_size, default="")


def _place_of(stray: str, sample: str, text: str, start: int) -> int:
    """Where a sample's stray sign is in the text.

    A label before the sample may have the same sign, so the sample is found first. It has lost its spaces.
    """
    sample_with_any_spaces = re.compile(r"\s*".join(map(re.escape, sample)))
    in_the_text = next(sample_with_any_spaces.finditer(text, start))
    return text.index(stray, in_the_text.start())


def _fault_of_other_signs(text: str) -> _Fault | None:
    """Names the first unknown sign of something with a board's shape."""
    text = _NO_SHAPE.sub(" ", text)
    for shape in _SHAPE.finditer(text):
        signs = "".join(shape[0].split())
        if sample := _likeliest_sample(signs):
            stray = strays_in(sample)[0]
            at = _place_of(stray, sample, text, shape.start())
            printable = stray if stray.isprintable() else stray.encode("unicode_escape").decode()
            return _Fault(text.count("\n", 0, at), tr("'{letter}' is not an arrow", letter=printable))
    return None


def _meant_as_cells(line: str) -> str:
    """The words of a line that are more than half cells, run together."""
    words = [word for word in _WORD_BREAK.split(line) if len(strays_in(word)) < len(word) / 2]
    return "".join(unlabelled(words))


def _diagnosis(lines: list[str]) -> _Fault:
    """What is wrong with lines that hold many cells and no board."""
    rows = {at: cells for at, cells in enumerate(map(_meant_as_cells, lines)) if cells}
    longest = max(map(len, rows.values()), default=0)
    is_grid = len(rows) > 1 and longest <= _LONGEST_ROW
    expected = SIZE if is_grid else len(CELLS)
    suspects = list(rows)
    if rows and not is_grid:  # The board is then meant to be on one line, which is the longest.
        suspects = [max(rows, key=lambda at: len(rows[at]))]
    for at in suspects:
        if strays := strays_in(rows[at]):
            return _Fault(at, tr("'{letter}' is not an arrow", letter=strays[0]))
        if len(rows[at]) != expected:
            return _Fault(at, tr("{count} cells, not {expected}", count=len(rows[at]), expected=expected))
    has_spare_rows = len(rows) % SIZE != 0
    if is_grid and has_spare_rows:
        return _Fault(0, tr("{count} rows, not 5", count=len(rows)))
    return _Fault(0, tr("that is not one board"))


def _fault_of_many_cells(gap: Sketched) -> _Fault | None:
    """Says what is wrong where there are more cells together than prose has."""
    for pattern in _FIFTEEN_CELLS, _CELLS_AROUND_A_STRAY, _WORD_OF_CELLS, _SOME_ROWS, _ROWS_AMONG_WORDS:
        for cells in pattern.finditer(gap.sketch):
            if not cells[0].strip(". \n"):  # Dots alone are punctuation.
                continue
            lines = gap.spaced[cells.start() : cells.end()].split("\n")
            fault = _diagnosis(lines[:_MOST_ROWS])
            lines_above = gap.text.count("\n", 0, cells.start())
            return _Fault(lines_above + fault.line, fault.cause)
    return None


def refuse_near_miss(gap: Sketched, line: int) -> None:
    """Raises InputError if the text between two boards, which starts at this line, holds a near miss."""
    fault = _fault_of_blank_cells(gap.text) or _fault_of_other_signs(gap.text) or _fault_of_many_cells(gap)
    if fault:
        raise refusal(line + fault.line, fault.cause)
