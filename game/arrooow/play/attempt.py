"""A game of Arrooow in progress: its taps, the help, and the stars that it has earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.arrooow.play.hints import Hints, LineHint
from game.arrooow.play.mistake import Demonstration, Mistake, MistakeStep
from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import CLEARED, EMPTY, Board, Cell, is_stuck, origins, tap
from game.arrooow.rules.difficulty import difficulty_of
from game.arrooow.rules.explanation import stranded
from game.arrooow.rules.search import dfs
from game.arrooow.rules.stages import stage_of
from game.arrooow.rules.trace import Trace
from game.base.common import InputError
from game.base.words import trn
from game.play.attempt import Attempt, HelpUsed
from game.play.history import History
from game.play.saved import SavedGame
from game.play.worker import Pending, Worker


class Result(NamedTuple):
    stars: int
    taps: int


@dataclass(frozen=True)
class SavedBoard(SavedGame[Board]):
    coach: bool = False


class BoardAttempt(Attempt[Board, Board, Cell]):
    def __init__(self, saved: SavedGame[Board], solver: Worker, on_change: Callable[[], None]) -> None:
        super().__init__(saved, History(saved.level, tap), on_change)
        # Until the next restart, so that it never spoils a fresh try.
        self.is_coached = isinstance(saved, SavedBoard) and saved.coach
        self.is_shortest = False  # whether the replay is of a shortest solution
        self.demonstration: Demonstration | None = None  # of a mistake; it is shown in place of the game
        self._solver = solver
        self._hints: Hints | None = None
        self._mistake: tuple[list[Cell], Pending[Mistake]] | None = None  # the last one told of, with its taps
        self._always_stranded: list[Cell] = []  # on a board that cannot be cleared
        self._analysis = Pending(solver, partial(Analysis, self.level), self._analysed)
        self._clears: set[tuple[int, HelpUsed]] = set()  # kept, as par may come only after a clear has been undone
        self._note_result()

    def saved(self) -> SavedBoard:
        return SavedBoard(**vars(super().saved()), coach=self.is_coached)

    def close(self) -> None:
        """Another board takes its place. The analysis goes on only if a clear still needs its par."""
        super().close()
        self._set_mistake([])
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
        playback = self.replay or self.demonstration
        return self.is_searching or (playback is not None and not playback.finished)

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
    def mistake(self) -> Mistake | None:
        """The one that has lost this game, if that may be told; or else the last that has been shown."""
        mistake = self._mistake[1].value if self._mistake else None
        return mistake if mistake and (mistake.step or self.losing_tap) else None

    @property
    def mistake_step(self) -> MistakeStep:
        """How much has been shown of a mistake that was made in this very position."""
        mistake = self.mistake
        return mistake.step if mistake and mistake.taps_before == self.history.moves else MistakeStep.NONE

    @property
    def hint(self) -> LineHint | None:
        return self._hints.shown(self.history.position) if self._hints and not self.replay else None

    @property
    def stranded(self) -> Sequence[Cell]:
        """The arrows to mark as stranded, each by the cell where it began."""
        return self.mistake.stranded if self.mistake and not self.hint else self._always_stranded

    @property
    def pair(self) -> Sequence[Cell]:
        """The two to mark as A and B, likewise."""
        if hint := self.hint:
            return [origins(self.level, self.history.moves)[cell] for cell in hint.advice.pair or ()]
        return self.mistake.pair if self.mistake else ()

    # What it earns

    def _stars_for(self, taps: int, used: HelpUsed) -> int:
        by_taps = 1 if self.par is None else 3 if taps == self.par else 2 if taps <= self.par + 2 else 1
        return min(by_taps, used.most_stars)

    @property
    def goals(self) -> dict[int, int]:
        """Each number of stars that some clear can still earn, with the most taps that earn it."""
        lengths = sorted(self.analysis.lengths(self.level)) if self.analysis else []
        return {self._stars_for(taps, self.help_used): taps for taps in lengths}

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
        if not self.par:
            job = partial(stranded, self.level, self._solver.check)
            self._solver.ask(self._analysis, job, partial(setattr, self, "_always_stranded"))
        self._explain()
        self._on_change()

    def _count_hint(self) -> None:
        """The player has been shown part of a way to win."""
        if not self.is_won:
            self._count_help(HelpUsed.HINT)
        self._explain()
        self._on_change()

    def _explain(self) -> None:
        """Set about finding why the position is lost, if the player may be told that it is."""
        if lost := self.losing_tap:
            self._set_mistake(self.history.moves[:lost])

    def _set_mistake(self, taps: list[Cell]) -> None:
        if self._mistake and self._mistake[0] != taps:
            self._mistake[1].abandon()
            self._mistake = None
        if taps and self.analysis and not self._mistake:
            self._mistake = taps, Pending(self._solver, partial(Mistake, self.analysis, taps, self._solver.check))

    # What the player can do

    def tap(self, cell: Cell) -> bool:
        """Says whether the rules allowed it. A tap on an empty cell is no tap, and so no fault."""
        try:
            if self.history.position[cell] != EMPTY:
                self.play(cell)
        except InputError as error:
            if self.losing_tap is None and not self.is_stuck:  # or else that is the news that matters
                self.refusal = str(error)
            return False
        return True

    def restart(self) -> None:
        self.is_coached, self._hints = False, None
        self._set_mistake([])
        super().restart()

    def toggle_coach(self) -> None:
        self.is_coached, self._hints, self.refusal = not self.is_coached, None, ""
        self._count_hint()

    def ask_hint(self) -> None:
        position, owed = self.history.position, self._hints_owed + 1

        def answer(analysis: Analysis) -> None:
            if not analysis[position].solutions:
                self.is_known_lost = True
                self._explain()
            elif self._hints and position in self._hints:
                tell_more(self._hints)
            elif not self.is_won:
                stage = stage_of(position) if position == self.level else None
                job = partial(Hints, analysis, position, stage.tip if stage else "", self._solver.check)
                self._solver.ask(self, job, tell_more)

        def tell_more(hints: Hints) -> None:
            self._hints, self._hints_owed = hints, 0
            for _ in range(owed):
                hints.tell_more(position)
            self._count_hint()

        self.take_over()
        self._hints_owed = owed
        self._analysis.use(answer)

    def show_mistake(self) -> None:
        """Take the next of the three steps. The first goes back to just before the losing tap."""

        def show(mistake: Mistake) -> None:
            step, line = MistakeStep(min(self.mistake_step + 1, MistakeStep.WHOLE_LINE)), mistake.cause.line
            self._hints = None
            self._rewind(lambda board: board == mistake.before)
            mistake.step, self.rewound, self.is_shortest = step, 0, False
            if step is MistakeStep.WHAT_WENT_WRONG:
                self.demonstration = Demonstration(self.history, [mistake.cell], speed=0.5)
                return
            self._count_hint()
            if step is MistakeStep.HOW_THEY_LEAVE:
                self.demonstration = Demonstration(self.history, line[: mistake.cause.together + 1], speed=0.7)
            else:
                self._start_replay(line)

        if self._mistake and (self.losing_tap or self.mistake_step):
            self.replay = None
            self._mistake[1].use(show)

    def watch(self, shortest: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def answer(analysis: Analysis) -> None:
            if analysis.start.solutions:
                self._rewind(lambda board: analysis[board].solutions)
                self._solver.ask(self, partial(analysis.shortest if shortest else dfs, self.history.position), play)

        def play(taps: list[Cell] | None) -> None:
            self._count_hint()  # the list gives the answer away before any tap is made
            self.is_shortest = shortest
            self._start_replay(taps or [])

        self.take_over()
        self._analysis.use(answer)

    def trace(self) -> Pending[Trace]:
        """The DFS from here, step by step. It ends on the answer, so it counts as a hint."""
        self.take_over()
        self._count_hint()
        return Pending(self._solver, partial(Trace, self.history.position))

    def _forget_position(self) -> None:
        super()._forget_position()
        self._analysis.withdraw()
        self._solver.drop(self)
        self.demonstration = None
        if self._mistake:
            self._mistake[1].withdraw()
