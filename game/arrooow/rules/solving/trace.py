"""A recording of the real depth-first search, which can be shown at any of its steps."""

from collections.abc import Iterator
from functools import reduce

from game.arrooow.rules.board import Board, Cell, tap
from game.arrooow.rules.solving.search import SearchEvent, search


class Trace:
    """Three bytes a step, because a hard search takes half a million steps."""

    def __init__(self, board: Board) -> None:
        self.start = board
        self.kinds = bytearray()
        self.cells = bytearray()
        self.depths = bytearray()
        self.solution = search(board, self._record).taps

    def _record(self, kind: SearchEvent, cell: Cell, depth: int) -> None:
        self.kinds.append(kind)
        self.cells.append(cell)
        self.depths.append(depth)

    def __len__(self) -> int:
        return len(self.kinds)

    def path(self, index: int) -> list[Cell]:
        """The taps that lead to the position where a step starts."""
        # The tap that was taken at each depth is the last step that was made there.
        steps = [self.depths.rfind(depth, 0, index) for depth in range(self.depths[index])]
        return [self.cells[step] for step in steps]

    def board(self, index: int) -> Board:
        """The position where a step starts."""
        return reduce(tap, self.path(index), self.start)

    def count(self, kind: SearchEvent, steps: int) -> int:
        """How many of the first steps are of one kind."""
        return self.kinds.count(kind, 0, steps)

    def depth_ranges(self, steps: int, parts: int) -> Iterator[tuple[int, int]]:
        """The least and greatest depth in each equal part of the first steps, for a chart."""
        parts = min(parts, steps)
        for part in range(parts):
            first = steps * part // parts
            last = steps * (part + 1) // parts
            # Depth moves by one at most, so searching outwards from any value finds both ends.
            low = high = self.depths[first]
            while low and self.depths.find(low - 1, first, last) >= 0:
                low -= 1
            while self.depths.find(high + 1, first, last) >= 0:
                high += 1
            yield low, high
