"""Why a position is lost, and what would mend a board that cannot be cleared.

Each search takes a `check`, which it calls often, and which may raise to make it give up.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from game.arrooow.rules.analysis import Analysis, explore
from game.arrooow.rules.board import ARROWS, CELLS, EMPTY, Board, Cell, place, with_cell
from game.arrooow.rules.needs import NEEDS, has_need
from game.arrooow.rules.packed import Ints, Survivors

_POSITIONS_AT_ONCE = 100_000  # about, when turned boards are analysed together; it bounds the memory


class Fix(NamedTuple):
    cell: Cell
    arrow: str


class Explanation(NamedTuple):
    """As the API and the JSON give it. A solvable board has needs, and an unsolvable one has the last two."""

    solvable: bool
    needs: list[str] | None
    stranded: list[tuple[int, int]] | None
    fixes: list[tuple[int, int, str]] | None


def _covers(endings: Ints, size: int, bits: dict[Cell, int], check: Callable[[], None]) -> Iterator[list[Cell]]:
    """Each choice of at most so many arrows such that every ending has one. The ending with the fewest is first."""
    check()
    if not len(endings):
        yield []
    elif size:
        untried = dict(bits)
        for cell, bit in bits.items():
            if endings[0] & bit:
                del untried[cell]
                yield from ([cell, *rest] for rest in _covers(endings[endings & bit == 0], size - 1, untried, check))


def stranded_sets(lost: Board, check: Callable[[], None] = lambda: None) -> list[list[Cell]]:
    """Every smallest set of arrows of which each line of play leaves at least one. The position must be lost."""
    survivors, stuck = Survivors(lost), []
    for batch in explore([survivors.start], survivors.tap_all):
        check()
        stuck.append(batch.keys[batch.tap_counts == 0])
    endings = np.concatenate(stuck[::-1])
    by_size = (list(map(sorted, _covers(endings, size, survivors.bits, check))) for size in count(1))
    return next(filter(None, by_size))


def stranded(lost: Board, check: Callable[[], None] = lambda: None) -> list[Cell]:
    return stranded_sets(lost, check)[0]


def fixes(analysis: Analysis, check: Callable[[], None] = lambda: None) -> list[Fix]:
    """Each turn of one arrow that lets an unsolvable board be cleared."""
    board, found = analysis.board, list[Fix]()
    turns = [Fix(cell, arrow) for cell in CELLS for arrow in ARROWS if board[cell] not in (EMPTY, arrow)]
    together = max(1, _POSITIONS_AT_ONCE // analysis.positions)
    for first in range(0, len(turns), together):
        check()
        turned = {turn: with_cell(board, *turn) for turn in turns[first : first + together]}
        outlooks = Analysis(*turned.values())
        found += [turn for turn, start in turned.items() if outlooks[start].solutions]
    return found


def explain(board: Board, check: Callable[[], None] = lambda: None) -> Explanation:
    analysis = Analysis(board)
    if analysis.start.solutions:
        return Explanation(True, [need for need in NEEDS if has_need(board, need, check)], None, None)
    turns = [(*place(cell), arrow) for cell, arrow in fixes(analysis, check)]
    return Explanation(False, None, [place(cell) for cell in stranded(board, check=check)], turns)
