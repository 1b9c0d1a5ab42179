"""Why a game is lost. Arrows are named by the cells where they began, so that they can be followed as they fall."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from game.arrooow.board import Board, Cell, origins, tap
from game.arrooow.reasons import stranded


class Loss(NamedTuple):
    stranded: frozenset[Cell]  # a smallest stranded set of the position
    by_the_tap: frozenset[Cell]  # one of the position just after the losing tap


def find_loss(board: Board, taps: list[Cell], losing_tap: int, check: Callable[[], None]) -> Loss:
    """Where there is a choice, the arrows blamed now are those that the losing tap stranded."""

    def after(count: int, prefer: frozenset[Cell]) -> frozenset[Cell]:
        began = origins(board, taps[:count])
        preferred = [cell for cell in began if began[cell] in prefer]
        return frozenset(began[cell] for cell in stranded(reduce(tap, taps[:count], board), preferred, check))

    first = after(losing_tap, frozenset())
    return Loss(first if len(taps) == losing_tap else after(len(taps), first), first)
