"""What the window expects of a screen, and of a puzzle's set of screens."""

from collections.abc import Hashable

from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point, Rect
from game.ui.kit.scroll import ScrollList
from game.ui.services import Services
from game.ui.top_bar import Link


class Screen:
    """Input, time and drawing come as separate calls. Input may raise InputError for the player to see."""

    scroller: ScrollList | None = None  # the list that the wheel moves

    def __init__(self, services: Services) -> None:
        self.services = services

    @property
    def title(self) -> str:
        """The state in a few words, for the window's title."""
        raise NotImplementedError

    def enter(self) -> None:
        """It has come into view."""

    def buttons(self) -> list[Button]:
        return []

    def press(self, key: str) -> None:
        """A key that no button has."""

    def point(self, at: Point) -> Hashable:
        """The pointer has moved. Returns what it is over, as only a change in that needs a new picture."""
        return None

    def click(self, at: Point) -> None:
        """A click that is on no button."""

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Everything but the buttons."""
        raise NotImplementedError


class Overlay(Screen):
    """A screen that covers another for a while, and leaves it as it was."""

    close_rect: Rect


class Suite:
    """One puzzle: its screens, and which of them is showing."""

    key: str  # in saved settings

    def __init__(self, services: Services, screens: dict[str, Screen]) -> None:
        self.services = services
        self.screens = screens  # the first is where a new player starts
        self.screen = self.remembered

    @property
    def remembered(self) -> Screen:
        """The last of `screens` that was shown, in this run or an earlier one."""
        name = str(self.services.progress.get(f"{self.key} screen"))
        return self.screens.get(name) or next(iter(self.screens.values()))

    @property
    def name(self) -> str:
        raise NotImplementedError

    def show(self, screen: Screen) -> None:
        self.screen = screen
        for name, listed in self.screens.items():
            if listed is screen:
                self.services.progress.put(f"{self.key} screen", name)
        screen.enter()

    def link(self, label: str, key: str, screen: Screen) -> Link:
        return Link(label, key, lambda: self.show(screen), screen is self.screen)

    def links(self) -> list[Link]:
        """The ways to its screens, for the top of the page."""
        raise NotImplementedError

    def help(self) -> Overlay:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        raise NotImplementedError
