"""Hints. All those from one position describe one winning line: first an idea, then where to look, then the tap."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

import numpy as np

from game.arrooow.rules.analysis import Analysis, explore
from game.arrooow.rules.board import (
    CELLS,
    CLEARED,
    SIZE,
    Board,
    Cell,
    chain,
    legal_taps,
    neighbour,
    origins,
    place,
    tap,
)
from game.arrooow.rules.packed import Ints, key_of, tap_all, tapped_cells
from game.base.words import phrase

# What a line costs is one for each tap, and more than any number of taps for each move to another spot.
_NEW_SPOT = 16
_NEVER = 230  # more than any line costs, and little enough that a byte can hold it with a move and a tap added


class Idea(Enum):
    ONE_TAP = auto()
    SAME_SPOT = auto()
    CUT = auto()
    PAIR = auto()
    READY = auto()


SENTENCES = {
    Idea.ONE_TAP: phrase("One tap can clear all that is left."),
    Idea.SAME_SPOT: phrase("Find a spot that you can tap again and again, as new arrows move into it."),
    Idea.CUT: phrase("Only part of a chain may go now. Tap one partway along, and leave its first arrows."),
    Idea.PAIR: phrase("Get the two marked arrows to leave together, in one chain."),
    Idea.READY: phrase("Every chain that you need is already on the board."),
}


class Where(NamedTuple):
    """A row or a column."""

    is_row: bool
    number: int  # from 1

    @property
    def cells(self) -> range:
        first = self.number - 1
        return CELLS[first * SIZE :][:SIZE] if self.is_row else CELLS[first::SIZE]


class Advice(NamedTuple):
    idea: Idea
    lasts: int  # the idea holds until this many taps of the line have been made
    pair: tuple[Cell, Cell] | None  # for Idea.PAIR, where the two are now; the first will point at the second
    where: Where
    tap: Cell


def winning_line(analysis: Analysis, position: Board, check: Callable[[], None] = lambda: None) -> list[Cell]:
    """The line that a person could find: the fewest runs of taps on one spot, and then the fewest taps.

    A position that is lost or cleared has none. `check` is called often, and may raise to give up.
    """
    if not analysis[position].fewest_taps:
        return []

    def taps_unless_lost(keys: Ints, arrows: int) -> tuple[Ints, Ints]:
        check()
        alive = analysis.can_clear(keys).nonzero()[0]
        owner, after = tap_all(keys[alive], arrows)
        return alive[owner], after

    batches = list(explore([key_of(position)], taps_unless_lost))[::-1]
    keys = np.concatenate([np.zeros(1, np.int64), *(batch.keys for batch in batches)])
    # For each position, the cleared board first, and each cell: the least that a line costs that starts there.
    costs = np.full((len(keys), len(CELLS)), _NEVER, np.uint8)
    least = np.zeros(len(keys), np.uint8)
    costs[0], first = 0, 1
    for batch in batches:
        check()
        rows = np.arange(first, first := first + len(batch.keys))
        cells = tapped_cells(batch.keys[batch.tap_counts > 0])
        after = keys.searchsorted(batch.results)[batch.result_of_tap]
        onward = np.minimum(costs[after, cells], least[after] + _NEW_SPOT)
        costs[rows.repeat(batch.tap_counts), cells] = onward + 1
        least[rows] = costs[rows].min(axis=1)

    line: list[Cell] = []
    while position != CLEARED:
        moves = [0 if line and cell == line[-1] else _NEW_SPOT for cell in CELLS]
        line.append(int((costs[keys.searchsorted(key_of(position))] + moves).argmin()))
        position = tap(position, line[-1])
    return line


def _must_cut(analysis: Analysis, position: Board) -> bool:
    """Whether every tap that wins is partway along a longer chain, and knowing so still leaves a choice."""
    needed = analysis.taps_needed(position)
    chains = {cell: set(chain(position, cell)) for cell in needed}
    cuts = [cell for cell in chains if any(chains[cell] < other for other in chains.values())]
    return len(cuts) > 1 and all(cell in cuts for cell, taps in needed.items() if taps)


def _first_meeting(position: Board, line: list[Cell]) -> tuple[int, tuple[Cell, Cell]] | None:
    """The first two arrows to leave together that have yet to meet, and how many taps it takes until they have gone."""
    later = position
    for made, cell in enumerate(line):
        began = origins(position, line[:made])
        for one, other in pairwise(began[now] for now in chain(later, cell)):
            if neighbour(one, position[one]) != other:
                return made + 1, (one, other)
        later = tap(later, cell)
    return None


def _idea(analysis: Analysis, position: Board, line: list[Cell]) -> tuple[Idea, int, tuple[Cell, Cell] | None]:
    if len(line) == 1:
        return Idea.ONE_TAP, 1, None
    if (run := len(list(takewhile(lambda cell: cell == line[0], line)))) > 2:
        return Idea.SAME_SPOT, run - 1, None
    positions = list(accumulate(line, tap, initial=position))
    if cuts := list(takewhile(lambda later: _must_cut(analysis, later), positions[:-1])):
        return Idea.CUT, len(cuts), None
    if meeting := _first_meeting(position, line):
        return Idea.PAIR, *meeting
    # A chain that is whole now may come apart on the way, and join up again.
    apart = (made for made in range(len(line)) if _first_meeting(positions[made], line[made:]))
    return Idea.READY, next(apart, len(line)), None


def _where(position: Board, cell: Cell) -> Where:
    """The cell's row or column, whichever holds fewer legal taps while it still leaves a choice."""
    (row, column), legal = place(cell), legal_taps(position)
    choices = {where: sum(at in legal for at in where.cells) for where in (Where(False, column), Where(True, row))}
    return min(choices, key=lambda where: (choices[where] < 2, choices[where]))


def advise(analysis: Analysis, position: Board, line: list[Cell]) -> Advice:
    """The three hints for a position, from a line that clears it."""
    return Advice(*_idea(analysis, position, line), _where(position, line[0]), line[0])
