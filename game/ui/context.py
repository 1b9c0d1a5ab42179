"""What every screen and mode is given: the save, the threads, ways to answer the player, and other screens."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import TypeVar, cast

import pygame

from game.base.common import InputError
from game.base.words import tr
from game.play.worker import Worker, Workers
from game.store.progress import Progress
from game.store.settings import MUTED, PUZZLE, REDUCED_MOTION
from game.ui.kit.sound import Speaker
from game.ui.kit.toast import Toast
from game.ui.screen import Screen
from game.ui.tab import Arrival, Destination, Pasted, Tab

Kind = TypeVar("Kind")
MakeTab = Callable[["Context"], Tab]

# Such as `boards.txt, line 2: …` or `boards: …`. A file's name keeps its small first letter.
_NAME_WITH_SUFFIX = r"[^:]*\.\w"
_WORD_AND_COLON = r"\S+:"
_STARTS_WITH_A_FILE = re.compile(f"{_NAME_WITH_SUFFIX}|{_WORD_AND_COLON}")


class Context:
    tab: Tab  # the one that is showing, once `set_up` has been called

    def __init__(self, progress: Progress, rng: Random, today: Callable[[], date]) -> None:
        self.progress = progress
        self.rng = rng
        self.today = today
        self.workers = Workers(*(Worker(name, self.report) for name in Workers._fields))
        self.toast = Toast()
        self.speaker = Speaker(lambda: not progress[MUTED])
        self.tabs: list[Tab] = []

    def set_up(self, puzzles: Sequence[MakeTab]) -> None:
        """Make a tab for each puzzle, and show the one that the player was last in."""
        self.tabs = [make(self) for make in puzzles]
        by_name = {tab.name: tab for tab in self.tabs}
        self.tab = by_name.get(self.progress[PUZZLE], self.tabs[0])

    # Answering the player

    def report(self, error: Exception) -> None:
        """Tell the player of an error, in a sentence."""
        cause = str(error) or type(error).__name__
        if not isinstance(error, InputError):
            cause = tr("Something went wrong: {cause}", cause=cause)
        if not _STARTS_WITH_A_FILE.match(cause):
            cause = cause[0].upper() + cause[1:]
        self.toast.show(cause)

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
        """Give what was pasted, dropped or launched to the first puzzle that claims it, or else to the one showing."""
        claimants = (tab for tab in self.tabs if tab.claims(arrival))
        next(claimants, self.tab).open(arrival)

    # Where the player is

    @property
    def screen(self) -> Screen:
        return self.tab.screen

    def switch(self, tab: Tab) -> None:
        self.tab = tab
        self.progress[PUZZLE] = tab.name

    def _destination(self, kind: type) -> Destination:
        return next(one for one in self.tab.destinations if isinstance(one.owner, kind))

    def find(self, kind: type[Kind]) -> Kind:
        """This puzzle's mode or screen of that class."""
        return cast(Kind, self._destination(kind).owner)

    def go_to(self, kind: type) -> None:
        self.tab.turn_to(self._destination(kind))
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
