"""Why a tap loses: an arrow that it strands, and a partner with which that arrow could have left.

In a winning line, an arrow's partner is the one just before it in its chain, or just after it if it is the one tapped.

    dd    A tap on the first `d` takes both `r`s, and strands the second `d`. The winning line taps that `d` first,
    rr    and it leaves with the `r` below it. So that `r` is its partner.
"""

from functools import reduce
from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell, chain, origins, place, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.mistake import reasons_after
from game.arrooow.rules.why_lost.stranded import stranded_sets
from game.base.common import InputError


class Cause(NamedTuple):
    """Arrows are named by their cells before the losing tap."""

    stranded: list[Cell]  # a smallest stranded set of the position after the tap
    arrow: Cell  # one of those
    partner: Cell
    line: list[Cell]  # a shortest solution from before it
    together: int  # the index in the line of the tap that takes the two


class TapExplanation(NamedTuple):
    """As the API and the JSON give it. Only a tap that loses has the last three."""

    loses: bool
    arrow: tuple[int, int] | None
    partner: tuple[int, int] | None
    line: list[tuple[int, int]] | None

    @staticmethod
    def of(why: Cause | None) -> "TapExplanation":
        if not why:
            return TapExplanation(False, None, None, None)
        return TapExplanation(True, place(why.arrow), place(why.partner), list(map(place, why.line)))


def _chains(board: Board, line: list[Cell]) -> list[list[Cell]]:
    """The chain of each tap of a line, with each arrow named by the cell where it began."""
    chains = []
    for count, cell in enumerate(line):
        began = origins(board, line[:count])
        chains.append([began[now] for now in chain(reduce(tap, line[:count], board), cell)])
    return chains


def cause(board: Board, cell: Cell) -> Cause | None:
    """None if the tap does not lose. An illegal tap raises InputError, and so does a board that is already lost."""
    after = tap(board, cell)
    analysis = Analysis(board)
    line = analysis.shortest(board)
    if line is None:
        raise InputError("This board cannot be cleared, so no tap is to blame.")
    if analysis[after].solutions:
        return None

    began = origins(board, [cell])
    sets = [sorted(began[now] for now in cells) for cells in stranded_sets(after)]
    # An arrow that the reason names is preferred, so that the two accounts agree.
    named = [arrow for reason in reasons_after(board, cell)[:1] for arrow in reason.shortage.arrows]
    candidates = [(cells, arrow) for cells in sets for arrow in cells]
    stranded, arrow = next((candidate for candidate in candidates if candidate[1] in named), candidates[0])

    together, taken = next((index, cells) for index, cells in enumerate(_chains(board, line)) if arrow in cells)
    partner = taken[1] if arrow == taken[0] else taken[taken.index(arrow) - 1]
    return Cause(stranded, arrow, partner, line, together)
