"""The ways between the screens on which packs are listed, made and changed."""

from collections.abc import Callable
from functools import partial

from game.arrooow.board import Board
from game.play.library import Library
from game.play.shelves import shelves
from game.play.worker import Worker
from game.store.progress import Progress
from game.ui.arrooow.pack_screen import PackScreen
from game.ui.arrooow.shelves_screen import ShelvesScreen
from game.ui.feedback import Feedback
from game.ui.name_screen import NameScreen
from game.ui.screen import Place
from game.words import tr


class PackPlaces:
    def __init__(
        self,
        progress: Progress,
        feedback: Feedback,
        writer: Worker,
        go_to: Callable[[Place], None],
        show_shelf: Callable[[str | None], None],
    ) -> None:
        """`show_shelf` opens the picker on a shelf, or on the one where it was."""
        self._progress, self._feedback, self._writer = progress, feedback, writer
        self._go_to, self._show_shelf = go_to, show_shelf
        self.library = Library(progress)

    def _ask(self, back: Callable[[], None], question: str, name: str, then: Callable[[str], None]) -> None:
        self._go_to(NameScreen(question, name, then, back))

    def _new_pack(self, back: Callable[[], None], then: Callable[[str], None]) -> None:
        self._ask(back, tr("Name the new pack"), tr("My pack"), lambda name: then(self.library.make(name)))

    def list_all(self) -> None:
        new_pack = partial(self._new_pack, self.list_all, self._show_shelf)
        self._go_to(
            ShelvesScreen(self._progress, self.library, self._show_shelf, new_pack, lambda: self._show_shelf(None))
        )

    def change(self, key: str) -> None:
        def ask(question: str, name: str, then: Callable[[str], None]) -> None:
            def done(name: str) -> None:
                then(name)
                self._go_to(screen)

            self._ask(lambda: self._go_to(screen), question, name, done)

        def leave() -> None:
            self._show_shelf(key) if self.library.pack(key) else self.list_all()

        screen = PackScreen(self.library, key, self._feedback, self._writer, ask, leave)
        self._go_to(screen)

    def add(self, board: Board, name: str, back: Callable[[], None]) -> None:
        """Ask which pack, and then by what name."""

        def chosen(key: str) -> None:
            self._ask(back, tr("Name this board"), name or self.library.free_name(key), partial(named, key))

        def named(key: str, name: str) -> None:
            self.library.add_board(key, name, board)
            self._feedback.toast.show(tr("Added {name} to {pack}", name=name, pack=shelves(self._progress)[key].name))
            back()

        new_pack = partial(self._new_pack, back, chosen)
        self._go_to(ShelvesScreen(self._progress, self.library, chosen, new_pack, back, is_adding=True))
