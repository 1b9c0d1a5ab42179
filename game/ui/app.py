"""The whole game apart from its window: events and time go in, and a picture comes out."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.base import keys
from game.base.common import InputError
from game.base.words import LANGUAGES, speak, tr
from game.store.settings import FULL_SCREEN, LANGUAGE, LIGHT_THEME, MUTED, UNSOUND, fields
from game.ui.context import Context, MakeTab
from game.ui.dialog import Dialog, before_quitting, waiting_for_save
from game.ui.kit import events
from game.ui.kit.button import Button, draw_button, draw_key
from game.ui.kit.canvas import Canvas
from game.ui.kit.double_click import DoubleClickGuard
from game.ui.kit.keyboard import Keyboard, Press
from game.ui.kit.layout import PAGE, Point
from game.ui.kit.painter import Painter
from game.ui.kit.theme import DARK, LIGHT, rgb
from game.ui.screen import Screen
from game.ui.tab import Dropped, Launched
from game.ui.top_bar import draw_switch, top_buttons

_BETWEEN_TRIES = 0.25  # seconds, to open a save that is busy


def fit(size: tuple[int, int]) -> tuple[float, Point]:
    """The scale and the origin that put the page in the middle of an area."""
    scale = max(min(size[0] / PAGE.width, size[1] / PAGE.height), 0.05)
    return scale, ((size[0] - PAGE.width * scale) // 2, (size[1] - PAGE.height * scale) // 2)


class App:
    def __init__(self, context: Context, puzzles: Sequence[MakeTab], system_language: str) -> None:
        self.context, self.progress, self._puzzles = context, context.progress, puzzles
        self._system_language, self._day = system_language, context.today()
        self._launches: list[str] = []  # that have yet to be opened
        self._keyboard = Keyboard()
        self._clicks = DoubleClickGuard()
        self._pointer = events.NOWHERE
        self._under_pointer: Hashable = None
        self._waited, self._is_quitting = 0.0, False
        self.is_done = False
        self.buttons: list[Button] = []  # every button and key that works now

    def launch(self, note: str) -> None:
        """Open what a command line asked for, as soon as the save allows."""
        self._launches.append(note)
        self._is_quitting = False
        if not self.progress.file.is_waiting:
            self._start()
        self.refresh()

    def _start(self) -> None:
        self.progress.file.is_waiting = False
        self._choose_language()
        if not self.context.tabs:
            self.context.set_up(self._puzzles)
        while self._launches:
            try:
                wanted = fields(json.loads(self._launches.pop(0)))
                self.context.receive(Launched(wanted)) if wanted else None
            except UNSOUND as error:
                self.context.report(error)
        self.context.tab.enter()

    def ask_to_quit(self) -> None:
        """If that would lose anything, the player is asked first."""
        self.progress.file.flush()
        self.screen.look_away()
        self._is_quitting = True
        self.refresh()

    def close(self) -> None:
        for worker in self.context.workers:
            worker.close()
        self.progress.file.close()

    @property
    def title(self) -> str:
        return f"{self.screen.title} - {self.context.tab.title if self.context.tabs else 'Arrooow'}"

    def _choose_language(self) -> None:
        chosen = self.progress[LANGUAGE]
        speak(chosen if chosen in LANGUAGES else self._system_language)

    def _dialog(self) -> Screen | None:
        file = self.progress.file
        self.is_done |= self._is_quitting and not file.unsaved
        if self._is_quitting and not self.is_done:
            stay, leave = partial(setattr, self, "_is_quitting", False), partial(setattr, self, "is_done", True)
            return before_quitting(file, stay, leave)
        return waiting_for_save(self._start) if file.is_waiting else None

    def refresh(self) -> None:
        """Catch up with whatever has happened. The screen's own buttons come first, and win."""
        self._choose_language()
        self._trouble = self.progress.file.trouble
        self.screen: Screen = self._dialog() or self.context.screen
        self.screen.refresh()
        if isinstance(self.screen, Dialog):
            self.buttons = self.screen.buttons()
            return
        if self.screen is not self.context.screen:  # it has handed over to another
            self.refresh()
        self.context.workers.attend(self.context.tab.current)
        self.buttons = [
            *self.screen.buttons(),
            *top_buttons(self.context),
            Button("", keys.PASTE, self.context.paste),
            Button("", keys.MUTE, self._mute),
            Button("", keys.FULL_SCREEN, partial(self.progress.toggle, FULL_SCREEN)),
        ]

    def _mute(self) -> None:
        self.progress.toggle(MUTED)
        self.context.toast.show(tr("Sound off") if self.progress[MUTED] else tr("Sound on"))

    def step(self, incoming: Sequence[pygame.Event], seconds: float, size: tuple[int, int]) -> bool:
        """One turn of the loop, for a window of that size. Says whether the picture may have changed."""
        has_changed = self.context.toast.advance(seconds)
        if self.screen.needs_time:
            self.screen.advance(seconds)
            self.refresh()
            has_changed = True
        if incoming:
            has_changed |= self._handle_all(incoming, size)
        if any([worker.deliver() for worker in self.context.workers]) | self._check_date_and_save(seconds):  # noqa: C419
            has_changed = True
            self.refresh()
        self._keyboard.listen(self.screen.takes_text)
        return has_changed

    def _handle_all(self, incoming: Sequence[pygame.Event], size: tuple[int, int]) -> bool:
        (scale, (left, top)), has_changed = fit(size), False
        for event in events.translate(incoming, self._keyboard, lambda x, y: ((x - left) / scale, (y - top) / scale)):
            try:
                if not self._handle(event):
                    continue
            except InputError as error:
                self.context.report(error)
            has_changed = True
            self.refresh()
        return has_changed

    def _check_date_and_save(self, seconds: float) -> bool:
        """These change with no event. Says whether either has."""
        context, file = self.context, self.progress.file
        if file.is_waiting:
            is_due, self._waited = divmod(self._waited + seconds, _BETWEEN_TRIES)
            if is_due:
                file.open()
            if file.is_waiting:
                return False
            self._start()
        elif self._day != context.today():
            self._day = context.today()
            context.tab.enter()
        elif file.notices and not context.toast.text:
            context.toast.show(file.notices.pop(0))
        else:
            return self._trouble != file.trouble or (self._is_quitting and not file.unsaved)
        return True

    def _handle(self, event: events.Event) -> bool:
        """Says whether anything may have changed."""
        screen, scroller = self.screen, self.screen.scroller
        if isinstance(event, Press | events.Click):
            self.context.toast.hurry()
        match event:
            case Press():
                self._press(event)
            case events.Click():
                self._click(event)
            case events.RightClick(at):
                screen.right_click(at)
            case events.PointerMove(at, dragging):
                if dragging and scroller:
                    scroller.drag(at)
                return self._move(at) or dragging
            case events.Wheel(notches):
                if scroller:
                    scroller.scroll(notches)
                    self._move(self._pointer)
                return scroller is not None
            case events.Away():
                screen.look_away()
            case events.Drop(paths) if not isinstance(screen, Dialog):
                self.context.receive(Dropped(paths))
        return True

    def _click(self, click: events.Click) -> None:
        if self._move(click.at):
            self.refresh()
        screen = self.screen
        button = self._button_at(click.at)
        if not self._clicks.allows(click, screen, button):
            return
        is_on_bar = screen.scroller and screen.scroller.grab(click.at)
        if button:
            button.use()
        elif not is_on_bar:
            screen.click(click.at)

    def _press(self, press: Press) -> None:
        if self.screen.box and self.screen.box.composing:  # a Mac also reports the keys that the input method takes
            press = replace(press, name="")
        if self.screen.type(press):
            return
        if press.is_composing and press.text:
            self._keyboard.cancel(press)
        if button := next((button for button in self.buttons if press.name in button.key), None):
            if button.repeats or not press.is_repeat:
                button.use()
        else:
            self.screen.press(press.name)

    def _button_at(self, at: Point) -> Button | None:
        return next((button for button in self.buttons if button.rect.collidepoint(at)), None)

    def _move(self, at: Point) -> bool:
        """Follow the pointer, and say whether it is now over something else."""
        button, before = self._button_at(at), self._under_pointer
        self._pointer = at
        self._under_pointer = (button and button.rect.topleft, self.screen.point(events.NOWHERE if button else at))
        return self._under_pointer != before

    def draw(self, painter: Painter) -> bool:
        """Says whether anything had to be painted."""
        canvas = Canvas(painter, LIGHT if self.progress[LIGHT_THEME] else DARK, *fit(painter.size))
        painter.fill(rgb(canvas.theme.background), painter.clip)
        if not isinstance(self.screen, Dialog):
            draw_switch(canvas)
        self.screen.draw(canvas)
        for button in self.buttons:
            if button.rect:
                draw_button(canvas, button, button.rect.collidepoint(self._pointer))
        pointed = self._button_at(self._pointer)
        if pointed and pointed.enabled:
            draw_key(canvas, pointed)
        self.context.toast.draw(
            canvas,
            pointed.note if pointed and pointed.enabled else "",
            "" if isinstance(self.screen, Dialog) else self._trouble,
        )
        return painter.finish()
