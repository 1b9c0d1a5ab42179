"""A tap that loses, and why."""

from collections.abc import Callable
from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell, origins, tap
from game.arrooow.rules.why_lost.loss import Loss, loss_of
from game.arrooow.rules.why_lost.reasons import Reason, Shortage, reasons


class Mistake(NamedTuple):
    before: Board
    cell: Cell
    loss: Loss  # of the position after the tap


def mistake(before: Board, cell: Cell, check: Callable[[], None] = lambda: None) -> Mistake:
    """For a tap that loses a position that could be cleared. `check` is called often, and may raise to give up."""
    return Mistake(before, cell, loss_of(tap(before, cell), check))


def reasons_after(before: Board, cell: Cell) -> list[Reason]:
    """Those of the position after a tap, with its arrows named by their cells before. The easiest to see is first."""
    began = origins(before, [cell])

    def earlier(cells: list[Cell]) -> list[Cell]:
        return sorted(began[now] for now in cells)

    found = []
    for kind, (arrows, partners, are_dead_ends), out_of_reach in reasons(tap(before, cell)):
        shortage = Shortage(earlier(arrows), earlier(partners), are_dead_ends)
        found.append(Reason(kind, shortage, {began[now]: earlier(way) for now, way in out_of_reach.items()}))
    return sorted(found, key=lambda reason: len(reason.out_of_reach) + len(reason.blockers))
