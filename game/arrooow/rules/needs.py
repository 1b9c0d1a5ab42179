"""What clearing a board takes. A need is something that the board cannot be cleared without."""

from collections.abc import Callable, Iterator

from game.arrooow.rules.board import CELLS, SIZE, Board, stacks
from game.arrooow.rules.search import OFFSET, STRIDE

NEEDS = {
    "fall": "arrows must fall to meet new neighbours",
    "slide": "an empty column must close up",
    "patience": "always taking a longest chain loses",
    "cut": "a chain must be tapped partway along",
}

# A grid is laid out as in `search`, but it may have gaps that the usual rules would close.
_PLACES = [cell // SIZE * STRIDE + cell % SIZE for cell in CELLS]
_EMPTY_COLUMN = b"." * SIZE


def _taps(grid: bytes) -> Iterator[tuple[int, bytearray]]:
    """Each legal tap's chain, as a set of bits, and the grid with a gap for each of its arrows."""
    for index in _PLACES:
        if (offset := OFFSET[grid[index]]) and OFFSET[grid[index + offset]]:
            chain, rest = 0, bytearray(grid)
            while offset:
                chain |= 1 << index
                rest[index] = 46  # a full stop
                index += offset
                offset = OFFSET[rest[index]]
            yield chain, rest


def _allowed(grid: bytes, need: str) -> list[bytearray]:
    chains = dict(_taps(grid))
    if need == "patience":
        longest = max(map(int.bit_count, chains), default=0)
        return [rest for chain, rest in chains.items() if chain.bit_count() == longest]
    if need == "cut":
        return [rest for chain, rest in chains.items() if not any(chain & o == chain != o for o in chains)]
    return list(chains.values())


def _grid(columns: list[bytes]) -> bytes:
    return b" ".join([column.ljust(SIZE, b".") for column in columns]).ljust(STRIDE * STRIDE)


def _settled(rest: bytearray, need: str) -> list[bytes]:
    """The grids that are left to clear. A column that stays open parts two games that can never meet."""
    if need == "fall":
        return [_grid([column for column in bytes(rest).split() if column != _EMPTY_COLUMN])]
    fallen = bytes(rest).translate(None, b".")
    parts = sorted(fallen.strip().split(b"  "), key=len) if need == "slide" else [fallen]
    return [_grid(part.split()) for part in parts]


def has_need(board: Board, need: str, check: Callable[[], None] = lambda: None) -> bool:
    """Whether a solvable board cannot be cleared without it. `check` is called often, and may raise to give up."""
    known = {_grid([]): True}

    def clears(grid: bytes) -> bool:
        if grid not in known:
            check()
            known[grid] = any(all(map(clears, _settled(rest, need))) for rest in _allowed(grid, need))
        return known[grid]

    try:
        return not clears(_grid([stack.encode() for stack in stacks(board) if stack]))
    finally:
        known.clear()  # `clears` refers to itself, so this would otherwise wait for the collector
