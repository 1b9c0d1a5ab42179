"""What clearing a board takes. A need is something that the board cannot be cleared without."""

from collections.abc import Callable, Iterator

from game.arrooow.rules.board import CELLS, SIZE, Board, stacks
from game.arrooow.rules.solving.search import OFFSET, STRIDE

NEEDS = {
    "fall": "arrows must fall to meet new neighbours",
    "slide": "an empty column must close up",
    "patience": "always taking a longest chain loses",
    "cut": "a chain must be tapped partway along",
}

# A grid is laid out as in `search`, but it may have gaps that the usual rules would close.
_PLACES = [cell // SIZE * STRIDE + cell % SIZE for cell in CELLS]
_EMPTY_COLUMN = b"." * SIZE + b" "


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


def _grid(position: bytes) -> bytes:
    return b" ".join([column.ljust(SIZE, b".") for column in position.split()]).ljust(STRIDE * STRIDE)


def _settled(rest: bytearray, need: str) -> list[bytes]:
    """The positions that are left to clear. A column that stays open parts two games that can never meet."""
    if need == "fall":
        return [bytes(rest).replace(_EMPTY_COLUMN, b"").strip()]
    fallen = bytes(rest).translate(None, b".").strip()
    if b"  " not in fallen:
        return [fallen]
    return sorted(map(bytes.strip, fallen.split(b"  ")), key=len) if need == "slide" else [b" ".join(fallen.split())]


def _has_one_alone(grid: bytes) -> bool:
    """If nothing falls, an arrow can leave only with one in its row, or with the one that is above or below it now."""
    for height in range(SIZE):
        row = grid[height::STRIDE]
        filled = [at for at in range(SIZE) if OFFSET[row[at]]]
        for at in filled:
            offset = OFFSET[grid[index := at * STRIDE + height]]
            has_target = OFFSET[grid[index + offset]] if abs(offset) == 1 else at != filled[-(offset > 0)]
            is_pointed_at = OFFSET[grid[index - 1]] == 1 or OFFSET[grid[index + 1]] == -1
            if not (has_target or is_pointed_at or b"r" in row[:at] or b"l" in row[at + 1 :]):
                return True
    return False


def has_need(board: Board, need: str, check: Callable[[], None] = lambda: None) -> bool:
    """Whether a solvable board cannot be cleared without it. `check` is called often, and may raise to give up."""
    known = {b"": True}

    def clears(position: bytes) -> bool:
        if (can := known.get(position)) is None:
            check()
            grid, can = _grid(position), False
            for rest in () if need == "fall" and _has_one_alone(grid) else _allowed(grid, need):
                if can := all(map(clears, _settled(rest, need))):
                    break
            known[position] = can
        return can

    try:
        return not clears(" ".join(stacks(board)).strip().encode())
    finally:
        known.clear()  # `clears` refers to itself, so this would otherwise wait for the collector
