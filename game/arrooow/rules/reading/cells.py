"""The signs that stand for cells, and the sketch of a text, which is what the reader's patterns search.

    text     Ann: ↑,→,T // easy
    sketch   Ann: u r u ## easy

The two are equally long, so what is found in one is at the same place in the other.
"""

import re

from game.arrooow.rules.board import ARROWS, EMPTY
from game.base.common import plain

# `t` is for top, and `b` for bottom. `=` ends a label, as a colon does.
_SPELLINGS = {"u": "UtT↑⬆⇧▲^", "r": "R→➡⮕⇨▶>", "d": "DbB↓⬇⇩▼vV", "l": "L←⬅⇦◀<", EMPTY: "·", ":": "="}
_MEANINGS = {sign: meaning for meaning, signs in _SPELLINGS.items() for sign in signs}
_NARROW = {wide: plain(wide) for wide in map(chr, range(0xFF01, 0xFF5F))}
_TO_SKETCH = str.maketrans(_MEANINGS | {wide: _MEANINGS.get(sign, sign) for wide, sign in _NARROW.items()})
_WITHOUT_CELLS = str.maketrans("", "", ARROWS + EMPTY)

_TAG = re.compile(r"</?(?![vV]+>)\w+>")  # `<board>`, but not `<v>`, which is three cells
# `Blurt` or `Burt` is a word, as a board that is written with `t` and `b` has no `u`.
_TITLE = re.compile(r"\b(?=[A-Z][a-z]{2,4}\b)(?=\w*u)(?=\w*[BTbt])\w+")
_SEPARATOR = re.compile(r"[^\w.:# \n]|_|(?<=\d)\.")  # the dot of `7.` is one too

# The parts of patterns that search a sketch. `*+` and `++` never give back what they took, so no text is slow.
# A group that they repeat must be atomic, as in `(?>…)++`, or early releases of Python 3.11 match it wrongly.
CELL = "[urdl.]"
WORD_START = r"(?<![^\s:#])"
WORD_END = r"(?![^\s:#])"
LABEL = r"(?:[^\n:#]*+:|[^\n:#]*[^\s:#urdl.][urdl.]*+ )"  # before a row: `Top:`, or any word that is not all cells
REMARK = r"[:#].*+"  # `# easy`, after one


def sketch_of(text: str) -> str:
    text = _TAG.sub(lambda tag: " " * len(tag[0]), text)
    text = _TITLE.sub(lambda word: "w" * len(word[0]), text)
    return _SEPARATOR.sub(" ", text.replace("//", "##").translate(_TO_SKETCH))


def signs_of(text: str) -> str:
    """A text as a sketch with no separators: `urd` for `↑, →, ↓`."""
    return "".join(sketch_of(text).split())


def strays_in(sketch: str) -> str:
    """The signs that stand for no cell."""
    return sketch.translate(_WITHOUT_CELLS)


def uncaptured(pattern: re.Pattern[str]) -> str:
    """A pattern without its groups, as `re` can fail on a group inside `++`."""
    return re.sub(r"\((?!\?)", "(?:", pattern.pattern)
