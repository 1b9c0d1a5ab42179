"""Why a tap loses, as a player is shown it: by a reason if one holds, or else by the cause that a search finds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell, chain, origins, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.cause import Cause, cause
from game.arrooow.rules.why_lost.reasons import Reason, Shortage, partners_of, reasons


class Mistake(NamedTuple):
    """Arrows are named by their cells before the tap."""

    before: Board
    cell: Cell
    why: Reason | Cause
    line: list[Cell]  # taps that win instead

    def took(self, arrows: Iterable[Cell]) -> tuple[list[Cell], list[Cell]]:
        """Of the arrows that the tap removed, those that any of these could have pointed at, and been taken by."""
        gone, partners = chain(self.before, self.cell), [partners_of(self.before, arrow) for arrow in arrows]
        targets, takers = ([cell for cell in gone if any(cell in both[side] for both in partners)] for side in (0, 1))
        return targets, takers


def reasons_after(before: Board, cell: Cell) -> list[Reason]:
    """Those of the position after a tap, with its arrows named by their cells before. The easiest to see is first."""

    def earlier(cells: list[Cell]) -> list[Cell]:
        return sorted(began[now] for now in cells)

    began, found = origins(before, [cell]), []
    for kind, (arrows, partners, are_dead_ends), out_of_reach in reasons(tap(before, cell)):
        shortage = Shortage(earlier(arrows), earlier(partners), are_dead_ends)
        found.append(Reason(kind, shortage, {began[now]: earlier(way) for now, way in out_of_reach.items()}))
    return sorted(found, key=lambda reason: len(reason.out_of_reach) + len(reason.blockers))


def mistake(analysis: Analysis, before: Board, cell: Cell, check: Callable[[], None] = lambda: None) -> Mistake:
    """For a tap that loses a position that could be cleared. `check` is called often, and may raise to give up."""
    if found := reasons_after(before, cell):
        return Mistake(before, cell, found[0], analysis.shortest(before) or [])
    why = cause(analysis, before, cell, check)
    return Mistake(before, cell, why, why.line)
