"""What can happen in a game of Arrooow: taps, hints, the coach and the solver. `play` gives it a face."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, EMPTY, Board, Cell, is_stuck
from game.arrooow.search import dfs
from game.common import InputError, counted
from game.play.progress import UNSOUND
from game.ui.arrooow.attempt import Aid, Attempt
from game.ui.arrooow.board_view import BoardView
from game.ui.arrooow.commentary import UNSOLVABLE, playing, where
from game.ui.game_screen import GameScreen
from game.ui.kit.parts import Remark
from game.ui.services import Services


class ArrooowGame(GameScreen[Board, Cell]):
    slot: str  # the setting that holds this mode's game

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.view = BoardView(services)
        self.attempt = Attempt(CLEARED)  # until a board is dealt
        self.history = self.attempt.history
        # These four belong to one position, and go when it changes.
        self.said: Remark | None = None
        self.hinted: Cell | None = None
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
            attempt = Attempt.restored(saved)
        except UNSOUND:
            return False
        self.begin(attempt)
        return True

    def refresh(self) -> None:
        """Something that the picture shows has changed."""
        raise NotImplementedError

    def record(self, attempt: Attempt) -> None:
        """Keep what a clear has earned. Doing so twice changes nothing."""
        self.services.progress.record(attempt.board, attempt.stars, len(attempt.history.moves))

    def begin(self, attempt: Attempt) -> None:
        if attempt is not self.attempt and not self.attempt.stars:  # a clear still needs its par
            self.services.solver.drop(self.attempt)
        self.attempt, self.history = attempt, attempt.history
        self.take_over()
        self.view.deal(self.history.position)
        self._analyse()
        self.moved()

    def _analyse(self) -> None:
        attempt, solver = self.attempt, self.services.solver
        if self.has_board and not attempt.analysis and not solver.is_open(attempt):
            solver.ask(attempt, partial(Analysis, attempt.board), partial(self._analysed, attempt))

    def _analysed(self, attempt: Attempt, analysis: Analysis) -> None:
        attempt.analysis = analysis
        if attempt.stars:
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
        self._forget()
        if self.attempt.stars:
            self.record(self.attempt)
        if self.attempt.is_coached and not self.attempt.is_cleared:
            self.attempt.accept(Aid.HINT)
        self.view.follow(self.history, max(self.replay.speed, 1) if self.replay else 1)
        self.refresh()
        self.save()

    def solver_moved(self) -> None:
        self.attempt.accept(Aid.SOLVER)
        self.moved()

    def accept(self, aid: Aid) -> None:
        if aid > self.attempt.aid and not self.attempt.is_cleared:
            self.attempt.accept(aid)
            self.save()

    def take_over(self) -> None:
        super().take_over()
        self._forget()
        self.refresh()

    @property
    def can_restart(self) -> bool:
        return super().can_restart or self.attempt.aid is not Aid.NONE

    def restart(self) -> None:
        self.take_over()
        self.attempt.restart()
        self.moved()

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
        made, kept = len(self.history.moves), analysis.last_winnable(self.history.positions)
        if kept is None or kept == made:
            return 0
        self.history.rewind(kept)
        self.moved()
        return made - kept

    def _point_out(self, analysis: Analysis, heading: str, advice: str) -> None:
        self.hinted = analysis.best_tap(self.history.position)
        if self.hinted is not None:
            taps = counted(analysis[self.history.position].fewest_taps or 0, "tap")
            self.said = Remark(heading, advice.format(where(self.hinted), taps))
            self.accept(Aid.HINT)

    def toggle_coach(self) -> None:
        self.attempt.is_coached = not self.attempt.is_coached
        self.said = None
        self.accept(Aid.HINT)
        self.save()

    def hint(self) -> None:
        def answer(analysis: Analysis) -> None:
            lost = self.attempt.losing_tap
            way_out = f"Tap {lost} lost it. B goes back to just before it, and shows what would have won."
            self.said = Remark("This can no longer be cleared", way_out, "bad") if lost else UNSOLVABLE
            self.is_loss_told = True
            self.accept(Aid.HINT if lost else Aid.NONE)
            self._point_out(
                analysis, "Hint", "Tap {}. From here the board takes {}. With a hint, a clear earns one star."
            )

        self.take_over()
        self._ask(answer)

    def go_back(self) -> None:
        """To just before the tap that lost it."""

        def answer(analysis: Analysis) -> None:
            if lost := self.attempt.losing_tap:
                mistake = where(self.history.moves[lost - 1])
                self._rewind(analysis)
                self._point_out(analysis, f"Before tap {lost}", f"You tapped {mistake}. Tapping {{}} wins in {{}}.")

        self.take_over()
        self._ask(answer)

    def watch(self, shortest: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def answer(analysis: Analysis) -> None:
            rewound = self._rewind(analysis)
            position = self.history.position
            search = partial(analysis.shortest if shortest else dfs, position)
            if analysis.start.solutions:
                self.services.solver.ask(self, search, partial(play, rewound))
            else:
                play(0, None)

        def play(rewound: int, taps: list[Cell] | None) -> None:
            self.said = None if taps else UNSOLVABLE
            if taps:
                self.accept(Aid.HINT)  # the list gives the answer away before any tap is made
                self.start_replay(taps, playing(shortest, rewound))
                self.refresh()

        self.take_over()
        self._ask(answer)
