"""The table on which a hand is played, by clicking cards and signs or by typing into its box."""

from collections.abc import Callable, Hashable
from functools import partial

from game.base.common import InputError
from game.base.keys import FASTER, NO_KEY, SLOWER
from game.base.words import tr
from game.ten.play.attempt import HandAttempt
from game.ten.rules.expression import operand, signs
from game.ten.rules.hand import LONGEST_TEXT
from game.ten.rules.reading.formula import can_begin
from game.ten.rules.table import made_by, places
from game.ten.rules.teaching.instructions import reminders
from game.ten.screens import keys
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TableView, draw_note, solvers_cards
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, Look, labelled, row, unlabelled
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import FIELD, MAIN_ROW, Point
from game.ui.kit.text import HEADING, dotted
from game.ui.kit.text_box import TextBox

_NEW_LINE = "↵"  # stands for one in the box, as it may part two steps


class HandTable:
    def __init__(self, context: Context, attempt: HandAttempt, write: Callable[[str], None]) -> None:
        """`write` is given what has been typed, and may refuse it with InputError."""
        self._context, self._attempt, self._write = context, attempt, write
        self.view, self.box = TableView(context), TextBox(LOW_ROW, LONGEST_TEXT)
        self.view.follow(attempt.history)
        self._hover: int | None = None

    def _try(self, action: Callable[[], object]) -> None:
        """Do something with the cards or the box, or say why not."""
        attempt = self._attempt
        attempt.replay, attempt.refusal = None, ""
        try:
            action()
        except InputError as error:
            attempt.refusal = str(error)
            self._context.speaker.play(sound.REFUSE)

    @property
    def typed(self) -> str:
        """What is in the box, with its lines."""
        return self.box.text.replace(_NEW_LINE, "\n")

    def _submit(self) -> None:
        self._write(self.typed)
        self.box.clear()

    def _click_on(self, text: str, otherwise: Callable[[], None]) -> None:
        """Once there is text in the box, a card or a sign that is clicked goes in too."""
        self._try(otherwise if self.box.is_empty else partial(self.box.insert, text))
        self._context.speaker.play(sound.PICK)

    def type(self, press: Press) -> bool:
        """While the box is empty, keys keep their other meanings."""
        is_speed = self._attempt.replay and (press.name in SLOWER or press.name in FASTER)
        if self.box.is_empty and (is_speed or not can_begin(press.text[:1])):
            return press.name in keys.ERASE  # held down, it would go on from the box to undo the game
        if is_taken := press.name not in keys.SUBMIT and press.name not in keys.DROP and self.box.takes(press):
            self._try(partial(self.box.press, press))
        return is_taken

    def paste(self, text: str) -> bool:
        self._try(partial(self.box.insert, _NEW_LINE.join(text.strip().splitlines())))
        return True

    @property
    def is_won(self) -> bool:
        """Then the signs and the box give way to the win, until another answer is typed."""
        return self._attempt.is_won and self.box.is_empty

    def buttons(self, main: list[Button]) -> list[Button]:
        """The signs that are allowed; and the screen's main buttons, or the box's while it has text."""
        attempt, selection = self._attempt, self._attempt.selection
        is_open = not (self.box.is_empty and attempt.is_over)
        operators = []
        for sign in "" if self.is_won else attempt.rules.signs:
            choose = partial(self._click_on, signs(sign), partial(selection.choose, sign))
            look: Look = "chosen felt" if sign == selection.operator else "felt"
            operators.append(Button(signs(sign), NO_KEY, choose, is_open, look, text=HEADING))
        if not self.box.is_empty:
            main = [
                Button(tr("Clear"), keys.DROP, partial(self._try, self.box.clear)),
                Button(tr("Work it out"), keys.SUBMIT, partial(self._try, self._submit), look="primary"),
            ]
        main = row(LOW_ROW if self.is_won else MAIN_ROW, *labelled(main), even=self.is_won) + unlabelled(main)
        has_something_open = selection.first is not None or attempt.hints or attempt.stopped_at
        put_down = [Button("", keys.DROP, attempt.take_over)] * bool(has_something_open)
        return [*main, *row(PAD_ROW, *operators, even=True), *put_down]

    def point(self, at: Point) -> Hashable:
        self._hover = self.view.place_at(at)
        return self._hover

    def click(self, at: Point) -> None:
        attempt, place = self._attempt, self.view.place_at(at)
        table = attempt.history.position
        if attempt.replay and FIELD.collidepoint(at):
            attempt.take_over()
        elif self.box.rect.collidepoint(at):
            self.box.click(at)
        elif place is not None and (card := table[place]) and not attempt.is_over:
            written = str(card.value) if str(card.value).isdecimal() else f"({card.value})"
            self._click_on(written, partial(attempt.pick, place))

    def _raised(self) -> tuple[int, ...]:
        attempt, first = self._attempt, self._attempt.selection.first
        if last := attempt.answer or attempt.stopped_at:
            return (attempt.history.position.index(last),)
        if first is None and attempt.hints:
            return attempt.hints[-1].about
        return solvers_cards(attempt.replay) if first is None else (first,)

    def draw(self, canvas: Canvas) -> None:
        attempt = self._attempt
        history, replay, selection = attempt.history, attempt.replay, attempt.selection
        self.view.draw(canvas, self._raised(), self._hover if self._hover in places(history.position) else None)
        if not self.is_won:
            self.box.draw(canvas, tr("Or type an answer"), bool(attempt.refusal) and not self.box.is_empty)
        coming = replay.moves[replay.done :][:1] if replay and solvers_cards(replay) else []
        steps, first = made_by(history.start, history.moves + coming), history.position[selection.first or 0]
        begun = f"{operand(first.value)} {signs(selection.operator)} …" if first and selection.operator else ""
        self.view.draw_steps(canvas, steps, len(steps) - 1 if coming or attempt.answer else None, begun=begun)
        if not (steps or begun):
            draw_note(canvas, dotted(*reminders(attempt.rules)), len(attempt.hand))
