"""The real window and its loop."""

import gc
import os
import re
import sys
from collections.abc import Callable, Sequence
from datetime import date
from random import Random

import pygame

from game.base.common import ASSETS, InputError
from game.base.words import LANGUAGES, speak, tr
from game.store.progress import Progress, default_path
from game.store.settings import FULL_SCREEN, WINDOW, SavedWindow
from game.ui.app import App, fit
from game.ui.context import Context, MakeTab
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAGE
from game.ui.kit.painter import Painter
from game.ui.kit.theme import DARK

SMALLEST = (800, 560)
_FRAME = 80  # room for a title bar and a task bar
_FRAMES_A_SECOND, _WHEN_STILL = 60, 30  # waking is most of what a window costs when nothing has been drawn lately
_LONGEST_STEP = 0.25  # seconds; after a sleep or a drag of the window, a playback goes on where it was
_BETWEEN_LOOKS = 0.25  # seconds, for what later launches have left
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)
_REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)

Pair = tuple[int, int]


def system_language() -> str:
    """On Linux the variables are read as gettext reads them, so the locale itself need not be installed."""
    if sys.platform in ("win32", "darwin"):
        wanted = [locale["language"] for locale in pygame.system.get_pref_locales()]
    else:
        values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        wanted = [re.split("[-_.@]", locale)[0].lower() for locale in next(filter(None, values), "").split(":")]
    return next((language for language in wanted if language in LANGUAGES), "en")


def placement(saved: SavedWindow | None, displays: Sequence[Pair]) -> tuple[Pair, Pair | None]:
    """Where it was, unless the displays have changed: its size, and its position or None for the middle."""
    if saved and saved.displays == tuple(displays):
        (x, y), (width, height) = saved.position, saved.size
        # SDL does not tell where the displays lie, so with several, only what none could hold is doubted.
        across, down = (sum(lengths) for lengths in zip(*displays, strict=True))
        left, top = (-across, -down) if len(displays) > 1 else (_FRAME - width, 0)
        if left <= x <= across - _FRAME and top <= y <= down - _FRAME and width <= across and height <= down:
            return (max(width, SMALLEST[0]), max(height, SMALLEST[1])), (x, y)
    wanted = saved.size if saved else PAGE.size
    width, height = (max(SMALLEST[axis], min(int(wanted[axis]), displays[0][axis] - _FRAME)) for axis in (0, 1))
    return (width, height), None


def _has_display() -> bool:
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & {*os.environ}:
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # trying Wayland would only print a complaint
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display, SDL falls back on a driver that would run unseen for ever.
    return pygame.display.get_driver() not in ("offscreen", "dummy") or bool(os.getenv("SDL_VIDEODRIVER"))


def open_window(saved: SavedWindow | None = None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows would stretch a blurred picture
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows would hide an input method's choices
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    if not _has_display():
        raise InputError(tr("no display for the window; solve and the other commands need none (see --help)"))
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()
    size, position = placement(saved, pygame.display.get_desktop_sizes())
    window = pygame.Window("Arrooow", size, position or pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (128, 128)))
    pygame.key.start_text_input()
    pygame.key.set_repeat(350, 70)
    return window


class Loop:
    def __init__(self, window: pygame.Window, app: App, launches: Callable[[], list[str]] = list) -> None:
        self._window, self._app, self._launches = window, app, launches
        self._unasked, self._is_minimised = 0.0, False
        self._clock = pygame.Clock()
        self._is_stale, self._seconds_still = True, 0.0
        self._is_full_screen = False
        self._painter: Painter | None = None  # until the window's own picture is lost
        # A busy solver thread then hands the interpreter back in a fifth of a millisecond, and not in five.
        sys.setswitchinterval(0.0002)
        # What is loaded by now stays for good, so the collector need not stall a frame by visiting it.
        gc.freeze()
        # Nor may it visit all of a large search in the middle of an animation. That waits until the picture is still.
        gc.set_threshold(700, 2, 5000)

    def turn(self) -> bool:
        """One frame. Says whether to go on."""
        rate = _FRAMES_A_SECOND if self._seconds_still < 2 else _WHEN_STILL
        seconds = min(self._clock.tick(rate) / 1000, _LONGEST_STEP)
        self._seconds_still += seconds
        if rate == _FRAMES_A_SECOND and self._seconds_still >= 2:
            gc.collect()
        events = self._events()
        if not self._is_full_screen and any(event.type in _MOVES for event in events):
            displays = tuple(pygame.display.get_desktop_sizes())
            self._app.progress[WINDOW] = SavedWindow(self._window.position, self._window.size, displays)
        self._take_launches(events, seconds)
        self._is_stale |= self._app.step(events, seconds, self._window.size)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self._app.ask_to_quit()
            self._is_stale = True
        if any(event.type in _REPAINTS for event in events):
            self._painter = None
        if self._is_stale or not self._painter:
            self._show()
        return not self._app.is_done

    def _take_launches(self, events: list[pygame.Event], seconds: float) -> None:
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
                self._is_minimised = event.type == pygame.WINDOWMINIMIZED
        is_due, self._unasked = divmod(self._unasked + seconds, _BETWEEN_LOOKS)
        for note in self._launches() if is_due else ():
            self._app.launch(note)
            self._is_stale = True
            if self._is_minimised:  # or restoring would shrink a window that fills the screen
                self._window.restore()
            self._window.focus()

    def _events(self) -> list[pygame.Event]:
        """Drops are fetched apart, as pygame loses a whole batch to one file whose name it cannot decode."""
        events = pygame.event.get(exclude=pygame.DROPFILE)
        try:
            return events + pygame.event.get(pygame.DROPFILE, pump=False)
        except (SystemError, UnicodeError):
            self._app.context.report(InputError(tr("a file's name is not in UTF-8; rename it, and drop it again")))
            self._is_stale = True
            return events

    def _show(self) -> None:
        window, app = self._window, self._app
        if self._is_full_screen != app.progress[FULL_SCREEN]:
            self._is_full_screen = not self._is_full_screen
            window.set_fullscreen(desktop=True) if self._is_full_screen else window.set_windowed()
            self._painter = None
        surface = window.get_surface()
        if not self._painter or (self._painter.surface, self._painter.size) != (surface, surface.size):
            self._painter = Painter(surface)
        if app.draw(self._painter):
            window.flip()
            self._seconds_still = 0.0
        if box := app.screen.box:
            scale, origin = fit(window.size)
            pygame.key.set_text_input_rect(Canvas(self._painter, DARK, scale, origin).pixels(box.rect))
        if window.title != app.title:
            window.title = app.title
        self._is_stale = False


def run(puzzles: Sequence[MakeTab], note: str, launches: Callable[[], list[str]]) -> None:
    """`note` is what this launch is to open, and `launches` gives the notes that later ones have left."""
    speak(system_language())  # for whatever there is to say about the save
    progress = Progress(default_path())
    window = open_window(progress[WINDOW])
    app = App(Context(progress, Random(), date.today), puzzles, system_language())
    try:
        app.launch(note)
        loop = Loop(window, app, launches)
        while loop.turn():
            pass
    finally:
        window.hide()
        app.close()
