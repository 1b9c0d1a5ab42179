"""The whole game apart from its window: events and time go in, and a picture comes out."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.base import keys
from game.base.common import InputError
from game.base.words import LANGUAGES, speak, tr
from game.store.settings import FULL_SCREEN, LANGUAGE, LIGHT_THEME, MUTED, UNSOUND, fields
from game.ui.context import Context, MakeTab
from game.ui.dialog import Dialog, after_recovery, before_quitting, waiting_for_save
from game.ui.kit import events
from game.ui.kit.animation import Beat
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


def fit(size: tuple[int, int]) -> tuple[float, Point]:
    """The scale and the origin that put the page in the middle of an area."""
    width, height = size
    scale = max(min(width / PAGE.width, height / PAGE.height), 0.05)
    left = (width - PAGE.width * scale) // 2
    top = (height - PAGE.height * scale) // 2
    return scale, (left, top)


class App:
    def __init__(self, context: Context, puzzles: Sequence[MakeTab], system_language: str) -> None:
        self.context = context
        self.progress = context.progress
        self._puzzles = puzzles
        self._system_language = system_language
        self._day = context.today()
        self._launches: list[str] = []  # the notes of launches that have yet to be opened
        self._keyboard = Keyboard()
        self._clicks = DoubleClickGuard()
        self._pointer = events.NOWHERE
        self._next_try = Beat(seconds=0.25)  # to open a save that is busy
        self._is_quitting = False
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
        """Stop waiting for the save, set the puzzles up the first time, and open what was launched."""
        self.progress.file.is_waiting = False
        self._choose_language()
        if not self.context.tabs:
            self.context.set_up(self._puzzles)
        while self._launches:
            try:
                wanted = fields(json.loads(self._launches.pop(0)))
                if wanted:
                    self.context.receive(Launched(wanted))
            except UNSOUND as error:
                self.context.report(error)
        self.context.tab.enter()

    def ask_to_quit(self) -> None:
        """Quit, but ask the player first if that would lose anything."""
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
        puzzle = self.context.tab.title if self.context.tabs else "Arrooow"
        return f"{self.screen.title} - {puzzle}"

    def _choose_language(self) -> None:
        chosen = self.progress[LANGUAGE]
        speak(chosen if chosen in LANGUAGES else self._system_language)

    def _dialog(self) -> Screen | None:
        """The question about the save that must be answered first, if there is one."""
        file = self.progress.file
        if self._is_quitting and not self.is_done:
            return before_quitting(file, self._stay, self._leave)
        if file.is_waiting:
            return waiting_for_save(self._start)
        if file.recovery:
            return after_recovery(file.recovery, self._accept_recovery)
        return None

    def _accept_recovery(self) -> None:
        self.progress.file.recovery = None

    @property
    def _can_leave(self) -> bool:
        """Whether the player has asked to quit, and nothing would be lost."""
        return self._is_quitting and not self.progress.file.unsaved

    def _stay(self) -> None:
        self._is_quitting = False

    def _leave(self) -> None:
        self.is_done = True

    def refresh(self) -> None:
        """Catch up with whatever has happened: choose the screen to show, and list the buttons.

        The screen's own buttons come first, so they win a key that another button has too.
        """
        self._choose_language()
        self._trouble = self.progress.file.trouble
        if self._can_leave:
            self._leave()
        self.screen: Screen = self._dialog() or self.context.screen
        self.screen.refresh()
        if isinstance(self.screen, Dialog):
            self.buttons = self.screen.buttons()
            return
        if self.screen is not self.context.screen:  # it has handed over to another
            self.refresh()
            return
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
        self.context.speaker.advance(seconds)
        has_changed = self.context.toast.advance(seconds)
        if self.screen.needs_time:
            self.screen.advance(seconds)
            self.refresh()
            has_changed = True
        for event in self._translated(incoming, size):
            try:
                self._handle(event)
            except InputError as error:
                self.context.report(error)
            self.refresh()
            has_changed = True
        delivered = [worker.deliver() for worker in self.context.workers]
        has_news = self._check_date_and_save(seconds)
        if any(delivered) or has_news:
            has_changed = True
            self.refresh()
        self._keyboard.listen(self.screen.takes_text)
        return has_changed

    def _translated(self, incoming: Sequence[pygame.Event], size: tuple[int, int]) -> Iterator[events.Event]:
        scale, (left, top) = fit(size)

        def on_page(x: float, y: float) -> Point:
            return (x - left) / scale, (y - top) / scale

        return events.translate(incoming, self._keyboard, on_page)

    def _check_date_and_save(self, seconds: float) -> bool:
        """The date and the state of the save change with no event. Says whether either has changed."""
        context = self.context
        file = self.progress.file
        if file.is_waiting:
            return self._wait_for_save(seconds)
        if self._day != context.today():
            self._day = context.today()
            context.tab.enter()
            return True
        if file.notices and not context.toast.text:
            context.toast.show(file.notices.pop(0))
            return True
        return self._trouble != file.trouble or self._can_leave

    def _wait_for_save(self, seconds: float) -> bool:
        """Try now and then to open a save that is busy. Says whether the wait is over."""
        file = self.progress.file
        if self._next_try.is_due_after(seconds):
            file.open()
        if file.is_waiting:
            return False
        self._start()
        return True

    def _handle(self, event: events.Event) -> None:
        screen = self.screen
        scroller = screen.scroller
        if isinstance(event, Press | events.Click):
            self.context.toast.hurry()
        match event:
            case Press():
                self._press(event)
            case events.Click():
                self._click(event)
            case events.Release(at):
                screen.listener.release(at)
            case events.RightClick(at):
                screen.right_click(at)
            case events.RightRelease(at):
                screen.right_release(at)
            case events.PointerMove(at, dragging):
                if dragging and scroller:
                    scroller.drag(at)
                self._move(at)
            case events.Wheel(notches) if scroller:
                scroller.scroll(notches)
                self._move(self._pointer)
            case events.Away():
                screen.look_away()
            case events.Drop(paths) if not isinstance(screen, Dialog):
                self.context.receive(Dropped(paths))

    def _click(self, click: events.Click) -> None:
        self._move(click.at)
        self.refresh()  # moving the pointer may have changed the buttons
        screen = self.screen
        button = self._button_at(click.at)
        if not self._clicks.allows(click, screen, button):
            return
        has_grabbed_bar = screen.scroller and screen.scroller.grab(click.at)
        if button:
            button.use()
        elif not has_grabbed_bar:
            screen.listener.click(click.at)

    def _press(self, press: Press) -> None:
        """A key goes to the screen's text box, or else to a button, or else to the screen."""
        if self.screen.box and self.screen.box.composing:  # a Mac also reports the keys that the input method takes
            press = replace(press, name="")
        if self.screen.listener.type(press):
            return
        if press.is_composing and press.text:
            self._keyboard.cancel(press)
        button = self._button_for(press.name)
        if not button:
            self.screen.press(press.name)
        elif button.repeats or not press.is_repeat:
            button.use()

    def _button_for(self, key: str) -> Button | None:
        """Enter presses the bright button, whatever other key that has."""
        usable = [button for button in self.buttons if button.is_shown and button.enabled]
        bright = [button for button in usable if button.look == "primary"]
        if key == "enter" and len(bright) == 1:
            return bright[0]
        return next((button for button in self.buttons if key in button.key), None)

    def _button_at(self, at: Point) -> Button | None:
        return next((button for button in self.buttons if button.rect.collidepoint(at)), None)

    def _move(self, at: Point) -> None:
        """Follow the pointer. A button hides whatever of the screen is under it."""
        self._pointer = at
        self.screen.listener.point(events.NOWHERE if self._button_at(at) else at)

    def draw(self, painter: Painter) -> bool:
        """Draw the screen, its buttons and any message. Says whether anything had to be painted."""
        theme = LIGHT if self.progress[LIGHT_THEME] else DARK
        scale, origin = fit(painter.size)
        canvas = Canvas(painter, theme, scale, origin)
        painter.fill(rgb(theme.background), painter.clip)
        if not isinstance(self.screen, Dialog):
            draw_switch(canvas)
        self.screen.draw(canvas)
        for button in self.buttons:
            if button.is_shown:
                draw_button(canvas, button, button.rect.collidepoint(self._pointer))
        pointed = self._button_at(self._pointer)
        note = ""
        if pointed and pointed.enabled:
            draw_key(canvas, pointed)
            note = pointed.note
        trouble = "" if isinstance(self.screen, Dialog) else self._trouble
        self.context.toast.draw(canvas, note, trouble)
        return painter.finish()
