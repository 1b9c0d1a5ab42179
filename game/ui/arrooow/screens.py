"""Arrooow's places, and the ways between them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from game.arrooow.notation import NamedBoard
from game.arrooow.sources import Pack
from game.common import counted
from game.play.board_attempt import BoardAttempt
from game.play.board_modes import ChosenMode, DailyMode, EndlessMode
from game.play.draft import Draft
from game.play.shelves import STAGES, Shelf, shelves
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import ARROOOW_PLACE
from game.ui.arrooow.board_screen import BoardScreen, DealingScreen
from game.ui.arrooow.editor_screen import EditorScreen
from game.ui.arrooow.help import arrooow_help
from game.ui.arrooow.mode_controls import ChosenControls, DailyControls, EndlessControls, ModeControls
from game.ui.arrooow.picker_screen import PickerScreen
from game.ui.arrooow.think_screen import ThinkScreen
from game.ui.feedback import Feedback
from game.ui.keys import PLACES
from game.ui.puzzle_screens import PuzzleScreens
from game.ui.screen import ModePlace, Place, Screen
from game.ui.top_bar import Link


class ArrooowScreens(PuzzleScreens):
    name, saved_as = "Arrooow", "arrooow"

    def __init__(
        self,
        progress: Progress,
        workers: Workers,
        feedback: Feedback,
        rng: Random,
        today: Callable[[], date],
        paste: Callable[[], None],
    ) -> None:
        self._feedback, self._today = feedback, today
        self._chosen_mode, self._draft = ChosenMode(progress, workers), Draft(progress, workers.solver)
        self._chosen = self._place_for(ChosenControls(self._chosen_mode, self._pick))
        self._endless = self._place_for(EndlessControls(EndlessMode(progress, workers, rng)))
        self._daily = self._place_for(
            DailyControls(DailyMode(progress, workers, today), partial(self.go_to, self._endless))
        )
        self._editor = EditorScreen(self._draft, feedback, self._play_draft, paste)
        self._picker = PickerScreen(progress, self._play, paste, self.go_back)
        places = {"chosen": self._chosen, "endless": self._endless, "daily": self._daily, "editor": self._editor}
        super().__init__(progress, ARROOOW_PLACE, places)

    def _place_for(self, controls: ModeControls) -> Place:
        def screen(attempt: BoardAttempt) -> Screen:
            return BoardScreen(attempt, controls, self._feedback, partial(think, attempt))

        def think(attempt: BoardAttempt) -> None:
            self.go_to(ThinkScreen(attempt, controls.mode.labels.name, self._feedback, self.go_back))

        return ModePlace(controls.mode, DealingScreen(controls), screen)

    def links(self) -> list[Link]:
        return [
            Link("Stages", self._pick, self.place in (self._picker, self._chosen)),
            self.link("Endless", self._endless),
            self.link("Daily", self._daily),
            self.link("Editor", self._editor),
        ]

    def help(self, close: Callable[[], None]) -> Screen:
        return arrooow_help(self._feedback, close)

    def _pick(self) -> None:
        self._chosen.enter()  # the picker opens on its board
        shelf, index = self._chosen_mode.spot or (shelves(self._progress)[STAGES], 0)
        self._picker.turn_to(shelf.key, index)
        self.go_to(self._picker)

    def _play(self, shelf: Shelf, index: int) -> None:
        self._chosen_mode.open(shelf, index)
        self.go_to(self._chosen)

    def _play_draft(self, watch: bool) -> None:
        self.open(Pack("", [NamedBoard(self._draft.kept_as or "", self._draft.board)]))
        if watch and self._chosen_mode.attempt:
            self._chosen_mode.attempt.watch()

    def open(self, what: Pack | int) -> None:
        """A stage by its number, or the first board of a pack. A pack of several joins the picker."""
        if isinstance(what, int):
            self._play(shelves(self._progress)[STAGES], what - 1)
        elif len(what.boards) == 1:
            self._chosen_mode.open_loose(*what.boards[0])
            self.go_to(self._chosen)
        else:
            key = self._progress.add_pack(*what)
            self._play(shelves(self._progress)[key], 0)
            self._feedback.toast.show(
                f"Opened {counted(len(what.boards), 'board')}. They are under Stages ({PLACES.nth(0)})."
            )

    def paste(self, boards: list[NamedBoard]) -> None:
        if self.place is self._editor and len(boards) == 1:
            self._draft.change(boards[0].board)
        else:
            self.open(Pack(f"Pasted {self._today():%d %b}", boards))
