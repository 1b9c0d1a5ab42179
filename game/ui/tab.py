"""One puzzle's half of the window: the pages that its top bar leads to, and the screens opened over them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play.mode import Link, Mode
from game.play.puzzle import Puzzle
from game.store.progress import Progress
from game.ui.screen import Screen

Page = Mode | Screen  # either has a `link`


class PuzzleScreens(NamedTuple):
    """How one puzzle is shown. Each of these makes a screen, and is given the context first."""

    game: Callable[..., Screen]  # and then a mode and its attempt
    waiting: Callable[..., Screen]  # and then a mode that has no attempt
    picker: Callable[..., Screen]  # and then the mode whose levels are picked from
    ending: Callable[..., Screen]  # and then the mode that has reached one
    help: Callable[..., Screen]


class Tab:
    def __init__(
        self, puzzle: Puzzle, screens: PuzzleScreens, pages: Sequence[Page], first: Page, progress: Progress
    ) -> None:
        """A new player starts on the page `first`."""
        self.puzzle, self.screens, self._progress = puzzle, screens, progress
        self.pages = pages
        last = progress[puzzle.settings.page].replace("play", "endless")  # which is what earlier releases called it
        self.page = next((page for page in pages if page.link and page.link.saved_as == last), first)
        # Pages that share a key are choices within one link, which leads to the one that was shown last.
        self._linked = {page.link.key: page for page in (*reversed(pages), self.page) if page.link}
        self.opened: list[Screen] = []  # the last is on top

    @property
    def title(self) -> str:
        """By the rules of what is showing: a game's own, or else its page's if it has any, or else the chosen ones."""
        owner = (isinstance(self.page, Mode) and not self.opened and self.page.attempt) or self.page
        return self.puzzle.title(getattr(owner, "rules", self.puzzle.rules))

    @property
    def links(self) -> dict[Link, Page]:
        """Those of the top bar, in the order of their keys."""
        pages = (self._linked[key] for key in sorted(self._linked, key=lambda key: int(key.removeprefix("f"))))
        return {page.link: page for page in pages if page.link}

    @property
    def link(self) -> Link | None:
        """The one that is lit."""
        return next((screen.link for screen in reversed(self.opened) if screen.link), self.page.link)

    def turn_to(self, page: Page) -> None:
        self.close_all()
        self.page = page
        if page.link:
            self._linked[page.link.key], self._progress[self.puzzle.settings.page] = page, page.link.saved_as

    def close_all(self) -> None:
        while self.opened:
            self.opened.pop().leave()

    def enter(self) -> None:
        (self.opened[-1] if self.opened else self.page).enter()
