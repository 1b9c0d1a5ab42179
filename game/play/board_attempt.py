"""A game of Arrooow in progress: its taps, the aids, and the stars that it has earned."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, EMPTY, Board, Cell, is_stuck, tap
from game.arrooow.search import dfs
from game.arrooow.trace import Trace
from game.common import InputError
from game.play.attempt import Aid, Attempt, Refusal
from game.play.history import History
from game.play.worker import Pending, Worker
from game.store.progress import Result
from game.store.saved import SavedBoard


class Hint(NamedTuple):
    """The first tap of a shortest solution."""

    cell: Cell
    taps_to_win: int
    mistake: Cell | None = None  # the losing tap that has just been taken back from this position


class Lost:
    """The reply to a request for a hint, when none can be given."""


class BoardAttempt(Attempt[Board, Cell, Hint | Lost | Refusal]):
    def __init__(self, saved: SavedBoard, solver: Worker, keep: Callable[["BoardAttempt"], None]) -> None:
        super().__init__(History(saved.board, tap), saved.moves, partial(keep, self))
        self.board = saved.board
        self.is_coached = saved.coach  # for this go only, so that it never spoils the next
        self.is_shortest = False  # whether the replay is of a shortest solution, or of the DFS taps
        self._solver = solver
        self._analysis = Pending(solver, partial(Analysis, self.board), self._keep)
        self._clears: set[tuple[int, Aid]] = set()  # kept, as par may come only after a clear has been undone
        self._take_stock()

    def saved(self) -> SavedBoard:
        return SavedBoard(self.board, self.saved_moves(), self.is_coached)

    def close(self) -> None:
        """Another board takes its place. The analysis goes on only if a clear still needs its par."""
        self.take_over()
        if not self._clears:
            self._analysis.abandon()

    # How it stands

    @property
    def analysis(self) -> Analysis | None:
        """None until the solver thread has made it."""
        return self._analysis.value

    @property
    def par(self) -> int | None:
        return self.analysis.start.fewest_taps if self.analysis else None

    @property
    def is_cleared(self) -> bool:
        return self.history.position == CLEARED

    @property
    def is_stuck(self) -> bool:
        return is_stuck(self.history.position)

    @property
    def is_searching(self) -> bool:
        return self._solver.is_open(self) or self._analysis.is_awaited

    @property
    def is_solver_busy(self) -> bool:
        return self.is_searching or (self.replay is not None and not self.replay.finished)

    @property
    def losing_tap(self) -> int | None:
        """The number of the tap that lost the game. It is a secret until the player is stuck, or asks."""
        analysis, is_told = self.analysis, self.is_coached or self.is_stuck or isinstance(self.reply, Lost)
        if not (analysis and analysis.start.solutions and is_told):
            return None
        return next((at for at, board in enumerate(self.history.positions) if not analysis[board].solutions), None)

    # What it earns

    def _stars_for(self, taps: int, aid: Aid) -> int:
        if aid is Aid.SOLVER:
            return 0
        if aid is Aid.HINT or self.par is None:
            return 1
        return 3 if taps == self.par else 2 if taps <= self.par + 2 else 1

    @property
    def stars(self) -> int:
        """What the board has earned as it stands."""
        return self._stars_for(len(self.history.moves), self.aid) if self.is_cleared else 0

    @property
    def best(self) -> Result | None:
        """The most stars and the fewest taps of any clear that earned a star."""
        if not self._clears:
            return None
        return Result(max(self._stars_for(*clear) for clear in self._clears), min(self._clears)[0])

    def _take_stock(self) -> None:
        if self.stars:
            self._clears.add((len(self.history.moves), self.aid))
        if self.is_coached and not self.is_cleared:
            self._accept(Aid.HINT)

    def accept_hint(self) -> None:
        """The player has been shown something that gives the answer away."""
        if not self.is_cleared:
            self._accept(Aid.HINT)
        self._keep()

    # What the player can do

    def tap(self, cell: Cell) -> bool:
        """Says whether the rules allowed it. A tap on an empty cell is no tap, and so no fault."""
        try:
            if self.history.position[cell] != EMPTY:
                self.play(cell)
        except InputError as error:
            if not self.is_stuck:  # being stuck is the news that matters then
                self.reply = Refusal(str(error))
            return False
        return True

    def restart(self) -> None:
        self.is_coached = False
        super().restart()

    def toggle_coach(self) -> None:
        self.is_coached, self.reply = not self.is_coached, None
        self.accept_hint()

    def hint(self) -> None:
        self._ask(self._point_out)

    def go_back(self) -> None:
        """To just before the tap that lost it."""

        def answer(analysis: Analysis) -> None:
            moves = self.history.moves
            self._rewind(lambda board: analysis[board].solutions)
            self._point_out(analysis, moves[-self.rewound] if self.rewound else None)

        self._ask(answer)

    def watch(self, shortest: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def answer(analysis: Analysis) -> None:
            if analysis.start.solutions:
                self._rewind(lambda board: analysis[board].solutions)
                self._solver.ask(self, partial(analysis.shortest if shortest else dfs, self.history.position), play)

        def play(taps: list[Cell] | None) -> None:
            self.accept_hint()  # the list gives the answer away before any tap is made
            self.is_shortest = shortest
            self._start_replay(taps or [])

        self._ask(answer)

    def trace(self) -> Pending[Trace]:
        """The DFS from here, step by step. It ends on the answer, so it counts as a hint."""
        self.take_over()
        self.accept_hint()
        return Pending(self._solver, partial(Trace, self.history.position))

    def _ask(self, question: Callable[[Analysis], None]) -> None:
        self.take_over()
        self._analysis.use(question)

    def _point_out(self, analysis: Analysis, mistake: Cell | None = None) -> None:
        position = self.history.position
        if analysis.start.solutions and not self.is_cleared:
            cell = analysis.best_tap(position)
            self.reply = Lost() if cell is None else Hint(cell, analysis[position].fewest_taps or 0, mistake)
            self.accept_hint()

    def _forget(self) -> None:
        super()._forget()
        self._analysis.withdraw()
        self._solver.drop(self)
