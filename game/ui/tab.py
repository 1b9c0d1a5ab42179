"""One puzzle's part of the window: where its top bar leads, and the screens that are opened over those."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.base.chapters import Level
from game.play.mode import Link, Mode
from game.store.progress import Progress
from game.store.settings import word
from game.ui.screen import Screen


class Destination(NamedTuple):
    """A mode or a screen that the top bar leads to."""

    link: Link
    owner: object  # that mode or screen
    enter: Callable[[], None]
    screen: Callable[[], Screen]
    follow_link: Callable[[], None] | None = None  # if the link does more than go there

    @staticmethod
    def of_mode(mode: Mode[Level], make: Callable[[], Screen]) -> "Destination":
        """A screen is made for each attempt, and for each time that there is none."""

        # The attempt is only the cache's key, so the same screen is given until the attempt changes.
        @lru_cache(maxsize=1)
        def screen_for(attempt: object) -> Screen:
            return make()

        return Destination(mode.link, mode, mode.enter, lambda: screen_for(mode.attempt), mode.follow_link)

    @staticmethod
    def of_screen(screen: Screen) -> "Destination":
        assert screen.link
        return Destination(screen.link, screen, screen.enter, lambda: screen)


class Pasted(NamedTuple):
    text: str


class Dropped(NamedTuple):
    paths: list[str]


class Launched(NamedTuple):
    """What a command line asked for, as `cli/window.py` gives it."""

    wanted: dict[str, object]


Arrival = Pasted | Dropped | Launched


class Tab:
    """Each puzzle has a subclass, in its `screens/tab.py`."""

    def __init__(self, name: str, destinations: Sequence[Destination], first: object, progress: Progress) -> None:
        """The top bar has the destinations in this order. A new player starts at the mode or screen `first`."""
        self.name = name
        self.destinations = destinations
        self._progress = progress
        self._last = word(f"{name} screen")
        usual = next(one for one in destinations if one.owner is first)
        shown_last = (one for one in destinations if one.link.saved_as == progress[self._last])
        self.current = next(shown_last, usual)
        self.opened: list[Screen] = []  # the last is on top

    # What each puzzle supplies

    @property
    def label(self) -> str:
        """On the switch between the puzzles."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        """For the end of the window's title."""
        return self.label

    def help(self) -> Screen:
        """For the screen that is showing."""
        raise NotImplementedError

    def claims(self, arrival: Arrival) -> bool:
        """Whether an arrival is meant for this puzzle. What none claims goes to the one that is showing."""
        raise NotImplementedError

    def open(self, arrival: Arrival) -> None:
        """Open an arrival. That may raise InputError, or one of UNSOUND for a launch that makes no sense."""
        raise NotImplementedError

    # Where the player is

    @property
    def screen(self) -> Screen:
        return self.opened[-1] if self.opened else self.current.screen()

    @property
    def shown(self) -> Destination:
        """The destination that the screen on top belongs to. The list of stages may be opened over any other."""
        for screen in reversed(self.opened):
            for destination in self.destinations:
                if destination.link == screen.link:
                    return destination
        return self.current

    @property
    def link(self) -> Link:
        """The link that is lit in the top bar."""
        for screen in reversed(self.opened):
            if screen.link:
                return screen.link
        return self.current.link

    def turn_to(self, destination: Destination) -> None:
        self.close_all()
        self.current = destination
        self._progress[self._last] = destination.link.saved_as

    def close_all(self) -> None:
        while self.opened:
            self.opened.pop().leave()

    def enter(self) -> None:
        """Tell whatever is on top that the player has come to it."""
        if self.opened:
            self.opened[-1].enter()
        else:
            self.current.enter()
