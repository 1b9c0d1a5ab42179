"""The rules once more, for many positions at a time, in NumPy.

A column is a number below 2048: its arrows from the bottom up are the digits of a bijective base-4
numeral, so an empty column is 0. A position's key holds five columns and, above them, its arrow
count, so sorting keys also sorts them into layers. A set of cells is a 64-bit word with a byte for
each column and a bit for each height.
"""

import numpy as np
from numpy.typing import NDArray

from game.arrooow.rules.board import ARROWS, CELLS, EMPTY, SIZE, Board, arrow_count, stacks

Ints = NDArray[np.int64]

BATCH = 2048  # few enough positions to stay in the cache, and to number their taps in 16 bits
_COLUMN_BITS = 11
_LANE = 8  # bytes for a column's cells, of which five are used
COUNT_SHIFT = SIZE * _COLUMN_BITS
# The last shift gives an empty sixth column, which keeps one position's arrows off the next one's.
_SHIFTS = np.array([*range(0, COUNT_SHIFT, _COLUMN_BITS), 63], np.int64)[:, None]


def _number(stack: str) -> int:
    return sum((ARROWS.index(arrow) + 1) << 2 * height for height, arrow in enumerate(stack))


def key_of(board: Board) -> int:
    columns = sum(_number(stack) << _COLUMN_BITS * index for index, stack in enumerate(stacks(board)))
    return arrow_count(board) << COUNT_SHIFT | columns


