"""The depth-first search. It is pure Python, so that `solve` starts without NumPy.

A position is its columns as bytes, bottom up, with a space between them. Deleting a chain's bytes
is then the fall, and `split` closes the empty columns.
"""

from collections.abc import Callable, Iterator
from enum import IntEnum

from game.arrooow.rules.board import CELLS, SIZE, Board, Cell, stacks


class SearchEvent(IntEnum):
    """What the search can do next."""

    TAP = 0  # a tap to a position not seen before
    SKIP = 1  # a tap to a position already known to be dead
    DEAD_END = 2  # the position has no legal tap
    BACK_UP = 3  # every tap from the position has failed


# A grid gives each column a sixth byte, the space, and has a blank column at the end. A step off any
# edge lands on one of those, as index -1 does in Python.
STRIDE = SIZE + 1
_GAP = ord(".")
OFFSET = [0] * 128
OFFSET[ord("u")], OFFSET[ord("d")], OFFSET[ord("r")], OFFSET[ord("l")] = 1, -1, STRIDE, -STRIDE
_READING_ORDER = [(cell, cell % SIZE * STRIDE + SIZE - 1 - cell // SIZE) for cell in CELLS]


def _grid(position: bytes) -> bytearray:
    columns = [column.ljust(SIZE, b".") for column in position.split()]
    return bytearray(b" ".join(columns).ljust(STRIDE * STRIDE))


def taps_of(columns: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """The columns after each legal tap."""
    grid = bytearray(" ".join([column.ljust(SIZE, ".") for column in columns]).ljust(STRIDE * STRIDE), "ascii")
    for index in range(STRIDE * len(columns)):
        if (offset := OFFSET[grid[index]]) and OFFSET[grid[index + offset]]:
            rest = grid.copy()
            while offset:
                rest[index] = _GAP
                index += offset
                offset = OFFSET[rest[index]]
            yield tuple(rest.translate(None, b".").decode().split())


def dfs(board: Board, watch: Callable[[SearchEvent, Cell, int], None] | None = None) -> list[Cell] | None:
    """The first solution when cells are tried in reading order, or None if there is none.

    `watch` is told of each step: its kind, its cell, and how many taps deep it starts.
    """
    dead: set[bytes] = set()
    taps: list[Cell] = []

    def clears(position: bytes) -> bool:
        grid = _grid(position)
        verdict = SearchEvent.DEAD_END
        for cell, index in _READING_ORDER:
            offset = OFFSET[grid[index]]
            if not (offset and OFFSET[grid[index + offset]]):
                continue
            verdict = SearchEvent.BACK_UP
            rest = grid.copy()
            while offset:
                rest[index] = _GAP
                index += offset
                offset = OFFSET[rest[index]]
            after = b" ".join(rest.translate(None, b".").split())
            if watch:
                watch(SearchEvent.SKIP if after in dead else SearchEvent.TAP, cell, len(taps))
            if after not in dead:
                taps.append(cell)
                if not after or clears(after):
                    return True
                taps.pop()
        if watch:
            watch(verdict, 0, len(taps))
        dead.add(position)
        return False

    start = " ".join(stacks(board)).strip().encode()
    try:
        return taps if not start or clears(start) else None
    finally:
        dead.clear()  # `clears` refers to itself, so its set would otherwise wait for the collector
