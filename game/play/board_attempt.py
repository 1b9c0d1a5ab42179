"""A game of Arrooow in progress: its taps, the help, and the stars that it has earned."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial, reduce
from typing import NamedTuple

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, EMPTY, Board, Cell, is_stuck, origins, tap
from game.arrooow.difficulty import difficulty_of
from game.arrooow.ideas import Idea, idea
from game.arrooow.reasons import stranded
from game.arrooow.search import dfs
from game.arrooow.trace import Trace
from game.common import InputError
from game.play.attempt import Attempt, HelpUsed
from game.play.history import History
from game.play.worker import Pending, Worker
from game.store.contents import Result
from game.store.saved import SavedBoard
from game.words import trn


class HintLevel(IntEnum):
    """How much a hint gives away. Each one for the same position gives more."""

    IDEA = 0
    COLUMN = 1
    TAP = 2


class Hint(NamedTuple):
    """About the first tap of a shortest solution."""

    cell: Cell
    taps_to_win: int
    level: HintLevel = HintLevel.TAP
    idea: Idea | None = None  # for the first step
    mistake: Cell | None = None  # the losing tap that has just been taken back from this position


class Loss(NamedTuple):
    """Arrows are named by the cells where they began, so that they can be followed as they fall."""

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


class BoardAttempt(Attempt[Board, Cell]):
    level: Board

    def __init__(self, saved: SavedBoard, solver: Worker, on_change: Callable[["BoardAttempt"], None]) -> None:
        super().__init__(History(saved.board, tap), saved.moves, on_change)
        self.level = saved.board
        self.is_coached = saved.coach  # until the next restart, so that it never spoils a fresh try
        self.hint: Hint | None = None
        self.is_shortest = False  # whether the replay is of a shortest solution, or of the DFS taps
        self.loss: Loss | None = None  # why this position is lost, once that may be told and has been worked out
        self.doomed: frozenset[Cell] = frozenset()  # the arrows that a tap since taken back had stranded
        self._hints = 0  # how many have been asked for in this position
        self._solver, self._explaining = solver, object()  # the second is a topic of its own for the solver thread
        self._analysis = Pending(solver, partial(Analysis, self.level), self._analysed)
        self._clears: set[tuple[int, HelpUsed]] = set()  # kept, as par may come only after a clear has been undone
        self._note_result()

    def saved(self) -> SavedBoard:
        return SavedBoard(self.level, self.saved_moves(), self.is_coached)

    def close(self) -> None:
        """Another board takes its place. The analysis goes on only if a clear still needs its par."""
        super().close()
        self._solver.drop(self._explaining)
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
    def difficulty(self) -> str | None:
        return difficulty_of(self.analysis.start.win_chance) if self.analysis else None

    @property
    def score(self) -> str:
        taps = len(self.history.moves)
        return trn("{n} tap, par {par}", "{n} taps, par {par}", taps, par=self.par) if self.par else ""

    @property
    def is_won(self) -> bool:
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
        """The number of the tap that lost the game, or 0 if the board could never be cleared.

        A losing tap is a secret until the player is stuck, or asks.
        """
        if not (analysis := self.analysis):
            return None
        first = next((at for at, board in enumerate(self.history.positions) if not analysis[board].solutions), None)
        return first if not first or self.is_coached or self.is_stuck or self.is_known_lost else None

    @property
    def marked(self) -> frozenset[Cell]:
        """The arrows to point out, each by the cell where it began."""
        return self.doomed if self.losing_tap is None else self.loss.stranded if self.loss else frozenset()

    # What it earns

    def _stars_for(self, taps: int, used: HelpUsed) -> int:
        by_taps = 1 if self.par is None else 3 if taps == self.par else 2 if taps <= self.par + 2 else 1
        return min(by_taps, used.most_stars)

    @property
    def stars(self) -> int:
        return self._stars_for(len(self.history.moves), self.help_used) if self.is_won else 0

    @property
    def best(self) -> Result | None:
        """The most stars and the fewest taps of any clear that earned a star."""
        if not self._clears:
            return None
        return Result(max(self._stars_for(*clear) for clear in self._clears), min(self._clears)[0])

    def _note_result(self) -> None:
        if self.stars:
            self._clears.add((len(self.history.moves), self.help_used))
        if self.is_coached and not self.is_won:
            self._count_help(HelpUsed.HINT)
        self._explain()

    def _analysed(self) -> None:
        self._explain()
        self._on_change(self)

    def count_hint(self) -> None:
        """The player has been shown something that gives the answer away."""
        if not self.is_won:
            self._count_help(HelpUsed.HINT)
        self._explain()
        self._on_change(self)

    def _explain(self) -> None:
        """Set about finding why the position is lost, if the player may be told that it is."""
        self.loss, topic = None, self._explaining
        self._solver.drop(topic)
        if (lost := self.losing_tap) is not None:
            job = partial(find_loss, self.level, self.history.moves, lost, self._solver.check)
            self._solver.ask(topic, job, partial(setattr, self, "loss"))

    # What the player can do

    def tap(self, cell: Cell) -> bool:
        """Says whether the rules allowed it. A tap on an empty cell is no tap, and so no fault."""
        try:
            if self.history.position[cell] != EMPTY:
                self.play(cell)
        except InputError as error:
            if self.losing_tap is None and not self.is_stuck:  # or else that is the news that matters
                self.refusal, self.hint = str(error), None
            return False
        return True

    def restart(self) -> None:
        self.is_coached, self.doomed = False, frozenset()
        super().restart()

    def toggle_coach(self) -> None:
        self.is_coached, self.hint, self.refusal = not self.is_coached, None, ""
        self.count_hint()

    def ask_hint(self) -> None:
        level = HintLevel(min(self._hints, HintLevel.TAP))

        def answer(analysis: Analysis) -> None:
            position = self.history.position
            if level is HintLevel.IDEA and analysis[position].fewest_taps:
                job = partial(idea, analysis, position, self._solver.check)
                self._solver.ask(self, job, lambda found: self._point_out(analysis, level, found))
            else:
                self._point_out(analysis, level)

        self._ask(answer)
        self._hints = level + 1

    def go_back(self) -> None:
        """To just before the tap that lost it, with the arrows marked that it stranded."""

        def answer(analysis: Analysis, loss: Loss) -> None:
            self.doomed, moves = loss.by_the_tap, self.history.moves
            self._rewind(lambda board: analysis[board].solutions)
            self._point_out(analysis, HintLevel.TAP, mistake=moves[-self.rewound])
            self._hints = HintLevel.TAP

        if (lost := self.losing_tap) and self.analysis:
            job = partial(find_loss, self.level, self.history.moves[:lost], lost, self._solver.check)
            self._solver.ask(self, job, partial(answer, self.analysis))

    def watch(self, shortest: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def answer(analysis: Analysis) -> None:
            if analysis.start.solutions:
                self._rewind(lambda board: analysis[board].solutions)
                self._solver.ask(self, partial(analysis.shortest if shortest else dfs, self.history.position), play)

        def play(taps: list[Cell] | None) -> None:
            self.count_hint()  # the list gives the answer away before any tap is made
            self.is_shortest = shortest
            self._start_replay(taps or [])

        self._ask(answer)

    def trace(self) -> Pending[Trace]:
        """The DFS from here, step by step. It ends on the answer, so it counts as a hint."""
        self.take_over()
        self.count_hint()
        return Pending(self._solver, partial(Trace, self.history.position))

    def _ask(self, question: Callable[[Analysis], None]) -> None:
        self.take_over()
        self._analysis.use(question)

    def _point_out(
        self, analysis: Analysis, level: HintLevel, idea: Idea | None = None, mistake: Cell | None = None
    ) -> None:
        position = self.history.position
        if analysis.start.solutions and not self.is_won:
            cell = analysis.best_tap(position)
            taps = analysis[position].fewest_taps or 0
            self.hint, self.is_known_lost = (
                None if cell is None else Hint(cell, taps, level, idea, mistake),
                cell is None,
            )
            self.count_hint()

    def _forget_position(self) -> None:
        super()._forget_position()
        self._analysis.withdraw()
        self._solver.drop(self)
        self.hint, self._hints = None, 0
