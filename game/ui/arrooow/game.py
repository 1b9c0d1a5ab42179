"""What can happen in a game of Arrooow: taps, hints, the coach and the solver. `play` gives it a face."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, EMPTY, Board, Cell, is_stuck
from game.arrooow.search import dfs
from game.common import InputError, counted
from game.play.attempt import Aid
from game.play.progress import UNSOUND
from game.ui.arrooow.attempt import BoardAttempt
from game.ui.arrooow.board_view import BoardView
from game.ui.arrooow.commentary import UNSOLVABLE, lost_by, playing, where
from game.ui.game_screen import GameScreen
from game.ui.kit.parts import Remark
from game.ui.services import Services


class ArrooowGame(GameScreen[Board, Cell]):
    attempt: BoardAttempt
    view: BoardView
    slot: str  # the setting that holds this mode's game

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.view = BoardView(services)
        self.attempt = BoardAttempt(CLEARED)  # until a board is dealt
        self.is_loss_told = False
        self._question: Callable[[Analysis], None] | None = None  # asked before the analysis was ready

    @property
    def has_board(self) -> bool:
        return self.attempt.board != CLEARED

    @property
    def is_searching(self) -> bool:
        solver = self.services.solver
        return solver.is_open(self) or (self._question is not None and solver.is_open(self.attempt))

    def details(self) -> dict[str, Any]:
        """What a mode saves along with the attempt."""
        raise NotImplementedError

    def recall(self, saved: dict[str, Any]) -> None:
        raise NotImplementedError

    def save(self) -> None:
        self.services.progress.put(self.slot, self.attempt.saved() | self.details())

    def resume(self) -> bool:
        """Go on with the saved game, if there is a sound one."""
        saved = self.services.progress.get(self.slot)
        try:
            self.recall(saved)
            attempt = BoardAttempt.restored(saved)
        except UNSOUND:
            return False
        self.begin(attempt)
        return True

    def refresh(self) -> None:
        """Something that the picture shows has changed."""
        raise NotImplementedError

    def record(self, attempt: BoardAttempt) -> None:
        """Keep what its clears have earned. Doing so twice changes nothing."""
        if attempt.best:
            self.services.progress.record(attempt.board, *attempt.best)

    def begin(self, attempt: BoardAttempt) -> None:
        if not self.attempt.best:  # a clear still needs its par
            self.services.solver.drop(self.attempt)
        self.attempt = attempt
        self.take_over()
        self.view.deal(self.history.position)
        self._analyse()
        self.moved()

    def _analyse(self) -> None:
        attempt, solver = self.attempt, self.services.solver
        if self.has_board and not attempt.analysis and not solver.is_open(attempt):
            solver.ask(attempt, partial(Analysis, attempt.board), partial(self._analysed, attempt))

    def _analysed(self, attempt: BoardAttempt, analysis: Analysis) -> None:
        attempt.analysis = analysis
        self.record(attempt)
        if attempt is self.attempt and (question := self._question):
            self._question = None
            question(analysis)

    def _ask(self, question: Callable[[Analysis], None]) -> None:
        if self.attempt.analysis:
            question(self.attempt.analysis)
        else:
            self._question = question
            self._analyse()

    def _forget(self) -> None:
        self.said = self.hinted = self._question = None
        self.is_loss_told = False
        self.services.solver.drop(self)

    def moved(self) -> None:
        super().moved()
        self._forget()
        if self.attempt.stars:
            self.attempt.note_clear()
            self.record(self.attempt)
        if self.attempt.is_coached and not self.attempt.is_cleared:
            self.attempt.accept(Aid.HINT)
        self.refresh()
        self.save()

    def accept(self, aid: Aid) -> None:
        if aid > self.attempt.aid and not self.attempt.is_cleared:
            self.attempt.accept(aid)
            self.save()

    def take_over(self) -> None:
        super().take_over()
        self._forget()
        self.refresh()

    def tap(self, cell: Cell) -> None:
        if self.history.position[cell] == EMPTY:
            return
        try:
            self.history.play(cell)
        except InputError as error:
            if not is_stuck(self.history.position):  # being stuck is the news that matters then
                self.said = Remark("That tap is not allowed", str(error), "bad")
            self.view.shake(cell)
        else:
            self.moved()

    def _rewind(self, analysis: Analysis) -> int:
        """Go back to the last position that can be cleared, and return how many taps that took back."""
        taps = self.history.rewind_to(lambda board: analysis[board].solutions)
        self.moved()
        return taps

    def toggle_coach(self) -> None:
        self.attempt.is_coached = not self.attempt.is_coached
        self.said = None
        self.accept(Aid.HINT)
        self.save()

    def _point_out(self, analysis: Analysis, heading: str, preamble: str) -> None:
        """Light a tap of a shortest solution."""
        position = self.history.position
        self.hinted = analysis.best_tap(position)
        if self.hinted is not None:
            taps = counted(analysis[position].fewest_taps or 0, "tap")
            self.said = Remark(heading, f"{preamble} Tap {where(self.hinted)} to win in {taps}.")
            self.accept(Aid.HINT)

    def hint(self) -> None:
        def answer(analysis: Analysis) -> None:
            if not analysis.start.solutions:
                self.said = UNSOLVABLE
            elif lost := self.attempt.losing_tap:
                self.said, self.is_loss_told = lost_by(lost), True
                self.accept(Aid.HINT)
            else:
                self._point_out(analysis, "Hint (a clear now earns one star)", "")

        self.take_over()
        self._ask(answer)

    def go_back(self) -> None:
        """To just before the tap that lost it."""

        def answer(analysis: Analysis) -> None:
            if lost := self.attempt.losing_tap:
                mistake = where(self.history.moves[lost - 1])
                self._rewind(analysis)
                self._point_out(analysis, f"Before tap {lost}", f"You tapped {mistake}.")

        self.take_over()
        self._ask(answer)

    def watch(self, shortest: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def answer(analysis: Analysis) -> None:
            if not analysis.start.solutions:
                self.said = UNSOLVABLE
                return
            remark = playing(shortest, rewound=self._rewind(analysis))
            search = partial(analysis.shortest if shortest else dfs, self.history.position)
            self.services.solver.ask(self, search, partial(play, remark))

        def play(remark: Remark, taps: list[Cell] | None) -> None:
            self.accept(Aid.HINT)  # the list gives the answer away before any tap is made
            self.start_replay(taps or [], remark)
            self.refresh()

        self.take_over()
        self._ask(answer)
