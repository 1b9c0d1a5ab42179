"""The board in the editor, which is typed a cell at a time and judged as it grows."""

from functools import partial
from typing import NamedTuple

from game.arrooow.play.packs import name_in_my_boards
from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, Board, Cell, is_draft, unsettled, with_cell
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.report.explanation import Fix, fixes
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.stranded import stranded
from game.base.words import phrase
from game.play.history import History
from game.play.worker import Worker
from game.store.progress import Progress
from game.store.settings import Setting, checked

_TURNS = ARROWS + EMPTY  # what a cell holds as it is clicked: clockwise, with a gap after the last arrow


def _read_draft(data: object) -> Board:
    board = checked(str, data)
    if not is_draft(board):
        raise ValueError("not 25 cells")
    return board


DRAFT = Setting("draft", CLEARED, _read_draft, phrase("the board in the Editor"))


class _Edit(NamedTuple):
    board: Board
    cursor: Cell


class Draft:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress = progress
        self._solver = solver
        self.board = progress[DRAFT]  # not necessarily settled
        self.cursor = len(self.board.rstrip(EMPTY))  # one past the end once the last cell is typed
        self.history = History[_Edit, _Edit](_Edit(self.board, self.cursor), lambda old, new: new)
        self._forget_verdict()

    @property
    def name(self) -> str:
        """The board's name in My boards, or nothing if it is not there."""
        return name_in_my_boards(self._progress, self.board)

    # Judging it. Each answer is shown as it comes from the solver thread, and then the next is asked for.

    def _forget_verdict(self) -> None:
        self.analysis: Analysis | None = None
        self.reasoning: str | None = None  # if it can be cleared
        self.stranded: list[Cell] = []  # if it cannot
        self.fixes: list[Fix] | None = None

    def judge(self) -> None:
        self._forget_verdict()
        self._solver.drop(self)
        if not unsettled(self.board):
            self._solver.ask(self, partial(Analysis, self.board), self._analysed)

    def _analysed(self, analysis: Analysis) -> None:
        solver = self._solver
        self.analysis = analysis
        if analysis.start.solutions:
            solver.ask(self, partial(reasoning_of, self.board, solver.check), self._graded)
        else:
            solver.ask(self, partial(stranded, self.board, solver.check), partial(self._found_stranded, analysis))

    def _graded(self, reasoning: str) -> None:
        self.reasoning = reasoning

    def _found_stranded(self, analysis: Analysis, arrows: list[Cell]) -> None:
        self.stranded = arrows
        self._solver.ask(self, partial(fixes, analysis, self._solver.check), self._found_fixes)

    def _found_fixes(self, found: list[Fix]) -> None:
        self.fixes = found

    # Changing it

    def change(self, board: Board, cursor: Cell = 0) -> None:
        self.history.play(_Edit(board, cursor))
        self._changed()

    def apply(self, fix: Fix) -> None:
        self.change(with_cell(self.board, fix.cell, fix.arrow), fix.cell)

    def type(self, arrow: str) -> None:
        if self.cursor in CELLS:
            self.change(with_cell(self.board, self.cursor, arrow), self.cursor + 1)

    def erase(self) -> None:
        if self.cursor > 0:
            self.change(with_cell(self.board, self.cursor - 1, EMPTY), self.cursor - 1)

    def turn(self, cell: Cell) -> None:
        following = (_TURNS.index(self.board[cell]) + 1) % len(_TURNS)
        self.change(with_cell(self.board, cell, _TURNS[following]), cell)

    def undo(self) -> None:
        self.history.undo()
        self._changed()

    def redo(self) -> None:
        self.history.redo()
        self._changed()

    def _changed(self) -> None:
        self.board, self.cursor = self.history.position
        self._progress[DRAFT] = self.board
        self.judge()
