"""The reasons why a tap loses, told by the cells of the board before it."""

from game.arrooow.rules.board import Board, Cell, origins, tap
from game.arrooow.rules.why_lost.reasons import Reason, Shortage, reasons


def _other_arrows_to_look_at(reason: Reason) -> int:
    """Besides those that are counted: the partners that are out of reach, and what is in their way."""
    return len(reason.out_of_reach) + len(reason.blockers)


def reasons_after(before: Board, cell: Cell) -> list[Reason]:
    """The reasons why a tap loses, with each arrow named by its cell before the tap. The easiest to see is first."""
    cell_before = origins(before, [cell])

    def cells_before(cells: list[Cell]) -> list[Cell]:
        return sorted(cell_before[now] for now in cells)

    found = []
    for reason in reasons(tap(before, cell)):
        short = reason.shortage
        shortage = Shortage(cells_before(short.arrows), cells_before(short.partners), short.are_dead_ends)
        out_of_reach = {}
        for partner, blockers in reason.out_of_reach.items():
            out_of_reach[cell_before[partner]] = cells_before(blockers)
        found.append(Reason(reason.kind, shortage, out_of_reach))
    return sorted(found, key=_other_arrows_to_look_at)