def _digit_table() -> Ints:
    """For each column, the digit at each height: 0 for none, then 1 to 4 in the order of ARROWS."""
    digits = np.zeros(((4 ** (SIZE + 1) - 1) // 3, _LANE), np.int64)
    above = np.arange(len(digits), dtype=np.int64)
    for height in range(SIZE):
        digits[:, height] = np.where(above, (above - 1) % 4 + 1, 0)
        above = (above - digits[:, height]) // 4
    return digits


def _fall_table(digits: Ints) -> Ints:
    """At `column * 32 + heights`, the column that is left when those heights are removed."""
    left = np.zeros((len(digits), 1 << SIZE), np.int16)
    for height in reversed(range(SIZE)):
        digit = digits[:, height, None].astype(np.int16)
        stays = (digit > 0) & (np.arange(1 << SIZE) >> height & 1 == 0)
        left = np.where(stays, left * 4 + digit, left)
    return left.ravel().astype(np.int64)


def _lanes(where: NDArray[np.bool_], value: int) -> Ints:
    """For each column, a word with `value` in the byte of each chosen height."""
    return (where * value).astype(np.int8).view(np.int64).ravel()


_DIGITS = _digit_table()
_FALL = _fall_table(_DIGITS)
_ROOM = (_FALL > 0) * np.int64(_COLUMN_BITS)  # an empty column takes none, which closes it up
_FILLED = _lanes(_DIGITS > 0, -1)
# Each byte below is the distance to the byte of the cell that its arrow points at.
_RIGHT = _lanes(_DIGITS == 2, _LANE)
_LEFT = _lanes(_DIGITS == 4, -_LANE)
_UP = _lanes((_DIGITS == 1) & np.roll(_DIGITS > 0, -1, axis=1), 1)
_DOWN = _lanes((_DIGITS == 3) & np.roll(_DIGITS > 0, 1, axis=1), -1)
_UPRIGHT = _UP | _DOWN
_BITS = 1 << np.arange(len(_SHIFTS) * _LANE, dtype=np.int64)
_CELL_AT = (SIZE - 1 - np.arange(len(_BITS)) % _LANE) * SIZE + np.arange(len(_BITS)) // _LANE  # for each byte


def _pointers(columns: Ints) -> NDArray[np.int8]:
    """A byte for every cell of every position: how far its arrow points if it is a legal tap, or 0."""
    columns = columns.T.ravel()
    filled = _FILLED.take(columns)
    words = _UPRIGHT.take(columns)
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
    removed, onward = np.zeros((2, len(tapped) + 1), np.int64)
    removed[1:] = _BITS.take(tapped - first_cell) | _BITS.take(pointed - first_cell)
    tap_at = np.zeros(len(pointers), np.uint16)
    tap_at[tapped] = np.arange(1, len(tapped) + 1, dtype=np.uint16)
    onward[1:] = tap_at.take(pointed)
    # A chain goes on as the chain of the cell it points at. Each round doubles how far that is followed.
    for _ in range((arrows - 2).bit_length()):
        removed |= removed.take(onward)
        onward = onward.take(onward)
    return owner, removed[1:]


def _columns(keys: Ints) -> Ints:
    return keys >> _SHIFTS & (1 << _COLUMN_BITS) - 1


def tap_all(keys: Ints, arrows: int) -> tuple[Ints, Ints]:
    """For each legal tap of up to BATCH positions of one layer: its position's index, and the key after."""
    columns = _columns(keys)
    owner, removed = _chains(_pointers(columns), arrows)
    heights = removed.view(np.uint8).reshape(-1, _LANE)
    columns <<= SIZE
    after = np.zeros(len(owner), np.int64)
    for column in reversed(range(SIZE)):
        entry = columns[column].take(owner)
        entry += heights[:, column]
        after <<= _ROOM.take(entry)
        after |= _FALL.take(entry)
    after |= (arrows - np.bitwise_count(removed)).astype(np.int64) << COUNT_SHIFT
    return owner, after


def tapped_cells(keys: Ints) -> Ints:
    """The cell of each tap that `tap_all` makes, in the same order."""
    return _CELL_AT.take(_pointers(_columns(keys)).nonzero()[0] % len(_BITS))


def _kept_table() -> Ints:
    """At `kept * 32 + heights`, which of a column's first arrows are kept once those heights are removed."""
    kept, heights = np.divmod(np.arange(1 << 2 * SIZE, dtype=np.int64), 1 << SIZE)
    left = np.zeros_like(kept)
    for arrow in range(SIZE):
        is_there = kept >> arrow & 1
        left |= (is_there & ~heights) << arrow
        heights >>= is_there
    return left


_KEPT = _kept_table()
# For each choice of a column's first arrows, a word with the height at which each began in the byte where it now is.
_BEGAN = np.array(
    [sorted(range(_LANE), key=lambda height: not kept >> height & 1) for kept in range(1 << SIZE)], np.int8
).view(np.int64)[:, 0]


def _kept(keys: Ints) -> list[Ints]:
    return [keys >> SIZE * column & (1 << SIZE) - 1 for column in range(SIZE)]


class Survivors:
    """The same rules, with a position named by which of a board's arrows remain, so that each can be followed.

    In place of the columns, such a key has five bits for each of them: one for each height at the start.
    """

    def __init__(self, board: Board) -> None:
        self._starts = [_number(stack) << SIZE | (1 << SIZE) - 1 for stack in stacks(board)]
        cells = [cell for cell in CELLS if board[cell] != EMPTY]
        self.bits = {cell: 1 << cell % SIZE * SIZE + SIZE - 1 - cell // SIZE for cell in cells}
        self.start = len(cells) << COUNT_SHIFT | sum(self.bits.values())

    def positions(self, keys: Ints) -> Ints:
        """The usual keys of the same positions."""
        position = np.zeros_like(keys)
        for start, kept in zip(self._starts[::-1], _kept(keys)[::-1], strict=True):
            entry = start - kept
            position = position << _ROOM.take(entry) | _FALL.take(entry)
        return position | keys >> COUNT_SHIFT << COUNT_SHIFT

    def tap_all(self, keys: Ints, arrows: int) -> tuple[Ints, Ints]:
        """The positions may be of several layers, if none has more than that many arrows."""
        owner, removed = _chains(_pointers(_columns(self.positions(keys))), arrows)
        after = ((keys >> COUNT_SHIFT).take(owner) - np.bitwise_count(removed)) << COUNT_SHIFT
        for column, kept in enumerate(_kept(keys)):
            before = kept.take(owner)
            after |= _KEPT.take(before << SIZE | removed & (1 << SIZE) - 1) << SIZE * column
            removed >>= np.minimum(before, 1) * _LANE  # a column that had gone has no lane
        return owner, after

    def follow(self, keys: Ints, taps: Ints, steps: int) -> Ints:
        """For some of the taps of `tap_all`, a row for each step of their chains, with the cells where those began.

        Past the end of a chain, its column repeats arrows that it has already named.
        """
        began = np.zeros((len(keys), len(_SHIFTS)), np.int64)
        every, lane = np.arange(len(keys)), np.zeros_like(keys)
        for column, kept in enumerate(_kept(keys)):
            began[every, lane] = _BEGAN.take(kept) + int.from_bytes([column * _LANE] * _LANE)
            lane += kept > 0
        pointers = _pointers(_columns(self.positions(keys)))
        reached = [pointers.nonzero()[0].take(taps)]
        for _ in range(steps - 1):
            reached.append(reached[-1] + pointers.take(reached[-1]))
        return _CELL_AT.take(began.view(np.int8).take(reached))
