"""What every screen and mode is given: the save, the threads, ways to answer the player, and other screens."""

import re
from collections.abc import Callable
from datetime import date
from random import Random
from typing import TypeVar

import pygame

from game.arrooow.play.packs import PackEditor
from game.base.common import InputError
from game.base.words import tr
from game.play.mode import Mode
from game.play.worker import Worker, Workers
from game.store.progress import Progress
from game.store.settings import MUTED, PUZZLE, REDUCED_MOTION
from game.ui.kit.sound import Speaker
from game.ui.kit.toast import Toast
from game.ui.screen import Screen
from game.ui.tab import Tab

Kind = TypeVar("Kind")


class Context:
    tabs: list[Tab]  # `ui/puzzles.py` sets these three
    tab: Tab
    packs: PackEditor

    def __init__(
        self, progress: Progress, rng: Random, today: Callable[[], date], on_paste: Callable[["Context", str], None]
    ) -> None:
        self.progress, self.rng, self.today, self._on_paste = progress, rng, today, on_paste
        self.workers = Workers(*(Worker(name, self.report) for name in Workers._fields))
        self.toast, self.speaker = Toast(), Speaker(lambda: not progress[MUTED])
        self._games: dict[Mode, tuple[object, Screen]] = {}  # for each mode, an attempt and the screen made for it

    # Answering the player

    def report(self, error: Exception) -> None:
        cause = str(error) or type(error).__name__
        if not isinstance(error, InputError):
            cause = tr("Something went wrong: {cause}", cause=cause)
        is_files_name = re.match(r"[^:]*\.\w|\S+:", cause)
        self.toast.show(cause if is_files_name else cause[0].upper() + cause[1:])

    def motion(self, seconds: float) -> float:
        """How long an animation of that length is to take, for this player."""
        return 0 if self.progress[REDUCED_MOTION] else seconds

    def copy(self, text: str, message: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self.toast.show(message)
        except pygame.error as error:
            self.toast.show(tr("Cannot copy: {error}", error=error))

    def clipboard(self) -> str:
        try:
            if text := pygame.scrap.get_text():
                return text
        except (pygame.error, UnicodeError):
            pass
        raise InputError(tr("there is no text on the clipboard"))

    def paste(self) -> None:
        self._on_paste(self, self.clipboard())

    # Where the player is

    @property
    def screen(self) -> Screen:
        """A mode has a new screen for each attempt."""
        page = self.tab.opened[-1] if self.tab.opened else self.tab.page
        if isinstance(page, Screen):
            return page
        if page not in self._games or self._games[page][0] is not page.attempt:
            screens, attempt = self.tab.screens, page.attempt
            self._games[page] = attempt, screens.game(self, page, attempt) if attempt else screens.waiting(self, page)
        return self._games[page][1]

    def switch(self, tab: Tab) -> None:
        self.tab, self.progress[PUZZLE] = tab, tab.puzzle.name

    def page(self, kind: type[Kind]) -> Kind:
        """This puzzle's mode or screen of that class, such as `Endless`."""
        return next(page for page in self.tab.pages if isinstance(page, kind))

    def go_to(self, kind: type) -> None:
        self.tab.turn_to(self.page(kind))
        self.tab.enter()

    def show(self, screen: Screen) -> None:
        """Open a screen over the one that is showing."""
        self.tab.opened.append(screen)
        screen.enter()

    def close(self, screen: Screen) -> None:
        if screen in self.tab.opened:
            self.tab.opened.remove(screen)
            screen.leave()
            self.tab.enter()

    def back(self) -> None:
        self.close(self.screen)

    def open_picker(self, mode: Mode) -> None:
        self.show(self.tab.screens.picker(self, mode))

    def open_ending(self, mode: Mode) -> None:
        self.show(self.tab.screens.ending(self, mode))
