"""What every screen and mode is given: the save, the threads, ways to answer the player, and other screens."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import TypeVar

import pygame

from game.base.common import InputError
from game.base.words import tr
from game.play.worker import Worker, Workers
from game.store.progress import Progress
from game.store.settings import MUTED, PUZZLE, REDUCED_MOTION
from game.ui.kit.sound import Speaker
from game.ui.kit.toast import Toast
from game.ui.screen import Screen
from game.ui.tab import Arrival, Pasted, Tab

Kind = TypeVar("Kind")
MakeTab = Callable[["Context"], Tab]


class Context:
    tab: Tab  # the one that is showing, once `set_up` has been called

    def __init__(self, progress: Progress, rng: Random, today: Callable[[], date]) -> None:
        self.progress, self.rng, self.today = progress, rng, today
        self.workers = Workers(*(Worker(name, self.report) for name in Workers._fields))
        self.toast, self.speaker = Toast(), Speaker(lambda: not progress[MUTED])
        self.tabs: list[Tab] = []

    def set_up(self, puzzles: Sequence[MakeTab]) -> None:
        self.tabs = [make(self) for make in puzzles]
        self.tab = next((tab for tab in self.tabs if tab.name == self.progress[PUZZLE]), self.tabs[0])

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
        self.receive(Pasted(self.clipboard()))

    def receive(self, arrival: Arrival) -> None:
        next((tab for tab in self.tabs if tab.claims(arrival)), self.tab).open(arrival)

    # Where the player is

    @property
    def screen(self) -> Screen:
        return self.tab.screen

    def switch(self, tab: Tab) -> None:
        self.tab, self.progress[PUZZLE] = tab, tab.name

    def find(self, kind: type[Kind]) -> Kind:
        """This puzzle's mode or screen of that class."""
        return next(one.owner for one in self.tab.destinations if isinstance(one.owner, kind))

    def go_to(self, kind: type) -> None:
        self.tab.turn_to(next(one for one in self.tab.destinations if isinstance(one.owner, kind)))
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
