"""Reduces a text to a sketch, in which each cell is one of `urdl.` and each separator is a space.

    text     Ann: ↑,→,T // easy
    spaced   Ann: ↑ → T ## easy
    sketch   Ann: u r u ## easy

All three are equally long, so what a pattern finds in the sketch is at the same place in the others.

Here and in the files that use it, a look ahead that only repeats what follows is there for speed. And `*+` and `++`
never give back what they took, so that no text makes a search slow.
"""

import re
from typing import NamedTuple

from game.arrooow.rules.board import EMPTY, SIZE
from game.base.common import JOINERS, plain

# `t` is for top, and `b` for bottom.
_SPELLINGS = {"u": "uUtT↑⬆⇧▲^", "r": "rR→➡⮕⇨▶>", "d": "dDbB↓⬇⇩▼vV", "l": "lL←⬅⇦◀<", EMPTY: ".·"}
MEANINGS = {sign: cell for cell, signs in _SPELLINGS.items() for sign in signs}
_SIGNS = "".join(MEANINGS)
TO_SKETCH = str.maketrans(MEANINGS | {"=": ":"})  # `Ann=rudul...` reads as `Ann:rudul...`
_WITHOUT_CELLS = str.maketrans("", "", _SIGNS)
_WIDE_SIGNS = [chr(code) for code in range(0xFF01, 0xFFEF)]  # Unicode's full-width and half-width forms
# Those become their ordinary signs, `…` becomes three dots, and the joiners that make an arrow an emoji are dropped.
_TO_NARROW = str.maketrans({sign: plain(sign) for sign in (*_WIDE_SIGNS, "…", *JOINERS)})

# The comma of `u,r`. No board runs across `:`, `=` or a comment's mark, so those are not separators.
_SEPARATOR = re.compile(rf"[^\w\n:=# {_SIGNS}]|_")

# A quotation that is long enough for a board, as in `b,"u r d ..."`. It is kept apart from the `b` before it.
_LONG_QUOTE = re.compile(r'"([^"\n]{25,}+)"')

# The signs `^ > < .` are cells, except in these.
_RULED_LINE = r"(?<!\S)([\^<>])\1{5,}+(?!\S)|^\.{6,}+$"  # `^^^^^^^` or `.......`
_TAG = r"<(?![urdltbv]*+>)/?\w{1,20}>"  # `<board>`, but not `<v>`, which is three cells
_BRACKET_AT_A_BOARD = r"[<>](?=[a-z.]{25})|(?<=[a-z.]{25})>"  # `<rudul...uuuul>`
_POINTER = r"(?<= -)>(?= )"  # `Ann -> `
# The `>` of a reply is known by the letters after it. They leave out `v`, as `>vv^<` is a row drawn in signs.
_QUOTED_ROW = r"(?:[ ,|]*+[urdltb.]){5}"  # `>r,u,d,u,l`
_QUOTED_WORD = r" \S{3}"  # `> Try this`
_QUOTED_LETTERS = r" [urdltb] [urdltb]"  # `> r u`
_REPLY_MARK = rf"^>(?={_QUOTED_ROW}|{_QUOTED_WORD}|{_QUOTED_LETTERS})"  # the `>` before each of those
_WORD_OF_25 = r"(?<!\S)\S{25}(?!\S)"  # It is a board, even if it opens like one of these: `>rdlu...`.
_PUNCTUATION = re.compile(
    rf"(?=[.^<>])(?!{_WORD_OF_25})(?:{_RULED_LINE}|{_TAG}|{_BRACKET_AT_A_BOARD}|{_POINTER}|{_REPLY_MARK})",
    re.IGNORECASE | re.MULTILINE,
)

# These are the parts of the patterns that search a sketch.
CELL = "[urdl.]"
_IN_A_WORD = r"[^\s:#]"
_AFTER_A_NUMBER = r"(?<=\d\.)"  # The dot of `7.` is no cell, so a word starts after it.
WORD_START = rf"(?:(?<!{_IN_A_WORD})|{_AFTER_A_NUMBER})"
WORD_END = rf"(?!{_IN_A_WORD})"
FIVE_CELLS = rf"{CELL}(?: *+{CELL}){{4}}{WORD_END}"  # `rudul` or `r u d u l`

# A row is a line of these parts, of which only the cells are needed: `Top: Row 1 r u d u l # easy`.
HAS_FIVE_SIGNS = r"(?=.{5})"
_HAS_A_COLON = r"(?=[^\n:#]*+:)"
_NO_ROW_STARTS_HERE = rf"(?!{FIVE_CELLS})"
_CAPTION = rf"{_HAS_A_COLON}(?:{_NO_ROW_STARTS_HERE}[^:])*+:"  # `Top:`
_ROW_NUMBER = r"(?:(?i:row) *+)?\d++\.?+ *+"  # `Row 1` or `1.`
_REMARK = rf"[:#](?:{_NO_ROW_STARTS_HERE}.)*+"  # `# easy`
ROW = (
    rf"{HAS_FIVE_SIGNS}(?:{_CAPTION})? *+"
    rf"(?:{_ROW_NUMBER})?"
    rf"({FIVE_CELLS}) *+"  # This is its one group.
    rf"(?:{_REMARK})?\n"
)


class Sketched(NamedTuple):
    """One text in its three forms."""

    text: str
    spaced: str
    sketch: str

    def between(self, start: int, end: int) -> "Sketched":
        return Sketched(self.text[start:end], self.spaced[start:end], self.sketch[start:end])


def sketched(text: str) -> Sketched:
    spaced = _LONG_QUOTE.sub(r":\1:", text)  # No board runs across a colon.
    spaced = _PUNCTUATION.sub(lambda signs: " " * len(signs[0]), spaced)
    spaced = spaced.replace("//", "##").replace("/*", "##")
    spaced = _SEPARATOR.sub(" ", spaced)
    return Sketched(text, spaced, spaced.translate(TO_SKETCH))


def narrowed(text: str) -> str:
    """With full-width signs as their ordinary ones, and arrows that are emoji as plain arrows."""
    return text if text.isascii() else text.translate(_TO_NARROW)


def strays_in(word: str) -> str:
    """The signs that stand for no cell."""
    return word.translate(_WITHOUT_CELLS)


def cell_count(field: str) -> int:
    """How many cells a field has, or 0 if it has any other letter or a digit."""
    field = narrowed(field)
    strays = strays_in(field)
    if any(map(str.isalnum, strays)):
        return 0
    return len(field) - len(strays)


def _is_label(word: str, beside: str) -> bool:
    """Whether a word of cells is a label, as in `Dub rudul`."""
    is_like_a_name = word.istitle() and len(word) < SIZE
    is_among_capitals = beside.isupper()  # `R UDUL`
    is_evenly_split = len(word) == len(beside)  # `Ru du`
    return is_like_a_name and not is_among_capitals and not is_evenly_split


def unlabelled(words: list[str]) -> list[str]:
    """Words of cells, without a label at either end, such as the `B` that `Level B rudul ...` leaves."""
    if len(words) > 1:
        first, second = words[:2]
        is_letter_before_row = len(first) == 1 and len(second) == SIZE
        if is_letter_before_row or _is_label(first, second):
            words = words[1:]
    if len(words) > 1 and _is_label(words[-1], words[-2]):
        words = words[:-1]
    return words
