"""The whole game apart from its window: events and time go in, and a picture comes out."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

import pygame

from game.arrooow.board import CELLS
from game.arrooow.sources import Pack, read_path
from game.common import InputError
from game.ten.hand import Hand, looks_like_hand
from game.ui.arrooow.suite import ArrooowSuite
from game.ui.kit import events
from game.ui.kit.button import Button, draw_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAGE, Point
from game.ui.kit.theme import DARK, LIGHT, rgb
from game.ui.options import OptionsScreen
from game.ui.screen import Overlay, Screen, Suite
from game.ui.services import Services
from game.ui.ten.suite import TenSuite
from game.ui.top_bar import Link, draw_switch, top_buttons


def fit(size: tuple[int, int]) -> tuple[float, Point]:
    """The scale and the origin that put the page in the middle of an area."""
    scale = max(min(size[0] / PAGE.width, size[1] / PAGE.height), 0.05)
    return scale, ((size[0] - PAGE.width * scale) // 2, (size[1] - PAGE.height * scale) // 2)


class App:
    def __init__(self, services: Services, opening: Pack | Hand | int | None = None) -> None:
        self.services = services
        self.arrooow, self.ten = ArrooowSuite(services, self._paste), TenSuite(services, self._paste)
        self.suite: Suite = self.ten if services.progress.get("puzzle") == self.ten.key else self.arrooow
        self._overlay: Overlay | None = None  # the help or the options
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
        is_hand = looks_like_hand(text) or (self.suite is self.ten and len(text) < len(CELLS))
        suite = self.ten if is_hand else self.arrooow
        suite.paste(text)
        self._switch(suite)

    def _cover(self, overlay: Overlay | None) -> None:
        self._overlay = overlay

    def _follow(self, link: Link) -> None:
        """From under an overlay, the link to where the player already is only uncovers it."""
        was_covered, self._overlay = self._overlay, None
        if not (was_covered and link.is_current):
            link.follow()

    def _overlay_link(self, label: str, key: str, make: Callable[[], Overlay]) -> Link:
        is_open = self._overlay is not None and self._overlay.title == label
        return Link(label, key, lambda: self._cover(None if is_open else make()), is_open)

    def _top_buttons(self) -> list[Button]:
        puzzles = [
            Link(suite.name, "" if suite is self.suite else "tab", partial(self._switch, suite), suite is self.suite)
            for suite in (self.arrooow, self.ten)
        ]
        screens = [
            link._replace(follow=partial(self._follow, link), is_current=link.is_current and not self._overlay)
            for link in self.suite.links()
        ]
        screens.append(self._overlay_link("Options", "f6", partial(OptionsScreen, self.services)))
        screens.append(self._overlay_link("Help", "f1", self.suite.help))
        return top_buttons(puzzles, screens)

    def buttons(self) -> list[Button]:
        """Every button and key that works now. The screen's own come first, and win."""
        buttons = [*self.screen.buttons(), *self._top_buttons()]
        if self._overlay:
            buttons.append(Button("Close", "escape", partial(self._cover, None), rect=self._overlay.close_rect))
        return [
            *buttons,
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
        draw_switch(canvas)
        self.screen.draw(canvas)
        for button in self.buttons():
            draw_button(canvas, button, button.rect.collidepoint(self._pointer))
        self.services.toast.draw(canvas)
