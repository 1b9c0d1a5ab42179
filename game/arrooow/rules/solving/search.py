"""The depth-first search. It is pure Python, so that `solve` starts without NumPy.

A position is its columns as bytes, bottom up, with a space between them. Deleting a chain's bytes
is then the fall, and `split` closes the empty columns. Here the tap is on the `r`:

    board    position    grid                after the tap       next position
    .u.
    rld      r lu d      r.... lu... d....   ..... .u... d....   u d
"""

from collections.abc import Callable, Iterator
from enum import IntEnum
from time import perf_counter
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, SIZE, Board, Cell, column_of, height_of, stacks


class SearchEvent(IntEnum):
    """What the search can do next."""

    TAP = 0  # a tap to a position not seen before
    SKIP = 1  # a tap to a position already known to be dead
    DEAD_END = 2  # the position has no legal tap
    BACK_UP = 3  # every tap from the position has failed


# A grid gives each column a sixth byte, the space, and has a blank column at the end. A step off any
# edge lands on one of those, as index -1 does in Python.
STRIDE = SIZE + 1
GAP = ord(".")
_STEPS = {"u": 1, "d": -1, "r": STRIDE, "l": -STRIDE}
# For each byte of a grid, how far away the cell that it points at is. It is 0 for all but an arrow.
OFFSET = [_STEPS.get(chr(byte), 0) for byte in range(128)]


def _index_in_grid(cell: Cell) -> int:
    return column_of(cell) * STRIDE + height_of(cell)


_READING_ORDER = [(cell, _index_in_grid(cell)) for cell in CELLS]


def position_of(board: Board) -> bytes:
    return " ".join(stacks(board)).strip().encode()


def grid_of(position: bytes) -> bytearray:
    """A position with every column filled out to its full height."""
    columns = [column.ljust(SIZE, b".") for column in position.split()]
    return bytearray(b" ".join(columns).ljust(STRIDE * STRIDE))


def taps_of(columns: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """The columns after each legal tap."""
    padded = [column.ljust(SIZE, ".") for column in columns]
    grid = bytearray(" ".join(padded).ljust(STRIDE * STRIDE), "ascii")
    for index in range(STRIDE * len(columns)):
        offset = OFFSET[grid[index]]
        if offset and OFFSET[grid[index + offset]]:  # An arrow points at another.
            rest = grid.copy()
            while offset:  # The chain ends at an edge or a gap, which may be one that it has just made.
                rest[index] = GAP
                index += offset
                offset = OFFSET[rest[index]]
            yield tuple(rest.translate(None, b".").decode().split())


class Searched(NamedTuple):
    taps: list[Cell] | None  # the first solution, if there is one
    tried: int  # how many taps that took, without those that were skipped
    seconds: float


def dfs(board: Board) -> list[Cell] | None:
    return search(board).taps


def search(board: Board, watch: Callable[[SearchEvent, Cell, int], None] | None = None) -> Searched:
    """Depth-first search, with cells tried in reading order.

    `watch` is told of each step: its kind, its cell, and how many taps deep it starts.
    """
    dead: set[bytes] = set()
    taps: list[Cell] = []

    def clears(position: bytes) -> bool:
        grid = grid_of(position)
        verdict = SearchEvent.DEAD_END
        for cell, index in _READING_ORDER:
            offset = OFFSET[grid[index]]
            if not (offset and OFFSET[grid[index + offset]]):  # A legal tap is an arrow that points at another.
                continue
            verdict = SearchEvent.BACK_UP
            # The chain is removed here, as a call for each tap would slow the search.
            rest = grid.copy()
            while offset:
                rest[index] = GAP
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
            watch(verdict, 0, len(taps))  # This step is no tap, so its cell means nothing.
        dead.add(position)
        return False

    start = position_of(board)
    began = perf_counter()
    is_solved = not start or clears(start)
    tried = len(dead) + len(taps) if is_solved else len(dead) - 1  # each led to a new position, which the start is not
    searched = Searched(taps if is_solved else None, tried, perf_counter() - began)
    dead.clear()  # `clears` refers to itself, so its set would otherwise wait for the collector
    return searched
