"""Where each tile is at a moment of an animation. The move itself has already been made."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame.math import lerp, smoothstep

from game.arrooow.rules.board import CELLS, EMPTY, SIZE, Board, Cell, chain, landings
from game.ui.kit.animation import dropping, phase

_POP, _FALL, _SLIDE = 0.12, 0.22, 0.16  # seconds
DEAL_SECONDS = 0.3


class Tile(NamedTuple):
    arrow: str
    cell: Cell  # where it was before it began to move
    row: float
    column: float
    size: float = 1.0
    is_lit: bool = False


def resting(board: Board) -> Iterator[Tile]:
    return (Tile(board[cell], cell, *divmod(cell, SIZE)) for cell in CELLS if board[cell] != EMPTY)


def dealing(board: Board, progress: float) -> Iterator[Tile]:
    """The tiles growing into place, in a wave from the top left."""
    for tile in resting(board):
        yield tile._replace(size=smoothstep(0.5, 1, phase(progress, (tile.row + tile.column) / 16, 0.5)))


class TapMotion:
    """The chain pops arrow by arrow, the rest fall and settle, and then the columns slide."""

    def __init__(self, before: Board, cell: Cell) -> None:
        self._before = before
        self.chain = chain(before, cell)
        self.gap = min(0.06, 1 / len(self.chain))  # between pops; the longest chain takes a second
        self._landings = landings(before, self.chain)
        moves = self._landings.items()
        self._pops = self.gap * (len(self.chain) - 1) + _POP
        self._fall = _FALL * any(start // SIZE != end // SIZE for start, end in moves)
        self._slide = _SLIDE * any(start % SIZE != end % SIZE for start, end in moves)
        self.seconds = self._pops + self._fall + self._slide

    def tiles(self, progress: float) -> Iterator[Tile]:
        time = progress * self.seconds
        fallen = dropping(phase(time, self._pops, self._fall))
        slid = smoothstep(0, 1, phase(time, self._pops + self._fall, self._slide))
        for start, end in self._landings.items():
            row, column = lerp(start // SIZE, end // SIZE, fallen), lerp(start % SIZE, end % SIZE, slid)
            yield Tile(self._before[start], start, row, column)
        for order, cell in enumerate(self.chain):
            popped = phase(time, order * self.gap, _POP)
            if popped < 1:
                size = (1 + 0.9 * popped) * (1 - popped**2)  # it swells a little, then bursts
                yield Tile(self._before[cell], cell, *divmod(cell, SIZE), size, is_lit=True)
