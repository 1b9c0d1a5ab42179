"""The arrows that a lost position can never be rid of. `check` is called often, and may raise to give up.

An ending is the set of arrows that is left when no tap is legal. If the endings are {a, b}, {b, c} and {d}, no one
arrow is in them all, but each has b or d. So {b, d} is a smallest stranded set. That is a minimum hitting set of
the endings, and it is found by iterative deepening.
"""

from collections.abc import Callable, Iterator

import numpy as np

from game.arrooow.rules.board import Board, Cell
from game.arrooow.rules.solving.analysis import explore
from game.arrooow.rules.solving.packed import Ints, Survivors


def _covers(endings: Ints, size: int, bits: dict[Cell, int], check: Callable[[], None]) -> Iterator[list[Cell]]:
    """Each choice of at most `size` arrows such that every ending has one. The smallest ending must be first."""
    check()
    if not len(endings):
        yield []
        return
    if size == 0:
        return
    untried = dict(bits)
    for cell, bit in bits.items():
        if endings[0] & bit:  # One of the first ending's arrows has to be chosen.
            del untried[cell]  # The later choices do without it, so that no set is found twice.
            without_it = endings[(endings & bit) == 0]
            for rest in _covers(without_it, size - 1, untried, check):
                yield [cell, *rest]


def stranded_sets(lost: Board, check: Callable[[], None] = lambda: None) -> list[list[Cell]]:
    """Every smallest set of arrows of which each line of play leaves at least one. The position must be lost."""
    survivors = Survivors(lost)
    stuck = []
    for batch in explore([survivors.start], survivors.tap_all):
        check()
        stuck.append(batch.keys[batch.tap_counts == 0])
    endings = np.concatenate(stuck[::-1])  # The batches came fullest first.
    size = 1
    while True:
        if covers := list(_covers(endings, size, survivors.bits, check)):
            return [sorted(cells) for cells in covers]
        size += 1


def stranded(lost: Board, check: Callable[[], None] = lambda: None) -> list[Cell]:
    """One of the smallest stranded sets."""
    return stranded_sets(lost, check)[0]
