"""What the window expects of a screen, and of the places that a player can go to."""

from collections.abc import Callable, Hashable
from typing import Generic, Protocol, TypeVar

from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import Point
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text_box import TextBox

Attempt = TypeVar("Attempt")


class Screen:
    """Input, time and drawing come as separate calls."""

    scroller: ScrollList | None = None  # the list that the wheel moves
    takes_text = False  # whether digits or words are typed here
    box: TextBox | None = None  # beside which an input method shows its choices

    @property
    def title(self) -> str:
        """The state in a few words, for the window's title."""
        raise NotImplementedError

    @property
    def screen(self) -> "Screen":
        """Any screen is also a place, which always shows itself."""
        return self

    def enter(self) -> None:
        """The player has come here."""

    def buttons(self) -> list[Button]:
        return []

    def type(self, press: Press) -> bool:
        """A key is offered to a text box before any button. Says whether it was taken."""
        return False

    def paste(self, text: str) -> bool:
        """A pasted text that is not boards. Says whether it was taken."""
        return False

    def press(self, key: str) -> None:
        """A key that no button has."""

    def point(self, at: Point) -> Hashable:
        """The pointer has moved. Returns what it is over, as only a change in that needs a new picture."""
        return None

    def click(self, at: Point) -> None:
        """A click that is on no button."""

    def update(self, seconds: float) -> bool:
        """Let time pass, catch up with the game, and say whether the picture has changed. It follows every event."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Everything but the buttons."""
        raise NotImplementedError


class Place(Protocol):
    @property
    def screen(self) -> Screen: ...

    def enter(self) -> None: ...


class Mode(Protocol[Attempt]):
    attempt: Attempt | None

    def enter(self) -> None: ...


class ModePlace(Generic[Attempt]):
    """Shows a new screen for each attempt of a mode, and another while there is no attempt."""

    def __init__(self, mode: Mode[Attempt], dealing: Screen, make: Callable[[Attempt], Screen]) -> None:
        self._mode, self._dealing, self._make = mode, dealing, make
        self._shown: tuple[Attempt | None, Screen] = None, dealing

    @property
    def screen(self) -> Screen:
        if (attempt := self._mode.attempt) is not self._shown[0]:
            self._shown = attempt, self._make(attempt) if attempt else self._dealing
        return self._shown[1]

    def enter(self) -> None:
        self._mode.enter()
