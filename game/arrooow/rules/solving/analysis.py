"""The whole game of one board: every reachable position's solutions, their lengths, and its win chance.

This is retrograde analysis. A layer is the positions with the same number of arrows. They are found from the fullest
layer down, and then worked out from the emptiest up, each from the positions that its taps lead to. Say that a position
has three taps:

                       solutions   lengths     win chance
    after the first    1           {1}         1
    after the second   2           {1, 2}      1/2
    after the third    0           {}          0
    the position       3, the sum  {2, 3}      1/2, the mean

A set of lengths is a number in which bit n is set if a solution has n taps. Shifting it left adds a tap to each.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.arrooow.rules.board import Board, Cell, legal_taps, tap
from game.arrooow.rules.difficulty import difficulty_of, tidied
from game.arrooow.rules.solving.packed import BATCH, COUNT_SHIFT, Ints, key_of, tap_all


class Outlook(NamedTuple):
    """What can still come of one position."""

    fewest_taps: int | None
    solutions: int
    win_chance: float


class Batch(NamedTuple):
    """Some positions of one layer, and where their taps lead."""

    keys: Ints
    tap_counts: Ints  # for each position
    results: Ints  # the distinct keys that its taps lead to, sorted
    result_of_tap: Ints  # for each tap, an index into `results`


def _firsts(ordered: Ints) -> NDArray[np.bool_]:
    """Which of some sorted keys differ from the one before."""
    firsts = np.empty(len(ordered), np.bool_)
    firsts[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=firsts[1:])
    return firsts


def _distinct(keys: Ints) -> tuple[Ints, Ints]:
    """`np.unique` with its inverse, less the generality that small layers would pay for."""
    order = keys.argsort()
    ordered = keys.take(order)
    firsts = _firsts(ordered)
    inverse = np.empty_like(order)
    # A key's index among the distinct ones is how many of those there are up to it, less one.
    inverse[order] = firsts.astype(np.int64).cumsum() - 1
    return ordered.compress(firsts), inverse


def explore(starts: list[int], tap_all: Callable[[Ints, int], tuple[Ints, Ints]]) -> Iterator[Batch]:
    """Every position reachable from some that have as many arrows each, in batches of falling keys.

    A tap always leads to a later batch.
    """
    count = starts[0] >> COUNT_SHIFT
    layer_starts = np.arange(count + 2, dtype=np.int64) << COUNT_SHIFT  # the least key for each number of arrows
    # For each number of arrows, the keys that have been reached so far. The last is the layer to explore next.
    found: list[list[Ints]] = [[] for _ in range(count)]
    found.append([np.array(starts, np.int64)])
    for arrows in range(count, 0, -1):
        parts = found.pop()
        if not parts:
            continue
        layer = np.concatenate(parts)
        layer.sort()
        layer = layer.compress(_firsts(layer))
        for first in reversed(range(0, len(layer), BATCH)):
            keys = layer[first : first + BATCH]
            owner, after = tap_all(keys, arrows)
            results, result_of_tap = _distinct(after)
            yield Batch(keys, np.bincount(owner, minlength=len(keys)), results, result_of_tap)
            # The results are sorted, so those with the same number of arrows left lie together.
            bounds = results.searchsorted(layer_starts).tolist()
            for left in range(1, arrows):
                if bounds[left] < bounds[left + 1]:
                    found[left].append(results[bounds[left] : bounds[left + 1]])


def _lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set: 2 for 0b1100. A number shares only that bit with its negative."""
    return (bits & -bits).bit_length() - 1


class Analysis:
    """Computed once for a board. After that, any question about its game is a look-up."""

    def __init__(self, board: Board, *others: Board) -> None:
        """Other boards with as many arrows may be analysed along with it, which is faster than one at a time."""
        self.board = board
        starts = [key_of(start) for start in (board, *others)]
        batches = list(explore(starts, tap_all))
        batches.reverse()
        # Index 0 is the cleared board. The rest start as stuck, and are worked out emptiest first.
        self._keys = np.concatenate([np.zeros(1, np.int64), *(batch.keys for batch in batches)])
        self._lengths = np.zeros(len(self._keys), np.int16)
        self._solutions = np.zeros(len(self._keys), np.int64)
        self._chance = np.zeros(len(self._keys))
        self._lengths[0] = 1 << 0  # The cleared board has one solution, of no taps.
        self._solutions[0] = 1
        self._chance[0] = 1.0
        first = 1
        for batch in batches:
            self._work_out(batch, first)
            first += len(batch.keys)

    def _work_out(self, batch: Batch, first: int) -> None:
        """Fills in a batch, whose positions start at index `first`, from the emptier ones before it."""
        playable = batch.tap_counts.nonzero()[0]
        counts = batch.tap_counts.take(playable)
        starts = counts.cumsum() - counts  # where the taps of each playable position start among all the taps
        # For each tap, the index of the position that it leads to.
        after = self._keys[:first].searchsorted(batch.results).take(batch.result_of_tap)
        playable += first  # from indices in the batch to indices in the whole game
        # `reduceat` combines the values of each position's taps into one.
        self._lengths[playable] = np.bitwise_or.reduceat(self._lengths.take(after), starts) << 1
        self._solutions[playable] = np.add.reduceat(self._solutions.take(after), starts)
        self._chance[playable] = np.add.reduceat(self._chance.take(after), starts) / counts

    @property
    def positions(self) -> int:
        """How many positions can be reached, with the start and without the cleared board."""
        return len(self._keys) - 1

    @property
    def start(self) -> Outlook:
        return self[self.board]

    def _index(self, position: Board) -> int:
        """Where a position is in the arrays. One of another game raises KeyError."""
        key = key_of(position)
        index = int(self._keys.searchsorted(key))
        if index == len(self._keys) or self._keys[index] != key:
            raise KeyError(position)
        return index

    def __getitem__(self, position: Board) -> Outlook:
        index = self._index(position)
        lengths = int(self._lengths[index])
        fewest = _lowest_bit(lengths) if lengths else None
        return Outlook(fewest, int(self._solutions[index]), tidied(self._chance[index]))

    def taps_needed(self, position: Board) -> dict[Cell, int | None]:
        """For each legal tap, the fewest taps that clear the board starting with it; None if it loses."""
        after = {cell: self[tap(position, cell)].fewest_taps for cell in legal_taps(position)}
        return {cell: None if rest is None else rest + 1 for cell, rest in after.items()}

    def best_tap(self, position: Board) -> Cell | None:
        """The first tap, in reading order, on a shortest solution."""
        winning = {cell: taps for cell, taps in self.taps_needed(position).items() if taps}
        return min(winning, key=winning.__getitem__, default=None)

    def shortest(self, position: Board) -> list[Cell] | None:
        """A shortest solution, or None if there is none."""
        if not self[position].solutions:
            return None
        taps = []
        while (cell := self.best_tap(position)) is not None:
            taps.append(cell)
            position = tap(position, cell)
        return taps


class Figures(NamedTuple):
    """As the API and the JSON give them."""

    positions: int
    fewest_taps: int | None
    solutions: int
    win_chance: float
    difficulty: str | None


def figures(board: Board) -> Figures:
    analysis = Analysis(board)
    return Figures(analysis.positions, *analysis.start, difficulty_of(analysis.start.win_chance))


def shortest_solution(board: Board) -> list[Cell] | None:
    return Analysis(board).shortest(board)
