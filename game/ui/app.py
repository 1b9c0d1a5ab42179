"""The whole game apart from its window: events and time go in, and a picture comes out."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import partial
from random import Random

import pygame

from game.arrooow.board import CELLS
from game.arrooow.notation import Pack, read_pack
from game.arrooow.scanner import CELL_SIGNS
from game.arrooow.sources import read_dropped
from game.common import InputError
from game.play.worker import Worker, Workers
from game.store.progress import Progress
from game.store.settings import FULL_SCREEN, LANGUAGE, LIGHT_THEME, MUTED, PUZZLE
from game.ten.hand import Hand, looks_like_hand, read_hand
from game.ui import keys
from game.ui.arrooow.screens import ArrooowScreens
from game.ui.feedback import Feedback, clipboard
from game.ui.kit import events
from game.ui.kit.button import Button, draw_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Keyboard, Press
from game.ui.kit.layout import PAGE, Point
from game.ui.kit.theme import DARK, LIGHT, rgb
from game.ui.language import system_language
from game.ui.name_screen import NameScreen
from game.ui.options import OptionsScreen
from game.ui.puzzle_screens import PuzzleScreens
from game.ui.screen import Screen
from game.ui.ten.screens import TenScreens
from game.ui.top_bar import Link, draw_switch, top_buttons
from game.words import LANGUAGES, joined, speak, tr

Opening = Pack | Hand | int  # boards, a hand, or the number of a stage


def fit(size: tuple[int, int]) -> tuple[float, Point]:
    """The scale and the origin that put the page in the middle of an area."""
    scale = max(min(size[0] / PAGE.width, size[1] / PAGE.height), 0.05)
    return scale, ((size[0] - PAGE.width * scale) // 2, (size[1] - PAGE.height * scale) // 2)


class App:
    def __init__(self, progress: Progress, rng: Random, today: Callable[[], date]) -> None:
        self.progress, self.feedback = progress, Feedback(progress)
        self.workers = Workers(*(Worker(name, self.feedback.report) for name in Workers._fields))
        self._rng, self._today, self._day = rng, today, today()
        self._opening: Opening | None = None
        self._system_language = system_language()
        self._lay_out()
        self._overlay: Screen | None = None  # the help or the options, which leave the screen under them as it was
        self._keyboard = Keyboard()
        self._pointer = events.NOWHERE
        self._under_pointer: Hashable = None

    def _choose_language(self) -> None:
        chosen = self.progress[LANGUAGE]
        speak(chosen if chosen in LANGUAGES else self._system_language)

    def _lay_out(self) -> None:
        self._choose_language()
        parts = self.progress, self.workers, self.feedback, self._rng, self._today, self._paste
        self.arrooow, self.ten = ArrooowScreens(*parts), TenScreens(*parts)
        self.puzzle: PuzzleScreens = self.ten if self.progress[PUZZLE] == self.ten.saved_as else self.arrooow

    def start(self, opening: Opening | None) -> None:
        self._opening = opening if self.progress.is_waiting else None
        if opening is None:
            self.puzzle.place.enter()
        elif isinstance(opening, Pack | int):
            self.arrooow.open(opening)
            self._switch(self.arrooow)
        else:
            self.ten.open(opening)
            self._switch(self.ten)

    def close(self) -> None:
        for worker in self.workers:
            worker.close()
        self.progress.file.close()

    @property
    def screen(self) -> Screen:
        return self._overlay or self.puzzle.place.screen

    @property
    def title(self) -> str:
        return f"{self.screen.title} - {self.puzzle.name}"

    def _switch(self, puzzle: PuzzleScreens) -> None:
        self.puzzle, self._overlay = puzzle, None
        self.progress[PUZZLE] = puzzle.saved_as
        puzzle.place.enter()

    def _paste(self) -> None:
        if not (text := clipboard()):
            raise InputError(tr("there is no text on the clipboard"))
        is_short_of_a_board = sum(letter.isalpha() or letter in CELL_SIGNS for letter in text[:1000]) < len(CELLS) - 5
        if (is_short_of_a_board or isinstance(self.screen, NameScreen)) and self.screen.paste(text):
            return
        if looks_like_hand(text) or (self.puzzle is self.ten and is_short_of_a_board):
            self.ten.open(read_hand(text))
            self._switch(self.ten)
        else:
            self.workers.reader.ask(self, partial(read_pack, text), self._pasted)

    def _pasted(self, pack: Pack) -> None:
        self.arrooow.paste(pack)
        self._switch(self.arrooow)

    def _dropped(self, read: tuple[Pack, list[str]]) -> None:
        pack, passed_over = read
        self.feedback.toast.show("")
        self.start(pack)
        if passed_over:
            told = tr("Passed over: {files}", files=", ".join(passed_over))
            self.feedback.toast.show(joined(self.feedback.toast.text, told))

    def _cover(self, overlay: Screen | None = None) -> None:
        self._overlay = overlay

    def _follow(self, link: Link) -> None:
        """From under an overlay, the link to where the player already is only uncovers it."""
        was_covered, self._overlay = self._overlay, None
        if not (was_covered and link.is_current):
            link.follow()

    def _overlay_link(self, title: str, make: Callable[[Callable[[], None]], Screen]) -> Link:
        is_open = self._overlay is not None and self._overlay.title == title
        return Link(title, lambda: self._cover(None if is_open else make(self._cover)), is_open)

    def buttons(self) -> list[Button]:
        """Every button and key that works now. The screen's own come first, and win."""
        puzzles = [Link(one.name, partial(self._switch, one), one is self.puzzle) for one in (self.arrooow, self.ten)]
        places = [
            Link(link.label, partial(self._follow, link), link.is_current and not self._overlay)
            for link in self.puzzle.links()
        ]
        options = self._overlay_link(tr("Options"), partial(OptionsScreen, self.progress))
        return [
            *self.screen.buttons(),
            *top_buttons(puzzles, places, options, self._overlay_link(tr("Help"), self.puzzle.help)),
            Button("", keys.PASTE, self._paste),
            Button("", keys.MUTE, self._mute),
            Button("", keys.FULL_SCREEN, partial(self.progress.toggle, FULL_SCREEN)),
        ]

    def _mute(self) -> None:
        self.progress.toggle(MUTED)
        self.feedback.toast.show(tr("Sound off") if self.progress[MUTED] else tr("Sound on"))

    def step(self, incoming: Sequence[pygame.Event], seconds: float, size: tuple[int, int]) -> bool:
        """One turn of the loop, for a window of that size. Says whether the picture has changed."""
        toast, (scale, (left, top)) = self.feedback.toast, fit(size)
        changed = self.screen.update(seconds) | toast.update(seconds)
        for event in events.translate(
            incoming, self._keyboard, lambda at: ((at[0] - left) / scale, (at[1] - top) / scale)
        ):
            try:
                changed |= self._handle(event) | self.screen.update(0)
                self._choose_language()
            except InputError as error:
                self.feedback.report(error)
                changed = True
        self._keyboard.listen(self.screen.takes_text)
        for worker in self.workers:
            if worker.deliver():
                changed = self.screen.update(0) or True
        return changed | self._watch_the_world()

    def _start_again(self) -> None:
        """On a save that was busy until now."""
        for worker in self.workers:
            worker.drop_all()
        before = self.arrooow
        self._lay_out()
        self.start(self._opening)
        if self.arrooow.go_on_from(before):
            self._switch(self.arrooow)

    def _watch_the_world(self) -> bool:
        """What changes with no event: the date, and the state of the save."""
        toast, notices = self.feedback.toast, self.progress.file.notices
        if self.progress.take_up_save():
            self._start_again()
            toast.show(tr("Your save is free again, and has been opened."))
        elif self._day != self._today():
            self._day = self._today()
            self.puzzle.place.enter()
        elif self.progress.is_waiting and not toast.text:
            toast.show(
                tr("Your save is busy in another program. It opens when it is free; until then, nothing is saved.")
            )
        elif notices and not toast.text:
            toast.show(notices.pop(0))
        else:
            return False
        self.screen.update(0)
        return True

    def _handle(self, event: events.Event) -> bool:
        screen, scroller = self.screen, self.screen.scroller
        if isinstance(event, Press | events.Click):
            self.feedback.toast.hurry()
        match event:
            case Press():
                self._press(event)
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
            case events.Drop(paths):
                self.workers.reader.ask(tuple(paths), partial(read_dropped, paths), self._dropped)
        return True

    def _press(self, press: Press) -> None:
        if self.screen.type(press):
            return
        if press.is_composing and press.text:
            self._keyboard.cancel(press)
        if button := next((button for button in self.buttons() if press.name in button.key), None):
            if button.repeats or not press.is_repeat:
                button.use()
        else:
            self.screen.press(press.name)

    def _button_at(self, at: Point) -> Button | None:
        return next((button for button in self.buttons() if button.rect.collidepoint(at)), None)

    def _move(self, at: Point) -> bool:
        """Follow the pointer, and say whether it is now over something else."""
        button, before = self._button_at(at), self._under_pointer
        self._pointer = at
        self._under_pointer = (button and button.rect.topleft, self.screen.point(events.NOWHERE if button else at))
        return self._under_pointer != before

    def draw(self, surface: pygame.Surface) -> None:
        canvas = Canvas(surface, LIGHT if self.progress[LIGHT_THEME] else DARK, *fit(surface.size))
        surface.fill(rgb(canvas.theme.background))
        draw_switch(canvas)
        self.screen.draw(canvas)
        for button in self.buttons():
            if button.rect:
                draw_button(canvas, button, button.rect.collidepoint(self._pointer))
        self.feedback.toast.draw(canvas)
