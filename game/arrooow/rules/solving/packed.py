"""The rules once more, for many positions at a time, in NumPy.

A column is a number below 2048: its arrows from the bottom up are the digits of a bijective base-4
numeral, so an empty column is 0. A position's key holds five columns and, above them, its arrow
count, so sorting keys also sorts them into layers. A set of cells is a 64-bit word with a byte for
each column and a bit for each height.

    .u.      The digits are u = 1, r = 2, d = 3 and l = 4, so the columns are 2, 4 + 1 * 4 = 8 and 3.
    rld      The key is 2 + (8 << 11) + (3 << 22) + (4 << 55), as there are four arrows.

A tap on the `r` removes height 0 of the first two columns, which is the set 0x0101. A table gives what
is left of each column: 0, 1 and 3. The empty one takes no room, so the next key is 1 + (3 << 11) + (2 << 55).

A column's lane is its eight bits in a set of cells, or its eight bytes where each cell has a byte.
"""

import numpy as np
from numpy.typing import NDArray

from game.arrooow.rules.board import ARROWS, CELLS, EMPTY, SIZE, Board, arrow_count, stacks
from game.arrooow.rules.why_lost.arrow_sets import arrow_in

Ints = NDArray[np.int64]

BATCH = 2048  # few enough positions to stay in the cache, and to number their taps in 16 bits
_COLUMN_BITS = 11
_LANE = 8  # bytes for a column's cells, of which five are used
_COLUMN_MASK = (1 << _COLUMN_BITS) - 1
_COLUMN_COUNT = (4 ** (SIZE + 1) - 1) // 3  # 1 + 4 + ... + 1024 different columns
_HEIGHT_SETS = 1 << SIZE  # how many sets of heights there are
_ALL_HEIGHTS = _HEIGHT_SETS - 1
_DIGIT_OF = {arrow: digit for digit, arrow in enumerate(ARROWS, 1)}
COUNT_SHIFT = SIZE * _COLUMN_BITS
# The last shift gives an empty sixth column, which keeps one position's arrows off the next one's.
_SHIFTS = np.array([*range(0, COUNT_SHIFT, _COLUMN_BITS), 63], np.int64)[:, None]


def _number(stack: str) -> int:
    """The number of a column, given its arrows from the bottom up."""
    number = 0
    for arrow in reversed(stack):
        number = number * 4 + _DIGIT_OF[arrow]
    return number


def key_of(board: Board) -> int:
    key = arrow_count(board) << COUNT_SHIFT
    for column, stack in enumerate(stacks(board)):
        key |= _number(stack) << (_COLUMN_BITS * column)
    return key


def _bit(sets: Ints, place: int) -> Ints:
    """1 for each set that has this bit, and 0 for the others."""
    return (sets >> place) & 1


def _entry(columns: Ints, heights: Ints) -> Ints:
    """Where `_FALL`, `_ROOM` and `_KEPT` tell of removing these heights from these columns."""
    return (columns << SIZE) | heights


def _digit_table() -> Ints:
    """For each column, the digit at each height: 0 for none, then 1 to 4 in the order of ARROWS."""
    digits = np.zeros((_COLUMN_COUNT, _LANE), np.int64)
    above = np.arange(len(digits), dtype=np.int64)
    for height in range(SIZE):
        # The lowest digit is the remainder by 4, except that a bijective numeral has 4 in place of 0.
        digits[:, height] = np.where(above, (above - 1) % 4 + 1, 0)
        above = (above - digits[:, height]) // 4
    return digits


def _fall_table(digits: Ints) -> Ints:
    """At `column * 32 + heights`, the column that is left when those heights are removed."""
    removed = np.arange(_HEIGHT_SETS, dtype=np.int64)
    left = np.zeros((len(digits), _HEIGHT_SETS), np.int16)
    for height in reversed(range(SIZE)):
        digit = digits[:, height, None].astype(np.int16)
        stays = (digit > 0) & (_bit(removed, height) == 0)
        left = np.where(stays, left * 4 + digit, left)
    return left.ravel().astype(np.int64)


def _lanes(where: NDArray[np.bool_], value: int) -> Ints:
    """For each column, a word with `value` in the byte of each chosen height."""
    return (where * value).astype(np.int8).view(np.int64).ravel()


def _points(arrow: str) -> NDArray[np.bool_]:
    """For each column, which of its heights have this arrow."""
    return np.equal(_DIGITS, _DIGIT_OF[arrow])


_DIGITS = _digit_table()
_FALL = _fall_table(_DIGITS)
_ROOM = (_FALL > 0) * np.int64(_COLUMN_BITS)  # an empty column takes none, which closes it up
_HAS_ARROW = _DIGITS > 0
# The top three bytes of a lane are empty, so no arrow rolls round to the other end.
_HAS_ARROW_ABOVE = np.roll(_HAS_ARROW, -1, axis=1)
_HAS_ARROW_BELOW = np.roll(_HAS_ARROW, 1, axis=1)
_FILLED = _lanes(_HAS_ARROW, -1)  # A byte of -1 has every bit set, so this is a mask.
# Each byte below is the distance to the byte of the cell that its arrow points at.
_RIGHT = _lanes(_points("r"), _LANE)
_LEFT = _lanes(_points("l"), -_LANE)
_UP = _lanes(_points("u") & _HAS_ARROW_ABOVE, 1)
_DOWN = _lanes(_points("d") & _HAS_ARROW_BELOW, -1)
_UP_OR_DOWN = _UP | _DOWN
# For each byte of a position's six lanes, its bit in a set of cells.
_BITS = 1 << np.arange(len(_SHIFTS) * _LANE, dtype=np.int64)


