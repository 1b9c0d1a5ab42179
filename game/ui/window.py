"""The real window and its loop."""

import gc
import os
import sys
from datetime import date
from random import Random

import pygame

from game.common import InputError
from game.paths import ASSETS
from game.store.progress import Progress, default_path
from game.store.settings import FULL_SCREEN
from game.ui.app import App, Opening, fit
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAGE
from game.ui.kit.theme import DARK

SMALLEST = (800, 560)
_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.25  # seconds; after a sleep or a drag of the window, a playback goes on where it was
_REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


def _has_display() -> bool:
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & {*os.environ}:
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # trying Wayland would only print a complaint
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display, SDL falls back on a driver that would run unseen for ever.
    return pygame.display.get_driver() not in ("offscreen", "dummy") or bool(os.getenv("SDL_VIDEODRIVER"))


def open_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows would stretch a blurred picture
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows would hide an input method's choices
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if not _has_display():
        raise InputError("no display for the window; solve and the other commands need none (see --help)")
    pygame.font.init()
    desktop = pygame.display.get_desktop_sizes()[0]
    size = [
        max(least, min(int(page), most - 80)) for least, page, most in zip(SMALLEST, PAGE.size, desktop, strict=True)
    ]
    window = pygame.Window("Arrooow", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (128, 128)))
    pygame.key.start_text_input()
    pygame.key.set_repeat(350, 70)
    return window


class Loop:
    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window, self._app = window, app
        self._clock = pygame.Clock()
        self._is_stale = True
        self._is_full_screen = False
        # A busy solver thread then hands the interpreter back in half a millisecond, and not in five.
        sys.setswitchinterval(0.0005)
        # What is loaded by now stays for good, so the collector need not stall a frame by visiting it.
        gc.freeze()

    def turn(self) -> bool:
        """One frame. Says whether to go on."""
        seconds = min(self._clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_STEP)
        events = pygame.event.get()
        self._is_stale |= self._app.step(events, seconds, self._window.size)
        if self._is_stale or any(event.type in _REPAINTS for event in events):
            self._show()
        return not any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events)

    def _show(self) -> None:
        window, app = self._window, self._app
        if self._is_full_screen != app.progress[FULL_SCREEN]:
            self._is_full_screen = not self._is_full_screen
            window.set_fullscreen(desktop=True) if self._is_full_screen else window.set_windowed()
        app.draw(window.get_surface())
        window.flip()
        if box := app.screen.box:
            scale, origin = fit(window.size)
            pygame.key.set_text_input_rect(Canvas(window.get_surface(), DARK, scale, origin).pixels(box.rect))
        if window.title != app.title:
            window.title = app.title
        self._is_stale = False


def run(opening: Opening | None) -> None:
    window = open_window()
    app = App(Progress(default_path()), Random(), date.today)
    try:
        app.start(opening)
        loop = Loop(window, app)
        while loop.turn():
            pass
    finally:
        window.hide()
        app.close()
