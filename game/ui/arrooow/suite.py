"""Arrooow's screens, and the ways between them."""

from collections.abc import Callable

from game.arrooow.board import Board
from game.arrooow.notation import read_boards
from game.arrooow.sources import Pack
from game.common import counted
from game.ui.arrooow.editor import Editor
from game.ui.arrooow.help import ArrooowHelp
from game.ui.arrooow.modes import ChosenScreen, DailyScreen, EndlessScreen
from game.ui.arrooow.picker import Picker
from game.ui.arrooow.shelves import STAGES, Shelf, shelves
from game.ui.screen import Overlay, Screen, Suite
from game.ui.services import Services
from game.ui.top_bar import Link


class ArrooowSuite(Suite):
    key = "arrooow"

    def __init__(self, services: Services, paste: Callable[[], None]) -> None:
        self.chosen = ChosenScreen(services, self.show, self._pick)
        self.endless = EndlessScreen(services, self.show)
        self.daily = DailyScreen(services, self.show, self.endless)
        self.editor = Editor(services, self._play_draft, paste)
        self.picker = Picker(services, self._play, paste, self._go_back)
        screens: dict[str, Screen] = {
            "chosen": self.chosen,
            "endless": self.endless,
            "daily": self.daily,
            "editor": self.editor,
        }
        super().__init__(services, screens)

    @property
    def name(self) -> str:
        return "Arrooow"

    def links(self) -> list[Link]:
        return [
            Link("Stages", "f2", self._pick, self.screen in (self.picker, self.chosen)),
            self.link("Endless", "f3", self.endless),
            self.link("Daily", "f4", self.daily),
            self.link("Editor", "f5", self.editor),
        ]

    def help(self) -> Overlay:
        return ArrooowHelp(self.services)

    def _go_back(self) -> None:
        self.show(self.remembered)

    def _pick(self) -> None:
        self.chosen.enter()  # the picker opens on its board
        shelf, index = self.chosen.place or (shelves(self.services.progress)[STAGES], 0)
        self.picker.turn_to(shelf.key, index)
        self.show(self.picker)

    def _play(self, shelf: Shelf, index: int) -> None:
        self.chosen.open(shelf, index)
        self.show(self.chosen)

    def _play_draft(self, board: Board, watch: bool) -> None:
        self.chosen.open_loose(self.services.progress.my_boards.get(board, ""), board)
        self.show(self.chosen)
        if watch:
            self.chosen.watch()

    def open(self, what: Pack | int) -> None:
        """A stage by its number, or the first board of a pack. A pack of several joins the picker."""
        progress = self.services.progress
        if isinstance(what, int):
            self._play(shelves(progress)[STAGES], what - 1)
        elif len(what.boards) == 1:
            self.chosen.open_loose(*what.boards[0])
            self.show(self.chosen)
        else:
            key = progress.add_pack(*what)
            self._play(shelves(progress)[key], 0)
            self.services.toast.show(f"Opened {counted(len(what.boards), 'board')}. They are under Stages (F2).")

    def paste(self, text: str) -> None:
        boards = read_boards(text)
        if self.screen is self.editor and len(boards) == 1:
            self.editor.change(boards[0].board)
        else:
            self.open(Pack(f"Pasted {self.services.today():%d %b}", boards))
