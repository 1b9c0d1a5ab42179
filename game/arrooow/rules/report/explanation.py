"""What `explain` tells of a board: what clearing it takes, or why it is lost and what would fix it.

Each search takes a `check`, which it calls often, and which may raise to make it give up.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, CELLS, EMPTY, Board, Cell, place, tap, with_cell
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.report.needs import NEEDS, has_need
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.why_lost.mistake import reasons_after
from game.arrooow.rules.why_lost.reasons import SEARCH, Reason, reasons
from game.arrooow.rules.why_lost.stranded import stranded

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


class ReasonShown(NamedTuple):
    """As the API and the JSON give it. For `search`, both lists are empty."""

    kind: str
    arrows: list[tuple[int, int]]
    partners: list[tuple[int, int]]

    @staticmethod
    def of(found: list[Reason]) -> "ReasonShown":
        """The first of a lost position's reasons, or `search` if it has none."""
        if not found:
            return ReasonShown(SEARCH, [], [])
        first = found[0]
        arrows, partners, _ = first.shortage
        return ReasonShown(first.kind, list(map(place, arrows)), list(map(place, partners)))


def fixes(analysis: Analysis, check: Callable[[], None] = lambda: None) -> list[Fix]:
    """Each turn of one arrow that lets an unsolvable board be cleared."""
    board = analysis.board
    found: list[Fix] = []
    turns = [Fix(cell, arrow) for cell in CELLS for arrow in ARROWS if board[cell] not in (EMPTY, arrow)]
    turns_at_once = max(1, _POSITIONS_AT_ONCE // analysis.positions)
    for first in range(0, len(turns), turns_at_once):
        check()
        turned = {turn: with_cell(board, *turn) for turn in turns[first : first + turns_at_once]}
        outlooks = Analysis(*turned.values())
        found += [turn for turn, start in turned.items() if outlooks[start].solutions]
    return found


def explain(board: Board, check: Callable[[], None] = lambda: None) -> Explanation:
    analysis = Analysis(board)
    if analysis.start.solutions:
        needs = [need for need in NEEDS if has_need(board, need, check)]
        return Explanation(solvable=True, needs=needs, stranded=None, fixes=None)
    turns = [(*place(cell), arrow) for cell, arrow in fixes(analysis, check)]
    places = [place(cell) for cell in stranded(board, check=check)]
    return Explanation(solvable=False, needs=None, stranded=places, fixes=turns)


def reasoning(board: Board) -> str | None:
    """What it takes never to lose on a board. None if it cannot be cleared."""
    return None if dfs(board) is None else reasoning_of(board)


def reason(board: Board, cell: Cell | None = None) -> ReasonShown | None:
    """Why a position is lost, or None if it can be cleared.

    Given a cell, the position is the one after that tap, and arrows are named by their cells before it.
    """
    found = reasons(board) if cell is None else reasons_after(board, cell)
    position = board if cell is None else tap(board, cell)
    if found or dfs(position) is None:
        return ReasonShown.of(found)
    return None