def _pointers(columns: Ints) -> NDArray[np.int8]:
    """A byte for every cell of every position: how far its arrow points if it is a legal tap, or 0."""
    columns = columns.T.ravel()  # one position's six columns, and then the next one's
    filled = _FILLED.take(columns)
    words = _UP_OR_DOWN.take(columns)
    # An arrow that points sideways counts only if the next column has an arrow at its height.
    words[:-1] |= _RIGHT.take(columns[:-1]) & filled[1:]
    words[1:] |= _LEFT.take(columns[1:]) & filled[:-1]
    return words.view(np.int8)


def _chains(pointers: NDArray[np.int8], arrows: int) -> tuple[Ints, Ints]:
    """For each legal tap, the index of its position and the set of cells that it removes."""
    tapped = (pointers != 0).nonzero()[0]
    pointed = tapped + pointers.take(tapped)
    owner = tapped // len(_BITS)
    first_cell = owner * len(_BITS)

    # Taps are numbered from 1. Number 0 stands for "no legal tap", which removes nothing and leads nowhere.
    removed = np.zeros(len(tapped) + 1, np.int64)
    onward = np.zeros(len(tapped) + 1, np.int64)
    removed[1:] = _BITS.take(tapped - first_cell) | _BITS.take(pointed - first_cell)
    tap_at = np.zeros(len(pointers), np.uint16)
    tap_at[tapped] = np.arange(1, len(tapped) + 1, dtype=np.uint16)
    onward[1:] = tap_at.take(pointed)
    # A chain goes on as the chain of the cell it points at. By pointer jumping, each round goes twice as far.
    doublings = (arrows - 2).bit_length()  # These are enough for a chain of all the arrows.
    for _ in range(doublings):
        removed |= removed.take(onward)
        onward = onward.take(onward)
    return owner, removed[1:]


def _columns(keys: Ints) -> Ints:
    """The numbers of the columns, with a row for each column and an entry in it for each key."""
    return (keys >> _SHIFTS) & _COLUMN_MASK


def tap_all(keys: Ints, arrows: int) -> tuple[Ints, Ints]:
    """For each legal tap of up to BATCH positions of one layer: its position's index, and the key after."""
    columns = _columns(keys)
    owner, removed = _chains(_pointers(columns), arrows)
    heights = removed.view(np.uint8).reshape(-1, _LANE)  # for each tap and column, the heights that go
    columns <<= SIZE  # This and the `+=` below are `_entry`, done in place for speed.
    after = np.zeros(len(owner), np.int64)
    for column in reversed(range(SIZE)):
        entry = columns[column].take(owner)
        entry += heights[:, column]
        after <<= _ROOM.take(entry)
        after |= _FALL.take(entry)
    arrows_left = (arrows - np.bitwise_count(removed)).astype(np.int64)
    after |= arrows_left << COUNT_SHIFT
    return owner, after


def _kept_table() -> Ints:
    """At `kept * 32 + heights`, which of a column's first arrows are kept once those heights are removed."""
    kept, heights = np.divmod(np.arange(_HEIGHT_SETS * _HEIGHT_SETS, dtype=np.int64), _HEIGHT_SETS)
    left = np.zeros_like(kept)
    for arrow in range(SIZE):
        is_there = _bit(kept, arrow)
        stays = is_there & ~heights  # The lowest bit of `heights` says whether this arrow is removed.
        left |= stays << arrow
        heights >>= is_there  # An arrow that has gone takes up no height.
    return left


_KEPT = _kept_table()


def _kept(keys: Ints) -> list[Ints]:
    """For each column at the start, the set of its arrows that each of these keys of `Survivors` still has."""
    return [(keys >> (SIZE * column)) & _ALL_HEIGHTS for column in range(SIZE)]


class Survivors:
    """The same rules, with a position named by which of a board's arrows remain, so that each can be followed.

    In place of the columns, such a key has five bits for each of them: one for each height at the start.
    The board at the top of this file starts as 00001 00011 00001, and after its tap is 00001 00010 00000.
    """

    def __init__(self, board: Board) -> None:
        # These are the entries of `_FALL` that remove all of each column. Less the kept heights, they remove the rest.
        self._all_removed = [(_number(stack) << SIZE) | _ALL_HEIGHTS for stack in stacks(board)]
        cells = [cell for cell in CELLS if board[cell] != EMPTY]
        self.bits = {cell: arrow_in(cell) for cell in cells}
        self.start = (len(cells) << COUNT_SHIFT) | sum(self.bits.values())

    def _positions(self, keys: Ints) -> Ints:
        """The usual keys of the same positions, but for the count of arrows."""
        position = np.zeros_like(keys)
        for all_removed, kept in zip(self._all_removed[::-1], _kept(keys)[::-1], strict=True):
            entry = all_removed - kept
            position <<= _ROOM.take(entry)
            position |= _FALL.take(entry)
        return position

    def tap_all(self, keys: Ints, arrows: int) -> tuple[Ints, Ints]:
        """As the function of this name, but with these keys."""
        owner, removed = _chains(_pointers(_columns(self._positions(keys))), arrows)
        arrows_left = (arrows - np.bitwise_count(removed)).astype(np.int64)
        after = arrows_left << COUNT_SHIFT
        for column, kept in enumerate(_kept(keys)):
            before = kept.take(owner)
            still_kept = _KEPT.take(_entry(before, removed & _ALL_HEIGHTS))
            after |= still_kept << (SIZE * column)
            removed >>= np.where(before, _LANE, 0)  # A column that had gone has no lane.
        return owner, after
