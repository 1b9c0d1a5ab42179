"""Arrooow's places, and the ways between them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from game.arrooow.board import Board
from game.arrooow.notation import NamedBoard, Pack
from game.play.board_attempt import BoardAttempt
from game.play.board_modes import ChosenMode, DailyMode, EndlessMode
from game.play.draft import Draft
from game.play.following import Following
from game.play.shelves import MINE, STAGES, Shelf, shelves
from game.play.worker import Workers
from game.store.contents import ARROOOW
from game.store.progress import Progress
from game.store.settings import ARROOOW_PLACE
from game.ui.arrooow import board_screen, editor_screen
from game.ui.arrooow.follow_screen import FollowScreen
from game.ui.arrooow.help import arrooow_help
from game.ui.arrooow.mode_controls import ChosenControls, DailyControls, EndlessControls, ModeControls
from game.ui.arrooow.pack_places import PackPlaces
from game.ui.arrooow.picker_screen import PickerScreen
from game.ui.arrooow.think_screen import ThinkScreen
from game.ui.calendar_screen import CalendarScreen
from game.ui.dates import day_and_month
from game.ui.feedback import Feedback
from game.ui.keys import PLACES
from game.ui.puzzle_screens import PuzzleScreens
from game.ui.screen import ModePlace, Place, Screen
from game.ui.top_bar import Link
from game.words import tr, trn


class ArrooowScreens(PuzzleScreens):
    name, saved_as = "Arrooow", ARROOOW

    def __init__(
        self,
        progress: Progress,
        workers: Workers,
        feedback: Feedback,
        rng: Random,
        today: Callable[[], date],
        paste: Callable[[], None],
    ) -> None:
        self._feedback, self._today, self._solver = feedback, today, workers.solver
        self._packs = PackPlaces(progress, feedback, workers.reader, self.go_to, self._show_shelf)
        self._chosen_mode, self._daily_mode = ChosenMode(progress, workers), DailyMode(progress, workers, today)
        self._chosen = self._place_for(ChosenControls(self._chosen_mode, self._pick))
        self._endless = self._place_for(EndlessControls(EndlessMode(progress, workers, rng)))
        self._daily = self._place_for(
            DailyControls(self._daily_mode, feedback, self._calendar, partial(self.go_to, self._endless))
        )
        self._draft = Draft(progress, workers.solver)
        exits = editor_screen.Exits(self._play_draft, self._solve_draft, self._keep_draft, self._add_draft)
        self._editor = editor_screen.EditorScreen(self._draft, feedback, exits, paste)
        self._picker = PickerScreen(progress, self._play, self._packs, paste, self.go_back)
        places = {"chosen": self._chosen, "endless": self._endless, "daily": self._daily, "editor": self._editor}
        super().__init__(progress, ARROOOW_PLACE, places)

    def _place_for(self, controls: ModeControls) -> Place:
        def screen(attempt: BoardAttempt) -> Screen:
            def think() -> None:
                self.go_to(ThinkScreen(attempt, controls.mode.labels.name, self._feedback, self.go_back))

            def add() -> None:
                self._packs.add(attempt.board, controls.mode.board_name, self.go_back)

            exits = board_screen.Exits(think, add, partial(self._edit, attempt.board))
            return board_screen.BoardScreen(attempt, controls, self._feedback, exits)

        return ModePlace(controls.mode, board_screen.DealingScreen(controls), screen)

    def links(self) -> list[Link]:
        return [
            Link(tr("Stages"), self._pick, self.place in (self._picker, self._chosen)),
            self.link(tr("Endless"), self._endless),
            self.link(tr("Daily"), self._daily),
            self.link(tr("Editor"), self._editor),
        ]

    def help(self, close: Callable[[], None]) -> Screen:
        return arrooow_help(self._feedback, close)

    def _calendar(self) -> None:
        self.go_to(CalendarScreen(self._daily_mode.daily, self.go_back))

    def _pick(self) -> None:
        self._chosen.enter()  # the picker opens on its board
        shelf, index = self._chosen_mode.spot or (shelves(self._progress)[STAGES], 0)
        self._picker.turn_to(shelf.key, index)
        self.go_to(self._picker)

    def _show_shelf(self, key: str | None) -> None:
        if key:
            self._picker.turn_to(key)
        self.go_to(self._picker)

    def _play(self, shelf: Shelf, index: int) -> None:
        self._chosen_mode.open(shelf, index)
        self.go_to(self._chosen)

    def _edit(self, board: Board) -> None:
        self._draft.change(board)
        self.go_to(self._editor)

    def _play_draft(self) -> None:
        self.open(Pack("", [NamedBoard(self._draft.kept_as or "", self._draft.board)]))

    def _solve_draft(self) -> None:
        def back_if_still_there() -> None:
            if self.place is screen:
                self.go_back()

        following = Following(self._draft.board, self._solver, back_if_still_there)
        screen = FollowScreen(following, self._draft.kept_as or tr("Your board"), self._feedback, self.go_back)
        self.go_to(screen)

    def _keep_draft(self) -> None:
        name = self._packs.library.free_name(MINE)
        self._packs.library.add_board(MINE, name, self._draft.board)
        self._feedback.toast.show(tr("Kept as {name}, under Stages, in My boards", name=name))

    def _add_draft(self) -> None:
        self._packs.add(self._draft.board, self._draft.kept_as or "", self.go_back)

    def open(self, what: Pack | int) -> None:
        """A stage by its number, or the first board of a pack. A pack of several, or an exported one, is kept."""
        if isinstance(what, int):
            self._play(shelves(self._progress)[STAGES], what - 1)
        elif len(what.boards) == 1 and not what.is_exported:
            self._chosen_mode.open_loose(*what.boards[0])
            self.go_to(self._chosen)
        else:
            key = self._packs.library.take_in(what)
            self._play(shelves(self._progress)[key], 0)
            count, place = len(what.boards), PLACES.nth(0)
            self._feedback.toast.show(
                trn(
                    "Opened {n} board. It is under Stages ({key}).",
                    "Opened {n} boards. They are under Stages ({key}).",
                    count,
                    key=place,
                )
            )

    def paste(self, pack: Pack) -> None:
        if self.place is self._editor and len(pack.boards) == 1:
            self._draft.change(pack.boards[0].board)
        else:
            self.open(pack._replace(name=pack.name or tr("Pasted {day}", day=day_and_month(self._today()))))

    def go_on_from(self, before: "ArrooowScreens") -> bool:
        """Keep a board that was pasted or typed while the save was busy. Says whether one is now shown."""
        chosen, draft = before._chosen_mode, before._draft
        if loose := None if chosen.spot else chosen.attempt:
            self.open(Pack("", [NamedBoard(chosen.board_name, loose.board)]))
        if draft.history.steps:
            self._draft.change(draft.board, draft.cursor)  # so undo brings back the save's
            if before.place is before._editor:
                self.go_to(self._editor)
                return True
        return loose is not None
