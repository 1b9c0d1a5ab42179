"""The board in the editor, which is typed a cell at a time and judged as it grows; and its solution."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.arrooow.play.packs import name_in_my_boards
from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, Board, Cell, tap, with_cell
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.reading.notation import is_draft, unsettled
from game.arrooow.rules.report.explanation import Fix, fixes
from game.arrooow.rules.solving.analysis import Analysis, shortest_solution
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.why_lost.stranded import stranded
from game.base.words import phrase
from game.play.history import History
from game.play.worker import Pending, Worker
from game.store.progress import Progress
from game.store.settings import Setting, checked


def _read_draft(data: object) -> Board:
    if not is_draft(board := checked(str, data)):
        raise ValueError("not 25 cells")
    return board


DRAFT = Setting("draft", CLEARED, _read_draft, phrase("the board in the Editor"))


class _Edit(NamedTuple):
    board: Board
    cursor: Cell


class Draft:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress, self._solver = progress, solver
        self.board = progress[DRAFT]  # not necessarily settled
        self.cursor = len(self.board.rstrip(EMPTY))  # one past the end once the last cell is typed
        self.history = History[_Edit, _Edit](_Edit(self.board, self.cursor), lambda old, new: new)
        self.analysis: Analysis | None = None  # of a settled board, once the solver thread has made it
        self.reasoning: str | None = None
        self.stranded: list[Cell] = []
        self.fixes: list[Fix] | None = None

    @property
    def name(self) -> str:
        """It has one if it is in My boards."""
        return name_in_my_boards(self._progress, self.board)

    def judge(self) -> None:
        """Each answer is shown as it comes: the figures, and for an unsolvable board its stranded arrows and fixes."""
        solver, board = self._solver, self.board

        def analysed(analysis: Analysis) -> None:
            self.analysis = analysis
            if analysis.start.solutions:
                solver.ask(self, partial(reasoning_of, board, solver.check), partial(setattr, self, "reasoning"))
            else:
                solver.ask(self, partial(stranded, board, check=solver.check), partial(explained, analysis))

        def explained(analysis: Analysis, cells: list[Cell]) -> None:
            self.stranded = cells
            solver.ask(self, partial(fixes, analysis, solver.check), partial(setattr, self, "fixes"))

        self.analysis, self.reasoning, self.stranded, self.fixes = None, None, [], None
        solver.drop(self)
        if not unsettled(board):
            solver.ask(self, partial(Analysis, board), analysed)

    def apply(self, fix: Fix) -> None:
        self.change(with_cell(self.board, *fix), fix.cell)

    def change(self, board: Board, cursor: Cell = 0) -> None:
        self.history.play(_Edit(board, cursor))
        self._changed()

    def type(self, arrow: str) -> None:
        if self.cursor in CELLS:
            self.change(with_cell(self.board, self.cursor, arrow), self.cursor + 1)

    def erase(self) -> None:
        if self.cursor > 0:
            self.change(with_cell(self.board, self.cursor - 1, EMPTY), self.cursor - 1)

    def turn(self, cell: Cell) -> None:
        """Clockwise, with a gap after the last arrow."""
        cycle = ARROWS + EMPTY + ARROWS
        self.change(with_cell(self.board, cell, cycle[cycle.index(self.board[cell]) + 1]), cell)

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


def _solutions(board: Board) -> dict[bool, list[Cell]]:
    shortest = shortest_solution(board)
    return {True: shortest, False: dfs(board) or []} if shortest else {}


class SolutionSteps:
    """A solution that is gone through one tap at a time, for a player who is copying it into another app."""

    def __init__(self, board: Board, solver: Worker, unsolvable: Callable[[], None]) -> None:
        self.history = History(board, tap)
        self.is_shortest = True  # or else the taps are those of the DFS
        self._solutions = Pending(solver, partial(_solutions, board))
        self._solutions.use(lambda found: None if found else unsolvable())

    def close(self) -> None:
        self._solutions.abandon()

    @property
    def taps(self) -> list[Cell]:
        """None yet, until the solver thread has found them."""
        return (self._solutions.value or {}).get(self.is_shortest, [])

    @property
    def next_tap(self) -> Cell | None:
        return next(iter(self.taps[self.history.done :]), None)

    def step(self, by: int) -> None:
        for _ in range(abs(by)):
            if by < 0:
                self.history.undo()
            elif (cell := self.next_tap) is not None:
                self.history.play(cell)

    def choose(self, shortest: bool) -> None:
        self.is_shortest, self.history = shortest, History(self.history.start, tap)
