"""The real window and its loop."""

import gc
import os
import re
import sys
from collections.abc import Callable, Sequence
from datetime import date
from random import Random

import pygame

from game.base.bundled import ASSETS
from game.base.common import InputError
from game.base.files import cause_of
from game.base.words import LANGUAGES, speak, tr
from game.store.one_window import OneWindow
from game.store.progress import Progress, default_path
from game.store.settings import WINDOW, SavedWindow
from game.ui.app import App, fit
from game.ui.context import Context, MakeTab
from game.ui.kit.animation import Beat
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.theme import DARK
from game.ui.placement import SMALLEST, Placer, placement

_REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)
_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides


def _preferred_languages() -> list[str]:
    """On Linux the variables are read as gettext reads them, so the locale itself need not be installed."""
    if sys.platform in ("win32", "darwin"):
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    for name in _LANGUAGE_VARIABLES:
        if locales := os.environ.get(name):
            return [re.split("[-_.@]", locale)[0].lower() for locale in locales.split(":")]  # `ja` of `ja_JP.UTF-8`
    return []


def system_language() -> str:
    """The first of the system's languages that the game speaks, or else English."""
    for language in _preferred_languages():
        if language in LANGUAGES:
            return language
    return "en"


def _has_any(events: list[pygame.Event], types: tuple[int, ...]) -> bool:
    return any(event.type in types for event in events)


def _has_display() -> bool:
    """Start SDL's video, and say whether it found somewhere to show a window."""
    may_have_wayland = "XDG_RUNTIME_DIR" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if sys.platform == "linux" and not may_have_wayland:
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # trying Wayland would only print a complaint
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display, SDL falls back on a driver that would run unseen for ever.
    is_unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    was_asked_for = bool(os.getenv("SDL_VIDEODRIVER"))
    return was_asked_for or not is_unseen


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
    pygame.key.set_repeat(350, 70)  # milliseconds until a held key repeats, and then between repeats
    return window


class Loop:
    def __init__(self, window: pygame.Window, app: App, launches: Callable[[], list[str]] = list) -> None:
        self._window = window
        self._app = app
        self._launches = launches
        self._next_look = Beat(seconds=0.25)  # for what later launches have left
        self._clock = pygame.Clock()
        self._is_stale = True  # whether the picture may be behind the game
        self._seconds_still = 0.0  # since anything was painted
        self._placer = Placer(window, app.progress)
        self._painter: Painter | None = None  # it is kept until the window's own picture is lost
        # A busy solver thread then hands the interpreter back in a fifth of a millisecond, and not in five.
        sys.setswitchinterval(0.0002)
        # What is loaded by now stays for good, so the collector need not stall a frame by visiting it.
        gc.freeze()
        # Nor may it visit all of a large search in the middle of an animation. That waits until the picture is still.
        # The last number is what makes a full collection rare.
        gc.set_threshold(700, 2, 5000)

    def turn(self) -> bool:
        """One frame. Says whether to go on."""
        seconds = self._wait_for_frame()
        events = self._events()
        self._placer.follow(events, seconds)
        if self._next_look.is_due_after(seconds):
            self._take_launches()
        if self._app.step(events, seconds, self._window.size):
            self._is_stale = True
        if _has_any(events, (pygame.QUIT, pygame.WINDOWCLOSE)):
            self._placer.save()
            self._app.ask_to_quit()
            self._is_stale = True
        if _has_any(events, _REPAINTS):
            self._painter = None
        if self._is_stale or not self._painter:
            self._show()
        return not self._app.is_done

    @property
    def _is_still(self) -> bool:
        return self._seconds_still >= 2

    def _wait_for_frame(self) -> float:
        """Returns the seconds since the last frame. Garbage is collected as the picture comes to rest."""
        was_still = self._is_still
        rate = 30 if was_still else 60  # Waking is most of what a still window costs.
        seconds = min(self._clock.tick(rate) / 1000, 0.25)  # After a sleep, a playback goes on where it was.
        self._seconds_still += seconds
        if self._is_still and not was_still:
            gc.collect()
        return seconds

    def _take_launches(self) -> None:
        """Open what later launches have asked for, and ask to come to the front."""
        for note in self._launches():
            self._app.launch(note)
            self._is_stale = True
            self._placer.come_forward()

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
        """Bring the window up to date: its picture, its title, and where an input method shows its choices."""
        window = self._window
        app = self._app
        if self._placer.follow_full_screen():
            self._painter = None
        surface = window.get_surface()
        if not self._painter or self._painter.surface != surface or self._painter.size != surface.size:
            self._painter = Painter(surface)
        if app.draw(self._painter):
            window.flip()
            self._seconds_still = 0.0
        if box := app.screen.box:
            scale, origin = fit(window.size)
            canvas = Canvas(self._painter, DARK, scale, origin)  # only to measure with, so any theme will do
            pygame.key.set_text_input_rect(canvas.pixels(box.rect))
        if window.title != app.title:
            window.title = app.title
        self._is_stale = False


def _no_lock_notice(fault: OSError) -> str:
    return tr(
        "Your save could not be locked ({cause}). Open only one window, as two would overwrite each other.",
        cause=cause_of(fault),
    )


def run(puzzles: Sequence[MakeTab], note: str, one_window: OneWindow) -> None:
    """`note` is what this launch is to open."""
    speak(system_language())  # for whatever there is to say about the save
    progress = Progress(default_path())
    window = open_window(progress[WINDOW])
    app = App(Context(progress, Random(), date.today), puzzles, system_language())
    try:
        app.launch(note)
        if one_window.fault:
            progress.file.notices.append(_no_lock_notice(one_window.fault))
        loop = Loop(window, app, one_window.take_notes)
        while loop.turn():
            pass
    finally:
        window.hide()
        app.close()
