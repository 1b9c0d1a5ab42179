"""The table on which a hand is played, by clicking cards and signs or by typing into its box."""

from collections.abc import Callable
from functools import partial

from game.base.keys import FASTER, NO_KEY, SLOWER
from game.base.words import tr
from game.ten.play.attempt import HandAttempt
from game.ten.rules.expression import operand, signs
from game.ten.rules.table import made_by, places
from game.ten.screens import keys
from game.ten.screens.answer_box import AnswerBox
from game.ten.screens.card_drag import CardDrag
from game.ten.screens.table_view import PAD_ROW, TableView, draw_reminders, draw_steps, solvers_cards
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, Look, labelled, row, unlabelled
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import FIELD, MAIN_ROW, Point
from game.ui.kit.text import HEADING


class HandTable:
    def __init__(self, context: Context, attempt: HandAttempt, write: Callable[[str], None]) -> None:
        """`write` is given what has been typed, and may refuse it with InputError."""
        self._context = context
        self._attempt = attempt
        self.answer = AnswerBox(context, write, self._on_try)
        self.view = TableView(context)
        self.box = self.answer.box
        self.view.follow(attempt.history)
        self._hover: int | None = None
        self._drag = CardDrag(attempt, lambda move: self.answer.attempt(partial(attempt.play, move)))

    def _on_try(self, refusal: str) -> None:
        """Whatever the player does takes over from the solver."""
        self._drag.drop()
        self._attempt.replay = None
        self._attempt.refusal = refusal

    def _click_on(self, text: str, pick: Callable[[], None]) -> None:
        """Pick a card or a sign that is clicked. Once there is text in the box, type it there instead."""
        if self.box.is_empty:
            self.answer.attempt(pick)
        else:
            self.answer.attempt(partial(self.box.insert, text))
        self._context.speaker.play(sound.PICK)

    def type(self, press: Press) -> bool:
        """The solver's speed keys are also + and −."""
        is_speed_key = self._attempt.replay and (press.name in SLOWER or press.name in FASTER)
        return not (is_speed_key and self.box.is_empty) and self.answer.type(press)

    def paste(self, text: str) -> bool:
        return self.answer.paste(text)

    @property
    def is_won(self) -> bool:
        """Whether the table shows a win in place of the signs and the box, as it does until another answer is typed."""
        return self._attempt.is_won and self.box.is_empty

    @property
    def is_offering(self) -> bool:
        """Whether there are signs around a card, where they may cover the title."""
        return self._drag.pair is not None

    def buttons(self, main: list[Button]) -> list[Button]:
        """The signs that are allowed; and the screen's main buttons, or the box's while it has text."""
        attempt = self._attempt
        main = self.answer.buttons() or main
        buttons = row(MAIN_ROW, *labelled(main)) + unlabelled(main)
        if not self.is_won:
            buttons += self._sign_buttons()
        if offers := self._drag.buttons():
            return [*offers, Button("", keys.DROP, self._drag.drop), *buttons]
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
        self._drag.move(at, self._hover)

    def release(self, at: Point) -> None:
        self._drag.release(at, self.view.place_at(at))

    def click(self, at: Point) -> None:
        attempt = self._attempt
        place = self.view.place_at(at)
        self._drag.drop()
        if attempt.replay and FIELD.collidepoint(at):
            attempt.take_over()
        elif self.box.rect.collidepoint(at):
            self.box.click(at)
        elif place is not None and not attempt.is_over:
            before = attempt.history.position
            self._click_card(place)
            if before[place] and before == attempt.history.position and self.box.is_empty:
                self._drag.press(place, at)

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
        if self._drag.pair:
            return self._drag.pair[:1]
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
        ringed = self._drag.pair[1] if self._drag.pair else self._hover if is_on_a_card else None
        carried = self._drag.carried
        self.view.draw(canvas, self._raised(), None if carried else ringed, carried)
        if takes_input and not self.is_won:
            self.answer.draw(canvas, tr("Or type an answer"))
        if not self._drag.pair:  # whose signs are where the working goes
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
            draw_steps(canvas, len(attempt.hand), steps, lit, begun=begun)
        else:
            draw_reminders(canvas, attempt.rules, len(attempt.hand))
