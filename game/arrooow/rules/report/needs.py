"""What clearing a board takes. A need is something that the board cannot be cleared without.

Each is tested by a memoised depth-first search under rules that forbid it, such as rules by which nothing falls.
"""

from collections.abc import Callable, Iterable, Iterator

from game.arrooow.rules.board import SIZE, Board
from game.arrooow.rules.solving.search import GAP, OFFSET, STRIDE, grid_of, position_of

NEEDS = {
    "fall": "arrows must fall to meet new neighbours",
    "slide": "an empty column must close up",
    "patience": "always taking a longest chain loses",
    "cut": "a chain must be tapped partway along",
}

# A grid is laid out as in `search`, but it may have gaps that the usual rules would close.
_PLACES = [column * STRIDE + height for column in range(SIZE) for height in range(SIZE)]
_UP = OFFSET[ord("u")]
_DOWN = OFFSET[ord("d")]
_RIGHT = OFFSET[ord("r")]
_EMPTY_COLUMN = b"." * SIZE + b" "


def _taps(grid: bytearray) -> Iterator[tuple[int, bytearray]]:
    """Each legal tap's chain, as a set of bits, and the grid with a gap for each of its arrows."""
    for index in _PLACES:
        offset = OFFSET[grid[index]]
        if offset and OFFSET[grid[index + offset]]:  # An arrow points at another.
            chain = 0
            rest = grid.copy()
            while offset:
                chain |= 1 << index
                rest[index] = GAP
                index += offset
                offset = OFFSET[rest[index]]
            yield chain, rest


def _is_part_of_another(chain: int, chains: Iterable[int]) -> bool:
    return any(other != chain and chain & other == chain for other in chains)


def _allowed(grid: bytearray, need: str) -> list[bytearray]:
    """The grid after each tap that is open to a player who does without the need."""
    if need == "fall" and _has_one_alone(grid):
        return []
    chains = dict(_taps(grid))
    if need == "patience":
        longest = max(map(int.bit_count, chains), default=0)
        return [rest for chain, rest in chains.items() if chain.bit_count() == longest]
    if need == "cut":
        return [rest for chain, rest in chains.items() if not _is_part_of_another(chain, chains)]
    return list(chains.values())


def _settled(rest: bytearray, need: str) -> list[bytes]:
    """The positions that are left to clear. A column that stays open parts two games that can never meet."""
    if need == "fall":
        return [bytes(rest).replace(_EMPTY_COLUMN, b"").strip()]
    fallen = bytes(rest).translate(None, b".").strip()
    if b"  " not in fallen:  # An empty column between two others leaves two spaces together.
        return [fallen]
    if need == "slide":
        games = [game.strip() for game in fallen.split(b"  ")]
        return sorted(games, key=len)  # The smallest is the quickest to search, and one that fails settles it.
    return [b" ".join(fallen.split())]


def _has_one_alone(grid: bytearray) -> bool:
    """Whether some arrow has no partner, under rules by which nothing falls.

    An arrow can then leave only with one in its row, or with the one that is above or below it now.
    """
    for height in range(SIZE):
        row = grid[height::STRIDE]
        filled = [column for column in range(SIZE) if OFFSET[row[column]]]
        for column in filled:
            index = column * STRIDE + height
            offset = OFFSET[grid[index]]
            if offset in (_UP, _DOWN):
                has_target = OFFSET[grid[index + offset]] != 0
            elif offset == _RIGHT:
                has_target = column != filled[-1]
            else:
                has_target = column != filled[0]
            has_taker_in_column = OFFSET[grid[index - 1]] == _UP or OFFSET[grid[index + 1]] == _DOWN
            # Its takers in the row are any → to its left, and any ← to its right.
            if not (has_target or has_taker_in_column or b"r" in row[:column] or b"l" in row[column + 1 :]):
                return True
    return False


def has_need(board: Board, need: str, check: Callable[[], None] = lambda: None) -> bool:
    """Whether a solvable board has that need. `check` is called often, and may raise to give up."""
    known = {b"": True}  # whether each position can be cleared, starting with the one that has no arrows

    def clears(position: bytes) -> bool:
        if position in known:
            return known[position]
        check()
        can_clear = False
        for rest in _allowed(grid_of(position), need):
            if all(map(clears, _settled(rest, need))):
                can_clear = True
                break
        known[position] = can_clear
        return can_clear

    try:
        return not clears(position_of(board))
    finally:
        known.clear()  # `clears` refers to itself, so this would otherwise wait for the collector
