"""Where the window is and how large, and putting it back there the next time."""

from collections.abc import Sequence

import pygame

from game.store.progress import Progress
from game.store.settings import FULL_SCREEN, MAXIMISED, WINDOW, SavedWindow
from game.ui.kit.layout import PAGE

SMALLEST = (800, 560)
_DESKTOP_MARGIN = 80  # room for a title bar and a task bar

Pair = tuple[int, int]


def _is_within_reach(saved: SavedWindow) -> bool:
    """Whether the window fits on its displays, with enough of it showing to be dragged."""
    x, y = saved.position
    width, height = saved.size
    across = sum(display_width for display_width, _ in saved.displays)
    down = sum(display_height for _, display_height in saved.displays)
    if width > across or height > down:
        return False
    if len(saved.displays) > 1:
        # SDL does not tell where the displays lie, so with several, only what none could hold is doubted.
        left, top = -across, -down
    else:
        left, top = _DESKTOP_MARGIN - width, 0
    return left <= x <= across - _DESKTOP_MARGIN and top <= y <= down - _DESKTOP_MARGIN


def _at_least_smallest(width: int, height: int) -> Pair:
    least_width, least_height = SMALLEST
    return max(width, least_width), max(height, least_height)


def placement(saved: SavedWindow | None, displays: Sequence[Pair]) -> tuple[Pair, Pair | None]:
    """The window's size, and its position or None for the middle. Both are as saved, unless the displays differ."""
    if saved and saved.displays == tuple(displays) and _is_within_reach(saved):
        return _at_least_smallest(*saved.size), saved.position
    wanted_width, wanted_height = saved.size if saved else PAGE.size
    display_width, display_height = displays[0]
    width = min(int(wanted_width), display_width - _DESKTOP_MARGIN)
    height = min(int(wanted_height), display_height - _DESKTOP_MARGIN)
    return _at_least_smallest(width, height), None


class Placer:
    """Keeps a window's place in the save. That is its usual place, even while it is maximised or full screen."""

    def __init__(self, window: pygame.Window, progress: Progress) -> None:
        self._window = window
        self._progress = progress
        self._is_minimised = False
        self._is_full_screen = False
        self._seconds_since_move: float | None = None  # None once the move has been saved
        self._put_back()

    def _put_back(self) -> None:
        self._is_to_be_put_back = False
        # On X11 a new window is placed by the corner of its frame, but reports that of its content.
        _, position = placement(self._progress[WINDOW], pygame.display.get_desktop_sizes())
        if position:
            self._window.position = position
        if self._progress[MAXIMISED]:
            self._window.maximize()

    def follow(self, events: list[pygame.Event], seconds: float) -> None:
        """A move is saved only once it has settled, as a desktop may tell of it before it tells that it maximised."""
        for event in events:
            if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
                self._seconds_since_move = 0
            elif event.type == pygame.WINDOWMINIMIZED:
                self._is_minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
                if not (self._is_full_screen or self._is_minimised):  # Coming back from those is called restoring too.
                    self._progress[MAXIMISED] = event.type == pygame.WINDOWMAXIMIZED
                self._is_minimised = False
        if self._seconds_since_move is not None:
            self._seconds_since_move += seconds
            if self._seconds_since_move > 0.25:
                self.save()
                if self._is_to_be_put_back and not self._is_full_screen:
                    self._put_back()

    def save(self) -> None:
        """Save the last move, if it has not been saved."""
        is_usual = not (self._is_full_screen or self._is_minimised or self._progress[MAXIMISED])
        if is_usual and self._seconds_since_move is not None:
            displays = tuple(pygame.display.get_desktop_sizes())
            self._progress[WINDOW] = SavedWindow(self._window.position, self._window.size, displays)
        self._seconds_since_move = None

    def follow_full_screen(self) -> bool:
        """Enter or leave full screen if the option has changed, and say whether it has."""
        if self._is_full_screen == self._progress[FULL_SCREEN]:
            return False
        self.save()
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            # Full screen makes a window forget that it was maximised. It can be placed only once it has its frame.
            self._is_to_be_put_back = self._progress[MAXIMISED]
        return True

    def come_forward(self) -> None:
        """This is only a request, which the desktop may refuse."""
        if self._is_minimised:  # or restoring would shrink a window that fills the screen
            self._window.restore()
        self._window.focus()
