"""Where each tile is at a moment of an animation. The move itself has already been made."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame.math import lerp, smoothstep

from game.arrooow.rules.board import CELLS, EMPTY, Board, Cell, chain, column_of, landings, row_of
from game.ui.kit.animation import dropping, phase

_POP = 0.12  # seconds
_FLIGHT = 0.14  # seconds after the last pop, until the long arrow is out of sight
DEAL_SECONDS = 0.3


class Tile(NamedTuple):
    arrow: str
    cell: Cell | None  # where it comes to rest; None for one that is bursting
    row: float
    column: float
    size: float = 1.0


def resting(board: Board) -> Iterator[Tile]:
    return (Tile(board[cell], cell, row_of(cell), column_of(cell)) for cell in CELLS if board[cell] != EMPTY)


def dealing(board: Board, progress: float) -> Iterator[Tile]:
    """The tiles growing into place, in a wave from the top left."""
    for tile in resting(board):
        grown = phase(progress, start=(tile.row + tile.column) / 16, length=0.5)  # a wave along the diagonals
        yield tile._replace(size=smoothstep(0.5, 1, grown))


class TapMotion:
    """The long arrow shoots off, and each tile pops as its tail passes. The rest fall, and then the columns slide."""

    def __init__(self, before: Board, cell: Cell) -> None:
        self.before = before
        self.chain = chain(before, cell)
        self.gap = min(0.06, 1 / len(self.chain))  # seconds between pops, so that no chain takes over a second
        self._landings = landings(before, self.chain)
        any_falls = any(row_of(start) != row_of(end) for start, end in self._landings.items())
        any_slides = any(column_of(start) != column_of(end) for start, end in self._landings.items())
        self._popping = self.gap * (len(self.chain) - 1) + _POP
        self._falling = 0.22 if any_falls else 0  # seconds
        self._sliding = 0.16 if any_slides else 0  # seconds
        self.seconds = max(self._popping + self._falling + self._sliding, self._popping + _FLIGHT)

    def gone(self, progress: float) -> float:
        """How many cells the long arrow has travelled. It gathers speed once its tail has left the chain."""
        time = progress * self.seconds
        last = len(self.chain) - 1
        return min(time / self.gap, last) + 7 * math.pow(phase(time, last * self.gap, _POP + _FLIGHT), 1.6)

    def _tiles(self, progress: float) -> Iterator[tuple[Cell, Tile]]:
        """Each tile, with its cell before the tap."""
        time = progress * self.seconds
        fallen = dropping(phase(time, self._popping, self._falling))
        slid = smoothstep(0, 1, phase(time, self._popping + self._falling, self._sliding))
        for start, end in self._landings.items():
            row = lerp(row_of(start), row_of(end), fallen)
            column = lerp(column_of(start), column_of(end), slid)
            yield start, Tile(self.before[start], end, row, column)
        for order, cell in enumerate(self.chain):
            popped = phase(time, order * self.gap, _POP)
            size = (1 + 0.9 * popped) * (1 - popped**2)  # it swells a little, and then bursts
            # A tile that has yet to pop is given -1 as its cell, which has no marks.
            yield cell, Tile(self.before[cell], None if popped else -1, row_of(cell), column_of(cell), size)

    def forwards(self, progress: float) -> Iterator[Tile]:
        return (tile for _, tile in self._tiles(progress))

    def backwards(self, progress: float) -> Iterator[Tile]:
        """The tap being undone, so each tile comes to rest where it was before."""
        return (tile._replace(cell=start) for start, tile in self._tiles(1 - progress))
