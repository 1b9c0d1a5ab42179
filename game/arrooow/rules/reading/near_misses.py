"""Finds what was meant as a board and is none, so that it is refused and not passed over."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.arrooow.rules.board import ARROWS, CELLS, EMPTY, SIZE
from game.arrooow.rules.reading.cells import CELL, LABEL, REMARK, WORD_END, WORD_START, strays_in, uncaptured
from game.base.common import InputError
from game.base.words import tr

FEWEST_CELLS = 6  # A shorter text is no near miss.

# A line about as long as a board, in which strays stand singly: `rudul lllru luxlu ldrud uuuul`.
_LONG_LINE = re.compile(rf"(?:[^\s:#]|{WORD_START})(?>{CELL} *+(?:[^\surdl.] *+)?){{18,}}+")
# A board that was cut short, to a word of six arrows or to twelve cells: `rudull`.
_CUT_SHORT = re.compile(rf"{WORD_START}(?=(?:\.*+[urdl]){{6}}|(?:{CELL} *+){{12}})(?> *+{CELL}++{WORD_END})++")
# A line of cells alone, or about five with perhaps a stray, a label and a remark: `dd` or `Row 3: luxlu # easy`.
_ABOUT_FIVE = rf"(?> *+{CELL}){{4,6}}+ *+|(?=(?> *+[^\s:#]){{5,6}}+ *+[:#\n])[urdl. ]*+\w[urdl. ]*+"
_ROW = re.compile(rf"^(?>( *+{CELL}[urdl. ]*+)\n|{LABEL}??({_ABOUT_FIVE})(?:{REMARK})?\n)", re.MULTILINE)
_BLOCK = re.compile(rf"{_ROW.pattern}(?>(?> *+\n)*+{uncaptured(_ROW)})++", re.MULTILINE)

# These two search the text itself. One is a grid with blanks for its empty cells: `d,l,,,` above `r,u,,,`.
_WITH_BLANKS = re.compile(r"^(?:[urdl]?(?:[,;\t][urdl]?){4}\n){4}[urdl](?:[,;\t][urdl]?){4}$", re.MULTILINE | re.I)
# The other is a board's shape, in any signs at all: `NEEEE NWNNS NWSES NSSES WWWWS`.
_SIGN = r"""[^\s,;:|/"']"""
_GAP = r"[\s,;|/]++"
_SHAPE = re.compile(
    rf"(?<!{_SIGN})(?:{_SIGN}{{25}}|{_SIGN}{{5}}(?:{_GAP}{_SIGN}{{5}}){{4}}|{_SIGN}(?:{_GAP}{_SIGN}){{24}})(?!{_SIGN})"
)


class Fault(InputError):
    def __init__(self, at: int, cause: str) -> None:
        super().__init__(cause)
        self.at = at  # its place in the text


def _stray(at: int, sign: str) -> Fault:
    return Fault(at, tr("'{letter}' is not an arrow", letter=sign if sign.isprintable() else ascii(sign)[1:-1]))


def _cells_in(line: str) -> str:
    """The words of a line of a sketch that are nearly all cells, run together."""
    return "".join(word for word in re.findall(r"[^\s:#]+", line) if len(strays_in(word)) <= len(word) / 3)


def _diagnosis(rows: dict[int, str]) -> Fault:
    """What is wrong with lines that were meant as a board. Each is given by its place, with its signs."""
    is_grid = len(rows) > 1 and max(map(len, rows.values())) <= 2 * SIZE
    expected = SIZE if is_grid else len(CELLS)
    for at, signs in rows.items():
        if strays := strays_in(signs):
            return _stray(at, strays[0])
        if len(signs) != expected:
            return Fault(at, tr("{count} cells, not {expected}", count=len(signs), expected=expected))
    return Fault(min(rows), tr("{count} rows, not 5", count=len(rows)) if is_grid else tr("that is not one board"))


def why_no_board(sketch: str) -> Fault:
    """For a text that was declared to be a board."""
    cells = _cells_in(sketch)
    start = len(sketch) - len(sketch.lstrip())
    return _diagnosis({start: cells}) if cells else Fault(0, tr("a board is missing"))


def _suspects(sketch: str, start: int, end: int) -> Iterator[tuple[slice, dict[int, str]]]:
    """Each block and line that is nearly all cells: where it is, and its rows."""
    for block in _BLOCK.finditer(sketch, start, end):
        rows = {row.start(): (row[1] or row[2]).replace(" ", "") for row in _ROW.finditer(sketch, *block.span())}
        if len("".join(rows.values())) >= (FEWEST_CELLS if len(rows) > 2 else 2 * SIZE):
            yield slice(*block.span()), rows
    for line in chain(_LONG_LINE.finditer(sketch, start, end), _CUT_SHORT.finditer(sketch, start, end)):
        signs = line[0].replace(" ", "")
        if len(strays_in(signs)) <= len(signs) / 5:
            yield slice(*line.span()), {line.start(): _cells_in(line[0])}


def _is_in_other_signs(signs: str) -> bool:
    """Whether 25 signs are a few that recur, and are neither a number nor one word five times."""
    counts = Counter(signs)
    recurring = [sign for sign, count in counts.items() if count > 1]
    digits = [sign for sign in counts if sign.isdecimal()]
    return len(counts) <= 6 and len(recurring) >= 3 and len(digits) <= 1 and signs != signs[:SIZE] * SIZE


def refuse_near_miss(text: str, sketch: str, start: int, end: int) -> None:
    """Raises a Fault if there is one in this part of a text, where no board was found."""
    if grid := _WITH_BLANKS.search(text, start, end):
        raise Fault(grid.start(), tr("an empty cell needs a dot"))
    for where, rows in _suspects(sketch, start, end):
        signs = set("".join(text[where].split()))
        is_a_ruled_line = len(signs) == 1 and not signs.pop().isalpha()
        is_punctuation = is_a_ruled_line or set(sketch[where]).isdisjoint(ARROWS)
        if not is_punctuation or list(rows.values()).count(EMPTY * SIZE) > 2:
            raise _diagnosis(rows)
    for shape in _SHAPE.finditer(text, start, end):
        if _is_in_other_signs(re.sub(_GAP, "", shape[0])):
            for sign in re.compile(_SIGN).finditer(text, *shape.span()):
                if strays_in(sketch[sign.start()]):
                    raise _stray(sign.start(), sign[0])
