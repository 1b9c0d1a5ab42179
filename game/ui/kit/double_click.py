"""A double click acts once. Its second click would land on whatever the first had put under the pointer."""

from typing import NamedTuple

from game.ui.kit.button import Button
from game.ui.kit.events import Click


class _Clicked(NamedTuple):
    screen: object
    button: Button | None


class DoubleClickGuard:
    def __init__(self) -> None:
        self._last = _Clicked(None, None)

    def allows(self, click: Click, screen: object, button: Button | None) -> bool:
        """Whether a click is to act, given the screen that is showing and any button under it."""
        if click.is_repeat and not self._is_meant(click, screen, button):
            return False
        self._last = _Clicked(screen, button)
        return True

    def _is_meant(self, click: Click, screen: object, button: Button | None) -> bool:
        """Whether a quick second click can be taken as one that the player aimed."""
        first = self._last.button
        if first and not first.rect.collidepoint(click.at):  # the pointer has gone on to something nearby
            return True
        if screen is not self._last.screen:
            return False
        if first and button:
            return first.repeats and button.repeats and first.label == button.label
        return not (first or button)  # two taps on a board, or on cards
