"""The table on which a hand is played, by clicking cards and signs or by typing into its box."""

from collections.abc import Callable
from functools import partial

from game.base.common import InputError
from game.base.keys import FASTER, NO_KEY, SLOWER
from game.base.words import tr
from game.ten.play.attempt import HandAttempt
from game.ten.rules.expression import operand, signs
from game.ten.rules.hand import LONGEST_TEXT
from game.ten.rules.reading.formula import can_begin
from game.ten.rules.table import made_by, places
from game.ten.screens import keys
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TableView, draw_reminders, solvers_cards
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, Look, labelled, row, unlabelled
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import FIELD, MAIN_ROW, Point
from game.ui.kit.text import HEADING
from game.ui.kit.text_box import TextBox

# The box shows these for a new line and a tab, which may part two steps or two cards.
_NEW_LINE, _TAB = "↵", "⇥"


class HandTable:
    def __init__(self, context: Context, attempt: HandAttempt, write: Callable[[str], None]) -> None:
        """`write` is given what has been typed, and may refuse it with InputError."""
        self._context = context
        self._attempt = attempt
        self._write = write
        self.view = TableView(context)
        self.box = TextBox(LOW_ROW, LONGEST_TEXT)
        self.view.follow(attempt.history)
        self._hover: int | None = None

    def _try(self, action: Callable[[], object]) -> None:
        """Take over from the solver, and do something with the cards or the box, or say why not."""
        attempt = self._attempt
        attempt.replay = None
        attempt.refusal = ""
        try:
            action()
        except InputError as error:
            attempt.refusal = str(error)
            self._context.speaker.play(sound.REFUSE)

    @property
    def typed(self) -> str:
        """What is in the box, with its lines."""
        return self.box.text.replace(_NEW_LINE, "\n").replace(_TAB, "\t")

    def _submit(self) -> None:
        self._write(self.typed)
        self.box.clear()

    def _click_on(self, text: str, pick: Callable[[], None]) -> None:
        """Pick a card or a sign that is clicked. Once there is text in the box, type it there instead."""
        if self.box.is_empty:
            self._try(pick)
        else:
            self._try(partial(self.box.insert, text))
        self._context.speaker.play(sound.PICK)

    def type(self, press: Press) -> bool:
        """Says whether the box took the key. While it is empty, keys keep their other meanings."""
        is_speed_key = self._attempt.replay and (press.name in SLOWER or press.name in FASTER)
        starts_a_formula = can_begin(press.text[:1]) and not is_speed_key  # the speed keys are also + and −
        if self.box.is_empty and not starts_a_formula:
            # Backspace is swallowed, as held down it would empty the box and then go on to undo the game.
            return press.name in keys.ERASE
        is_a_buttons_key = press.name in keys.SUBMIT or press.name in keys.DROP
        if is_a_buttons_key or not self.box.takes(press):
            return False
        self._try(partial(self.box.press, press))
        return True

    def paste(self, text: str) -> bool:
        one_line = _NEW_LINE.join(text.lstrip(" \r\n").rstrip().splitlines()).replace("\t", _TAB)
        self._try(partial(self.box.insert, one_line))
        return True

    @property
    def is_won(self) -> bool:
        """Whether the table shows a win in place of the signs and the box, as it does until another answer is typed."""
        return self._attempt.is_won and self.box.is_empty

    def buttons(self, main: list[Button]) -> list[Button]:
        """The signs that are allowed; and the screen's main buttons, or the box's while it has text."""
        attempt = self._attempt
        if not self.box.is_empty:
            main = [
                Button(tr("Clear"), keys.DROP, partial(self._try, self.box.clear)),
                Button(tr("Work it out"), keys.SUBMIT, partial(self._try, self._submit), look="primary"),
            ]
        if self.is_won:
            buttons = row(LOW_ROW, *labelled(main), even=True) + unlabelled(main)
        else:
            buttons = row(MAIN_ROW, *labelled(main)) + unlabelled(main) + self._sign_buttons()
        has_something_open = attempt.selection.first is not None or attempt.hints or attempt.stopped_at
        if has_something_open:  # Escape, which has no button, puts the card down or closes the hints
            buttons.append(Button("", keys.DROP, attempt.take_over))
        return buttons

    def _sign_buttons(self) -> list[Button]:
        selection = self._attempt.selection
        enabled = not (self.box.is_empty and self._attempt.is_over)
        buttons = []
        for sign in self._attempt.rules.signs:
            choose = partial(self._click_on, signs(sign), partial(selection.choose, sign))
            look: Look = "chosen felt" if sign == selection.operator else "felt"
            buttons.append(Button(signs(sign), NO_KEY, choose, enabled, look, text=HEADING))
        return row(PAD_ROW, *buttons, even=True)

    def point(self, at: Point) -> None:
        self._hover = self.view.place_at(at)

    def click(self, at: Point) -> None:
        attempt = self._attempt
        place = self.view.place_at(at)
        if attempt.replay and FIELD.collidepoint(at):
            attempt.take_over()
        elif self.box.rect.collidepoint(at):
            self.box.click(at)
        elif place is not None and not attempt.is_over:
            self._click_card(place)

    def _click_card(self, place: int) -> None:
        card = self._attempt.history.position[place]
        if not card:
            return
        written = str(card.value)
        if not written.isdecimal():  # a fraction or a negative number
            written = f"({written})"
        self._click_on(written, partial(self._attempt.pick, place))

    def _raised(self) -> tuple[int, ...]:
        """The places of the cards that stand out."""
        attempt = self._attempt
        if final_card := attempt.answer or attempt.stopped_at:
            return (attempt.history.position.index(final_card),)
        if attempt.selection.first is not None:
            return (attempt.selection.first,)
        if attempt.hints:
            return attempt.hints[-1].about
        return solvers_cards(attempt.replay)

    def _begun_step(self) -> str:
        """Such as `8 × …`, once a card and a sign have been picked."""
        selection = self._attempt.selection
        if selection.first is None or not selection.operator:
            return ""
        card = self._attempt.history.position[selection.first]
        return f"{operand(card.value)} {signs(selection.operator)} …" if card else ""

    def draw(self, canvas: Canvas, takes_input: bool = True) -> None:
        attempt = self._attempt
        is_on_a_card = self._hover in places(attempt.history.position)
        self.view.draw(canvas, self._raised(), ringed=self._hover if is_on_a_card else None)
        if takes_input and not self.is_won:
            is_refused = bool(attempt.refusal) and not self.box.is_empty
            self.box.draw(canvas, tr("Or type an answer"), is_refused)
        self._draw_working(canvas)

    def _draw_working(self, canvas: Canvas) -> None:
        """The steps so far, with any that the solver is about to make; or before the first, the rules."""
        attempt = self._attempt
        replay = attempt.replay
        # The solver's next step is shown from the moment that its two cards are raised.
        coming = [replay.moves[replay.done]] if replay and solvers_cards(replay) else []
        steps = made_by(attempt.history.start, attempt.history.moves + coming)
        begun = self._begun_step()
        if steps or begun:
            lights_last_step = bool(coming) or attempt.is_won
            lit = len(steps) - 1 if lights_last_step else None
            self.view.draw_steps(canvas, steps, lit, begun=begun)
        else:
            draw_reminders(canvas, attempt.rules, len(attempt.hand))
