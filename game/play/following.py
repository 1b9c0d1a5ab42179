"""A solution that is gone through one tap at a time, for a player who is copying it into another app."""

from collections.abc import Callable
from functools import partial

from game.arrooow.analysis import Analysis
from game.arrooow.board import Board, Cell, tap
from game.arrooow.search import dfs
from game.play.history import History
from game.play.worker import Pending, Worker


def _solutions(board: Board) -> dict[bool, list[Cell]]:
    shortest = Analysis(board).shortest(board)
    return {True: shortest, False: dfs(board) or []} if shortest else {}


class Following:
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
