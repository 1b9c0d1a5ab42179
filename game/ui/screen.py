"""What the window expects of a screen."""

from collections.abc import Sequence
from typing import Protocol

from game.base.keys import Key
from game.play.mode import Link
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import Point
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text_box import TextBox


class Listener(Protocol):
    """What takes typing and the left button. `Screen` says what each call means."""

    def type(self, press: Press) -> bool: ...
    def paste(self, text: str) -> bool: ...
    def point(self, at: Point) -> None: ...
    def click(self, at: Point) -> None: ...
    def release(self, at: Point) -> None: ...


class Screen:
    """Input, time and drawing come as separate calls."""

    keys: Sequence[Key] = ()  # for the help: those that are no button's, and any run of keys, such as 0 to 9
    link: Link | None = None  # the entry of the top bar that is lit while it shows
    scroller: ScrollList | None = None  # the list that the wheel moves
    takes_text = False  # whether digits or words are typed here
    box: TextBox | None = None  # beside which an input method shows its choices

    @property
    def title(self) -> str:
        """The state in a few words, for the window's title."""
        raise NotImplementedError

    def enter(self) -> None:
        """The player has come here, or come back."""

    def leave(self) -> None:
        """This screen was opened over another, and has been closed for good."""

    def look_away(self) -> None:
        """The player has gone to another window."""

    def refresh(self) -> None:
        """Catch up with the game, after an event, an answer from a thread, or a call of `advance`."""

    def buttons(self) -> list[Button]:
        """The buttons are listed afresh after each `refresh`."""
        return []

    @property
    def listener(self) -> Listener:
        """The screen itself, or a part of it that takes all such input, as a card table does."""
        return self

    def type(self, press: Press) -> bool:
        """A key is offered to a text box before any button. Says whether it was taken."""
        return False

    def paste(self, text: str) -> bool:
        """A pasted text that is for this puzzle. Says whether it was taken."""
        return False

    def press(self, key: str) -> None:
        """A key that no button has."""

    def point(self, at: Point) -> None:
        """The pointer has moved."""

    def click(self, at: Point) -> None:
        """A click that is on no button."""

    def release(self, at: Point) -> None:
        """The left button has come up again, anywhere."""

    def right_click(self, at: Point) -> None:
        """Anywhere in the window."""

    def right_release(self, at: Point) -> None:
        """The right button has come up again."""

    @property
    def needs_time(self) -> bool:
        """Whether a clock or an animation is running. While none is, `advance` is not called."""
        return False

    def advance(self, seconds: float) -> None:
        """Let time pass. The screen is always refreshed and drawn after this, so it cannot fall behind the game."""

    def draw(self, canvas: Canvas) -> None:
        """Everything but the buttons."""
        raise NotImplementedError
