"""The whole game apart from its window: events and time go in, and a picture comes out."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

import pygame

from game.arrooow.sources import Pack, read_path
from game.common import InputError
from game.ten.hand import Hand, looks_like_hand
from game.ui.arrooow.suite import ArrooowSuite
from game.ui.kit import events
from game.ui.kit.button import Button, draw_button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import PAGE, Point, Rect
from game.ui.kit.theme import DARK, LIGHT, rgb
from game.ui.options import OptionsScreen
from game.ui.screen import Screen, Suite
from game.ui.services import Services
from game.ui.ten.suite import TenSuite

_SWITCH = Rect(40, 22, 312, 44)
_TABS = (Rect(44, 26, 128, 36), Rect(172, 26, 128, 36))
_CLOSE = Rect(928, 102, 136, 44)


def fit(size: tuple[int, int]) -> tuple[float, Point]:
    """The scale and the origin that put the page in the middle of an area."""
    scale = max(min(size[0] / PAGE.width, size[1] / PAGE.height), 0.05)
    return scale, ((size[0] - PAGE.width * scale) // 2, (size[1] - PAGE.height * scale) // 2)


class App:
    def __init__(self, services: Services, opening: Pack | Hand | int | None = None) -> None:
        self.services = services
        self.arrooow, self.ten = ArrooowSuite(services), TenSuite(services)
        self.suite: Suite = self.ten if services.progress.get("puzzle") == self.ten.key else self.arrooow
        self._overlay: Screen | None = None  # the help or the options
        self._translator = events.Translator()
        self._pointer = events.NOWHERE
        self._under_pointer: Hashable = None
        if opening is not None:
            self._open(opening)
        self.screen.enter()

    @property
    def screen(self) -> Screen:
        return self._overlay or self.suite.screen

    @property
    def title(self) -> str:
        return f"{self.screen.title} - {self.suite.name}"

    def _open(self, opening: Pack | Hand | int) -> None:
        if isinstance(opening, Pack | int):
            self.arrooow.open(opening)
            self._switch(self.arrooow)
        else:
            self.ten.open(opening)
            self._switch(self.ten)

    def _switch(self, suite: Suite) -> None:
        self.suite, self._overlay = suite, None
        self.services.progress.put("puzzle", suite.key)
        self.screen.enter()

    def _paste(self) -> None:
        text = self.services.clipboard()
        if not text:
            raise InputError("there is no text on the clipboard")
        is_hand = looks_like_hand(text) or (self.suite is self.ten and len(text) < 25)  # too short for a board
        suite = self.ten if is_hand else self.arrooow
        suite.paste(text)
        self._switch(suite)

    def _lay_over(self, screen: Screen | None) -> None:
        self._overlay = None if type(screen) is type(self._overlay) else screen

    def _follow(self, action: Callable[[], object], is_current: bool) -> None:
        was_covered, self._overlay = self._overlay, None
        if not (was_covered and is_current):
            action()

    def _links(self) -> list[Button]:
        links = self.suite.links()
        for link in links:
            link.action = partial(self._follow, link.action, link.style == "current link")
            link.style = "link" if self._overlay else link.style
        overlays = ("Options", "f6", partial(OptionsScreen, self.services)), ("Help", "f1", self.suite.help)
        for label, key, make in overlays:
            is_open = self._overlay and self._overlay.title == label
            show = partial(lambda make: self._lay_over(make()), make)
            links.append(Button(label, key, show, style="current link" if is_open else "link"))
        width = sum(link.natural_width + 22 for link in links)
        return row(Rect(1091 - width, 22, width, 46), *links, gap=0)

    def buttons(self) -> list[Button]:
        """Every button and key that works now. The screen's own come first, and win."""
        other = self.ten if self.suite is self.arrooow else self.arrooow
        buttons = [*self.screen.buttons(), *self._links()]
        if self._overlay:
            rect = _CLOSE.move(-164 * isinstance(self._overlay, OptionsScreen), 0)
            buttons.append(Button("Close", "escape", partial(self._lay_over, None), rect=rect))
        own_tab, other_tab = _TABS[::-1] if self.suite is self.ten else _TABS
        return [
            *buttons,
            Button(self.suite.name, "", partial(self._switch, self.suite), style="unseen", rect=own_tab),
            Button(other.name, "tab", partial(self._switch, other), style="unseen", rect=other_tab),
            Button("Paste", "ctrl+v", self._paste),
            Button("Mute", "m", self._mute),
            Button("Full screen", "f11", partial(self.services.toggle, "full screen")),
        ]

    def _mute(self) -> None:
        self.services.toggle("muted")
        self.services.toast.show("Sound off" if self.services.is_on("muted") else "Sound on")

    def step(self, incoming: Iterable[pygame.Event], seconds: float, size: tuple[int, int]) -> bool:
        """One turn of the loop, for a window of that size. Says whether the picture has changed."""
        services, (scale, (left, top)) = self.services, fit(size)
        changes = [self.screen.update(seconds), services.toast.update(seconds)]
        for raw in incoming:
            for event in self._translator.translate(raw, lambda at: ((at[0] - left) / scale, (at[1] - top) / scale)):
                try:
                    changes.append(self._handle(event))
                except InputError as error:
                    services.toast.show(f"Not opened: {error}")
                    changes.append(True)
        changes += services.solver.deliver(), services.dealer.deliver()
        if services.progress.file.notices and not services.toast.text:
            services.toast.show(services.progress.file.notices.pop(0))
            changes.append(True)
        return any(changes)

    def _handle(self, event: events.Event) -> bool:
        screen, scroller = self.screen, self.screen.scroller
        if isinstance(event, events.Key | events.Click):
            self.services.toast.hurry()
        match event:
            case events.Key(name):
                button = next((button for button in self.buttons() if name in button.keys.split()), None)
                if button:
                    button.use()
                else:
                    screen.press(name)
            case events.Click(at):
                self._move(at)
                is_on_bar = scroller and scroller.grab(at)
                if button := self._button_at(at):
                    button.use()
                elif not is_on_bar:
                    screen.click(at)
            case events.Move(at, dragging):
                if dragging and scroller:
                    scroller.drag(at)
                return self._move(at) or dragging
            case events.Wheel(notches):
                if scroller:
                    scroller.scroll(notches)
                    self._move(self._pointer)
                return scroller is not None
            case events.Drop(path):
                self._open(read_path(path))
        return True

    def _button_at(self, at: Point) -> Button | None:
        return next((button for button in self.buttons() if button.rect.collidepoint(at)), None)

    def _move(self, at: Point) -> bool:
        """Follow the pointer, and say whether it is now over something else."""
        button, before = self._button_at(at), self._under_pointer
        self._pointer = at
        self._under_pointer = (button and button.rect.topleft, self.screen.point(events.NOWHERE if button else at))
        return self._under_pointer != before

    def draw(self, surface: pygame.Surface) -> None:
        canvas = Canvas(surface, LIGHT if self.services.is_on("light theme") else DARK, *fit(surface.size))
        surface.fill(rgb(canvas.theme.background))
        self._draw_switch(canvas)
        self.screen.draw(canvas)
        for button in self.buttons():
            draw_button(canvas, button, button.rect.collidepoint(self._pointer))
        self.services.toast.draw(canvas)

    def _draw_switch(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(_SWITCH, theme.panel, 22)
        for suite, rect in zip((self.arrooow, self.ten), _TABS, strict=True):
            if suite is self.suite:
                canvas.box(rect, theme.tile, 18)
            is_lit = suite is self.suite or rect.collidepoint(self._pointer)
            canvas.text(suite.name, rect.center, 15, theme.text if is_lit else theme.quiet, "SemiBold", CENTRE)
        canvas.text("Tab", (_SWITCH.right - 28, _SWITCH.centery), 12.5, theme.quiet, "SemiBold", CENTRE)
