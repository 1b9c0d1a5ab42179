"""A game of Arrooow in progress: its taps, its pins, the help, and the stars that it has earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from game.arrooow.rules.board import CLEARED, EMPTY, Board, Cell, is_stuck, origins, tap
from game.arrooow.rules.dealing import dealt_as
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.hints import Advice, advise, hints, winning_line
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.solving.trace import Trace
from game.arrooow.rules.stages import stage_of
from game.arrooow.rules.why_lost.mistake import Mistake, mistake
from game.arrooow.rules.why_lost.stranded import stranded
from game.base.common import InputError
from game.base.hint import Hint
from game.base.words import tr, trn
from game.play.attempt import Attempt
from game.play.history import History
from game.play.playback import Replay
from game.play.saved import SavedGame
from game.play.stars import MOST_STARS, HelpUsed, Stars
from game.play.worker import Pending, Worker

MOST_PINS = 3
_SLOWLY = 0.5  # taps a second, as a mistake replays


class Result(NamedTuple):
    stars: int
    taps: int


@dataclass(frozen=True)
class SavedBoard(SavedGame[Board]):
    coach: bool = False
    pins: tuple[tuple[Cell, int], ...] = ()


class BoardAttempt(Attempt[Board, Board, Cell]):
    def __init__(
        self, saved: SavedGame[Board], stars: Stars[Board], solver: Worker, on_change: Callable[[], None]
    ) -> None:
        super().__init__(saved, History(saved.level, tap), stars, on_change)
        own = saved if isinstance(saved, SavedBoard) else SavedBoard(saved.level)
        self.is_coached = own.coach  # until the next restart, so that it never spoils a fresh try
        self.pins = dict(own.pins)  # each pinned arrow, by the cell where it began, with its mark; the oldest first
        self.is_dfs = False  # whether the replay is of the depth-first search
        self.advice: Advice | None = None  # that the hints in this position are drawn from
        self.mistake: Mistake | None = None  # while it is shown
        self.demonstration: Replay[Cell] | None = None  # of that mistake, until its tap has been made again
        self.stranded: list[Cell] = []  # on a board that cannot be cleared
        self.reasoning: str | None = None  # on one that can, once the solver thread has found it
        self._solver, self._grading = solver, object()  # the second is a topic to ask it under
        self._lines: dict[Board, list[Cell]] = {}  # what is left of the hinted line, at each of its positions
        self._analysis = Pending(solver, partial(Analysis, self.level), self._analysed)
        self._clears: set[tuple[int, HelpUsed]] = set()  # kept, as par may come only after a clear has been undone

    def saved(self) -> SavedBoard:
        return SavedBoard(**vars(super().saved()), coach=self.is_coached, pins=tuple(self.pins.items()))

    def close(self) -> None:
        """Another board takes its place. The analysis goes on only if a clear still needs its par."""
        super().close()
        if not self._clears:
            self._analysis.abandon()
        self._solver.drop(self._grading)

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
        return dealt_as(self.level)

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
    def tip(self) -> str:
        """The stage's, once it has been given."""
        stage = stage_of(self.level)
        return tr(stage.tip) if stage and self._hints_told[self.level] else ""

    # What it earns

    def _stars_for(self, taps: int, used: HelpUsed) -> int:
        by_taps = 1 if self.par is None else 3 if taps == self.par else 2 if taps <= self.par + 2 else 1
        return min(by_taps, MOST_STARS[used])

    @property
    def goals(self) -> dict[int, int]:
        """Each number of stars that some clear can still earn, with the most taps that earn it."""
        lengths = sorted(self.analysis.lengths(self.level)) if self.analysis else []
        return {self._stars_for(taps, self.help_counted): taps for taps in lengths}

    @property
    def stars(self) -> int:
        return self._stars_for(len(self.history.moves), self.help_counted) if self.is_won else 0

    @property
    def best_stars(self) -> int:
        return self.best.stars if self.best else 0

    @property
    def best(self) -> Result | None:
        """The most stars and the fewest taps of any clear that earned a star."""
        if not self._clears:
            return None
        return Result(max(self._stars_for(*clear) for clear in self._clears), min(self._clears)[0])

    def _note_result(self) -> None:
        if self.stars:
            self._clears.add((len(self.history.moves), self.help_used))
            self._analysis.keep()
        if self.is_coached and not self.is_won:
            self._stars.note_help(self.level)

    def _analysed(self) -> None:
        if self.par:
            self._solver.ask(
                self._grading,
                partial(reasoning_of, self.level, self._solver.check),
                partial(setattr, self, "reasoning"),
            )
        else:
            self._solver.ask(
                self._grading, partial(stranded, self.level, self._solver.check), partial(setattr, self, "stranded")
            )
        self._note_result()
        self._on_change()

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

    def toggle_pin(self, cell: Cell) -> None:
        """With every mark in use, the oldest pin gives way; but first any whose arrow has gone."""
        began = origins(self.level, self.history.moves)
        if cell in began and self.pins.pop(began[cell], None) is None:
            if len(self.pins) == MOST_PINS:
                del self.pins[min(self.pins, key=lambda arrow: arrow in began.values())]
            self.pins[began[cell]] = min({*range(MOST_PINS)} - {*self.pins.values()})
        self._on_change()

    def restart(self) -> None:
        self.is_coached = False
        super().restart()

    def toggle_coach(self) -> None:
        self.is_coached = not self.is_coached
        self.take_over()
        self._changed()

    def _find_hints(self, tell: Callable[[Sequence[Hint]], None]) -> None:
        position, stage = self.history.position, stage_of(self.level)

        def find(analysis: Analysis, line: list[Cell] | None) -> Advice:
            return advise(analysis, position, line or winning_line(analysis, position, self._solver.check))

        def found(advice: Advice) -> None:
            boards = accumulate(advice.line[:-1], tap, initial=position)
            self.advice, self._lines = advice, {board: advice.line[made:] for made, board in enumerate(boards)}
            tell(hints(position, advice, stage.tip if stage and position == self.level else ""))

        def ask(analysis: Analysis) -> None:
            if not analysis[position].solutions:
                tell([])
            elif not self.is_won:
                self._solver.ask(self, partial(find, analysis, self._lines.get(position)), found)

        self._analysis.use(ask)

    def show_mistake(self) -> None:
        """Go back to just before the losing tap, and make it again slowly."""

        def replayed(found: Mistake) -> None:
            self._moved()
            self.mistake, self.is_known_lost = found, True

        def show(found: Mistake) -> None:
            self._rewind(lambda board: board == found.before)
            self.mistake, self.demonstration = (
                found,
                Replay(
                    self.history,
                    [found.cell],
                    partial(replayed, found),
                    lambda cell: self._add_step(cell, self.help_today),
                ),
            )
            self.demonstration.speed = _SLOWLY

        if self.analysis and (number := self.losing_tap):
            before, cell = self.history.positions[number - 1], self.history.moves[number - 1]
            self._solver.ask(self, partial(mistake, self.analysis, before, cell, self._solver.check), show)

    def show_line(self) -> None:
        """Have the solver play the line that the hints were from, or the one that avoids the mistake."""
        if found := self.mistake:
            self._rewind(lambda board: board == found.before)
            self._play_out(found.line)
        elif self.advice:
            line = self.advice.line
            self._rewind(bool)
            self._play_out(line)

    def watch(self, shortest: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def answer(analysis: Analysis) -> None:
            if analysis.start.solutions:
                self._rewind(lambda board: analysis[board].solutions)
                job = partial(analysis.shortest if shortest else dfs, self.history.position)
                self._solver.ask(self, job, lambda taps: self._play_out(taps or [], is_dfs=not shortest))

        self.take_over()
        self._analysis.use(answer)

    def _play_out(self, taps: list[Cell], is_dfs: bool = False) -> None:
        self.is_dfs = is_dfs
        self._start_replay(taps)

    def trace(self) -> Pending[Trace]:
        """The DFS from here, step by step. It ends on the answer, so it counts as a hint."""
        self.take_over()
        self._note_help()
        return Pending(self._solver, partial(Trace, self.history.position))

    def _forget_position(self) -> None:
        super()._forget_position()
        self._analysis.withdraw()
        self._solver.drop(self)
        self.advice = self.mistake = self.demonstration = None
