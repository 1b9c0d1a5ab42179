"""Finds the boards in plain text, and refuses a near miss in what is left.

    run   = words of cells in one line, with only separators between them
    row   = a line with a run of five cells, and perhaps a label before it and a remark after it
    board = a run of 25 cells | five rows

Patterns do the searching, so that other text costs little however much of it there is. Most of them work on a sketch
of the text, in which each cell is one of `urdl.` and each separator is a space.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, CLEARED, EMPTY, SIZE, Board
from game.base.common import JOINERS, InputError, plain
from game.base.words import tr

_SPELLINGS = {"u": "uUtT↑⬆⇧▲^", "r": "rR→➡⮕⇨▶>", "d": "dDbB↓⬇⇩▼vV", "l": "lL←⬅⇦◀<", EMPTY: ".·"}
_MEANINGS = {sign: cell for cell, signs in _SPELLINGS.items() for sign in signs}
CELL_SIGNS, _SIGNS = frozenset(_MEANINGS), "".join(_MEANINGS)
_SKETCH, _NO_CELLS = str.maketrans(_MEANINGS | {"=": ":"}), str.maketrans("", "", _SIGNS)
_NARROW = str.maketrans({sign: plain(sign) for sign in (*map(chr, range(0xFF01, 0xFFEF)), "…", *JOINERS)})
_SEPARATOR = re.compile(rf"[^\w\n:=# {_SIGNS}]|_")  # no board runs across `:`, `=` or a comment's mark
_PUNCTUATION = re.compile(  # in which `^ > < .` are no cells
    r"(?=[.^<>])(?!(?<!\S)\S{25}(?!\S))(?:(?<!\S)([\^<>])\1{5,}+(?!\S)|^\.{6,}+$"  # a ruled line
    r"|<(?![urdltbv]*+>)/?\w{1,20}>|[<>](?=[a-z.]{25})|>(?<=[a-z.]{25}.)|(?<= -)>(?= )"  # a tag, or ` -> `
    r"|^>(?=(?:[ ,|]*+[urdltb.]){5}| \S{3}| [urdltb] [urdltb]))",  # the mark of a quotation
    re.IGNORECASE | re.MULTILINE,
)
_LONG_QUOTE = re.compile(r'"([^"\n]{25,}+)"')

_CELL = "[urdl.]"
_START, _END = r"(?:(?<![^\s:#])|(?<=\d\.))", r"(?![^\s:#])"  # of a word; the dot of `7.` is no cell
_FIVE = rf"{_CELL}(?: *+{_CELL}){{4}}{_END}"
_LABEL = rf"(?:(?=[^\n:#]*+:)(?:(?!{_FIVE})[^:])*+:)? *+(?:(?:(?i:row) *+)?\d++\.?+ *+)?"
_ROW = rf"(?=.{{5}}){_LABEL}({_FIVE}) *+(?:[:#](?:(?!{_FIVE}).)*+)?\n"
_ROWS = rf"^{_ROW}(?:(?:{_ROW}){{4,}}+|(?:(?:[ :]*+\n)*+{_ROW}){{4}}(?!{_ROW}))"  # five may have blank lines between
_RUN = rf"(?={_CELL}){_START}(?=(?:{_CELL} *+){{25}})(?:{_CELL}{{25}}\.?{_END}|(?: *+{_CELL}{{1,20}}+{_END})++)"
_TOKEN = re.compile(rf"(?P<rows>{_ROWS})|{_RUN}", re.MULTILINE)
_ONE_ROW = re.compile(f"^{_ROW}", re.MULTILINE)

# A near miss has more cells together than prose ever has, or else a board's shape in a few signs of its own.
FEWEST_CELLS = 8
_MOST_ROWS = 1000  # that are looked at for a cause
_TO_NEXT_ROW = rf"(?>(?:.|\n(?! *#)){{1,80}}?{_START}(?={_FIVE}))"
_MANY_CELLS = (  # 15 in words of cells, or else:
    re.compile(rf"(?={_CELL} *+{_CELL}){_START}(?:\s*+{_CELL}){{15}}[^\s:#]*+(?:\s++{_CELL}++{_END})*+"),
    re.compile(rf"{_CELL}(?: *+{_CELL}){{7}} *+[^\s:#](?: *+{_CELL}){{8}}"),  # around a stray letter
    re.compile(rf"(?={_CELL}{{{FEWEST_CELLS}}}){_START}{_CELL}++{_END}"),  # in one word
    re.compile(rf"^{_ROW}(?:(?:.*\n)??{_ROW})++", re.MULTILINE),  # in some rows
    re.compile(rf"(?={_CELL}){_START}(?:{_FIVE}{_TO_NEXT_ROW}){{4}}(?=[urdl]){_FIVE}"),  # in five among other words
)
_ROWS_WITH_BLANKS = re.compile(
    r"^(?=.{5})(?!(?:[,;\t]?\w){5})(?:(?=(?:[,;\t ]*+\w){2})(?:[urdl]?(?:[,;\t][urdl]?){4}|[urdl ]{5})\n){2}",
    re.IGNORECASE | re.MULTILINE,
)
_SHAPE = re.compile(
    r"(?=\S)(?<!\S)(?:\S{5}(?:\s++\S{5}(?!\S)){4,}+|\S(?:\s++\S(?!\S)){24,}+"  # five words of five, or single signs
    r"|\S{20,}+)"  # or a long word
)
# A dash or a star may stand for an empty cell, so fewer signs separate a shape. A grid in a comment has none.
_NO_SHAPE = re.compile(r"""^[ \t]*+(?:#|//|/\*)(?!.*\S{20}).*|[,;:|/"'()\[\]{}、\u2500-\u257f]""", re.MULTILINE)
_SAMPLE = len(CELLS) - SIZE  # if a sample starts at every fifth sign, one of them lies wholly inside any board


class Found(NamedTuple):
    board: Board
    lines: list[int]  # the number of each row's line
    column: int  # where it starts in its line, once that is narrowed


def refusal(line: int, cause: str) -> InputError:
    return InputError(tr("line {line}: {cause}", line=line, cause=cause))


def narrowed(text: str) -> str:
    """With full-width signs as their ordinary ones, and arrows that are emoji as plain arrows."""
    return text if text.isascii() else text.translate(_NARROW)


def _strays(word: str) -> str:
    """The signs that stand for no cell."""
    return word.translate(_NO_CELLS)


def cell_count(field: str) -> int:
    """It is 0 if the field has any other letter or a digit."""
    strays = _strays(field := narrowed(field))
    return 0 if any(map(str.isalnum, strays)) else len(field) - len(strays)


def _spaced(text: str) -> str:
    text = _PUNCTUATION.sub(lambda signs: " " * len(signs[0]), _LONG_QUOTE.sub(r":\1:", text))
    return _SEPARATOR.sub(" ", text.replace("//", "##").replace("/*", "##"))


def _is_label(word: str, beside: str) -> bool:
    return word.istitle() and not beside.isupper() and SIZE > len(word) != len(beside)


def _unlabelled(words: list[str]) -> list[str]:
    """The words of a run, without a label at either end, such as the `B` of `Level B`."""
    if len(words) > 1 and (_is_label(*words[:2]) or (len(words[0]) == 1 and len(words[1]) == SIZE)):
        words = words[1:]
    return words[:-1] if len(words) > 1 and _is_label(words[-1], words[-2]) else words


def _grids(rows: list[str]) -> list[int]:
    """Where each grid starts, or nothing if a row is left over. A title such as `Blurt`, or its underline, is none."""
    tops, at = [], 0
    while at < len(rows):
        row, *below = rows[at : at + SIZE + 1]
        is_title = row.istitle() and not any(map(str.istitle, below))
        if (len(rows) - at) % SIZE and (is_title or (row == "^^^^^" and "".join(below).isalpha())):
            at += 1
        else:
            tops.append(at)
            at += SIZE
    return tops if at == len(rows) else []


def _boards(spaced: str, sketch: str) -> Iterator[tuple[str, list[int], int]]:
    """The cells of each board as they are written, where each of its rows starts, and where it ends."""
    for token in _TOKEN.finditer(sketch):
        if token["rows"]:
            rows = list(_ONE_ROW.finditer(sketch, *token.span()))
            cells = [spaced[row.start(1) : row.end(1)].replace(" ", "") for row in rows]
            for top in _grids(cells):
                grid = rows[top : top + SIZE]
                yield "".join(cells[top : top + SIZE]), [row.start() for row in grid], grid[-1].end()
            continue
        words = _unlabelled(spaced[token.start() : token.end()].split())
        if (run := "".join(words)).find(EMPTY) == len(CELLS):
            run = run.removesuffix(EMPTY)  # a full board that ends a sentence
        if len(run) % len(CELLS) == 0:
            start = token.start() + f" {spaced[token.start() : token.end()]} ".index(f" {words[0]} ")
            boards = (run[at : at + len(CELLS)] for at in range(0, len(run), len(CELLS)))
            yield from ((board, [start] * SIZE, token.end()) for board in boards if board != CLEARED)


def _is_in_few_signs(sample: str) -> bool:
    """Whether it is mostly cells, or has a board's small alphabet without being a number or a decoration."""
    if len(strays := _strays(sample)) <= len(sample) // SIZE:
        return bool(strays and sample.strip(strays + EMPTY))
    if len(signs := set(sample)) > SIZE + 1 or sample[:-SIZE] in sample[1:] or sum(map(str.isdecimal, signs)) > 1:
        return False
    return sum(sample.count(sign) > 1 for sign in signs) > 2


def _stray_in_shape(text: str) -> tuple[int, str] | None:
    """The line, from 0, and the first unknown sign of something with a board's shape."""
    text = _NO_SHAPE.sub(" ", text)
    for shape in _SHAPE.finditer(text):
        if len(signs := "".join(shape[0].split())) >= _SAMPLE:
            samples = dict.fromkeys(signs[at : at + _SAMPLE] for at in range(0, len(signs) - _SAMPLE + 1, SIZE))
            best = min(filter(_is_in_few_signs, samples), key=lambda sample: len(set(sample)), default="")
            if best or signs == "?" * len(CELLS):
                stray = _strays(best or signs)[0]
                start = re.split(r"\s*".join(map(re.escape, best)), shape[0], maxsplit=1)[0]
                return text.count("\n", 0, text.index(stray, shape.start() + len(start))), stray
    return None


def _fault(lines: list[str]) -> tuple[int, str]:
    """The line, from 0, and the cause, for lines that hold many cells and no board."""
    words = ([word for word in re.split("[ :=#]+", line) if len(_strays(word)) < len(word) / 2] for line in lines)
    rows = {at: cells for at, line in enumerate(words) if (cells := "".join(_unlabelled(line)))}
    longest = sorted(rows, key=lambda at: -len(rows[at]))[:1]
    is_grid = len(rows) > 1 and len(rows[longest[0]]) <= 2 * SIZE
    for at in rows if is_grid else longest:
        if strays := _strays(rows[at]):
            return at, tr("'{letter}' is not an arrow", letter=strays[0])
        if len(rows[at]) != (expected := SIZE if is_grid else len(CELLS)):
            return at, tr("{count} cells, not {expected}", count=len(rows[at]), expected=expected)
    if is_grid and len(rows) % SIZE:
        return 0, tr("{count} rows, not 5", count=len(rows))
    return 0, tr("that is not one board")


def _pass_over(text: str, spaced: str, sketch: str, line: int) -> None:
    """Refuses the text between two boards if it holds a near miss."""
    if blanks := _ROWS_WITH_BLANKS.search(text):
        raise refusal(line + text.count("\n", 0, blanks.start()), tr("an empty cell needs a dot"))
    if stray := _stray_in_shape(text):
        raise refusal(line + stray[0], tr("'{letter}' is not an arrow", letter=repr(stray[1])[1:-1]))
    matches = (cells for pattern in _MANY_CELLS for cells in pattern.finditer(sketch))
    if cells := next((cells for cells in matches if cells[0].strip(". \n")), None):  # dots alone are punctuation
        at, cause = _fault(spaced[cells.start() : cells.end()].split("\n", _MOST_ROWS)[:_MOST_ROWS])
        raise refusal(line + text.count("\n", 0, cells.start()) + at, cause)


def scan(text: str, line: int) -> Iterator[Found]:
    """Each board in a text that starts at this line. A near miss raises InputError."""
    text = narrowed(text) + "\n"
    spaced = _spaced(text)
    sketch, done = spaced.translate(_SKETCH), 0
    for cells, starts, end in _boards(spaced, sketch):
        if starts[0] - done >= FEWEST_CELLS:
            _pass_over(text[done : starts[0]], spaced[done : starts[0]], sketch[done : starts[0]], line)
        lines = [line + text.count("\n", done, start) for start in starts]
        yield Found(cells.translate(_SKETCH), lines, starts[0] - text.rfind("\n", max(done - 1, 0), starts[0]) - 1)
        line, done = line + text.count("\n", done, end), end
    _pass_over(text[done:], spaced[done:], sketch[done:], line)
