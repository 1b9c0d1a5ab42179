"""The arrows that a lost position can never be rid of. `check` is called often, and may raise to give up."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from game.arrooow.rules.board import Board, Cell
from game.arrooow.rules.solving.analysis import explore
from game.arrooow.rules.solving.packed import Ints, Survivors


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
