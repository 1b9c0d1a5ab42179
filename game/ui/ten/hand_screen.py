"""The screen on which a hand is played. It turns events into calls on an attempt, and draws that."""

from collections.abc import Callable, Hashable
from functools import partial

from game.common import InputError
from game.play.attempt import Aid, Refusal
from game.play.hand_attempt import Found, HandAttempt, Hint, Told
from game.ten.expression import OPERATORS, number, pretty, signs
from game.ten.formula import can_begin
from game.ten.hand import LONGEST_TEXT, Hand, spaced
from game.ten.table import made_by, places, result
from game.ui import terms
from game.ui.controls import history_buttons, playback_buttons, playback_note
from game.ui.feedback import Feedback
from game.ui.keys import TAKE_OVER, WATCH
from game.ui.kit import confetti, sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.keys import NO_KEY
from game.ui.kit.layout import BOTTOM_ROW, FIELD, GAP, PANEL_ROW, REST, Point, inset, split, split_across
from game.ui.kit.parts import draw_heading, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, HEADING, LABEL, LARGE, dotted, widened
from game.ui.kit.text_box import TextBox
from game.ui.kit.tween import Timer
from game.ui.screen import Screen
from game.ui.ten import commentary, keys
from game.ui.ten.hand_controls import HandControls
from game.ui.ten.table_view import LOW_ROW, PAD_ROW, TOP_ROW, TableView, draw_felt, draw_steps, place_at, solvers_cards
from game.words import tr, trn


class HandScreen(Screen):
    takes_text = True
    box: TextBox

    def __init__(
        self, controls: HandControls, feedback: Feedback, show_ways: Callable[[Hand], None], attempt: HandAttempt
    ) -> None:
        self.attempt, self._controls, self._feedback, self._show_ways = attempt, controls, feedback, show_ways
        self.view, self._confetti, self.box = TableView(feedback), Timer(), TextBox(TOP_ROW, LONGEST_TEXT)
        self.view.follow(attempt.history)
        room = inset(controls.panel, GAP, 0)
        self.scroller = self._found = ScrollList(split(room, 122, REST, room.bottom - PANEL_ROW.y + 6)[1], 34)
        self._hover: int | None = None
        self._cheered: Found | None = None

    @property
    def title(self) -> str:
        attempt, table = self.attempt, self.attempt.history.position
        if last := result(table):
            state = commentary.score(attempt) if attempt.answer else tr("makes {value}", value=last.value)
        else:
            state = trn("{n} card left", "{n} cards left", len(places(table)))
        return f"{spaced(attempt.hand)} - {state}"

    # Input

    def _try(self, action: Callable[[], object]) -> None:
        """Do something with the cards or the box, or say why not."""
        attempt = self.attempt
        attempt.replay = None
        if isinstance(attempt.reply, Refusal):
            attempt.reply = None
        try:
            action()
        except InputError as error:
            attempt.reply = Refusal(str(error))
            self._feedback.speaker.play(sound.REFUSE)

    def _submit(self) -> None:
        self._controls.mode.write(self.box.text)
        self.box.clear()

    def _click_on(self, text: str, otherwise: Callable[[], None]) -> None:
        """Once there is text in the box, a card or a sign that is clicked goes in too."""
        self._try(otherwise if self.box.is_empty else partial(self.box.insert, text))
        self._feedback.speaker.play(sound.PICK)

    def type(self, press: Press) -> bool:
        """While the box is empty, keys keep their other meanings."""
        is_control = self.attempt.replay and press.name in ("+", "-", "=")
        if self.box.is_empty and (is_control or not can_begin(press.text[:1])):
            return press.name in keys.RUB_OUT  # held down, it would go on from the box to undo the game
        if is_taken := press.name not in keys.SUBMIT and press.name not in keys.DROP and self.box.takes(press):
            self._try(partial(self.box.press, press))
        return is_taken

    def paste(self, text: str) -> bool:
        self._try(partial(self.box.insert, text.strip()))
        return True

    def buttons(self) -> list[Button]:
        attempt = self.attempt
        undo, *others = history_buttons(attempt)
        hint = Button(tr("Hint"), keys.HINT, attempt.hint, not (attempt.answer or attempt.is_impossible))
        return [
            *row(LOW_ROW, *self._main_buttons()),
            *(playback_buttons(PAD_ROW, attempt.replay, "felt") if attempt.replay else self._operators()),
            *self._controls.buttons(),
            *row(PANEL_ROW, Button(tr("Show every way"), keys.EVERY_WAY, partial(self._show_ways, attempt.hand))),
            *row(BOTTOM_ROW, *(self._controls.undo() or [undo]), *others, hint),
        ]

    def _operators(self) -> list[Button]:
        picking, is_open = self.attempt.picking, not (self.box.is_empty and result(self.attempt.history.position))
        buttons = []
        for sign in OPERATORS:
            choose = partial(self._click_on, signs(sign), partial(picking.choose, sign))
            buttons.append(Button(signs(sign), NO_KEY, choose, is_open, "felt", text=HEADING))
            buttons[-1].look = "primary" if sign == picking.operator else "felt"
        return row(PAD_ROW, *buttons, even=True)

    def _main_buttons(self) -> list[Button]:
        attempt = self.attempt
        if not self.box.is_empty:
            clear = Button(tr("Clear"), keys.DROP, partial(self._try, self.box.clear), look="felt")
            return [clear, Button(tr("Work it out"), keys.SUBMIT, partial(self._try, self._submit), look="primary")]
        if attempt.replay and not attempt.replay.finished:
            return [Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary")]
        if not attempt.answer:
            return [Button(tr("Watch the solver"), WATCH, attempt.watch, not attempt.is_impossible, "felt")]
        if None in attempt.found or not attempt.answers:
            label = tr("Try it yourself") if attempt.aid is Aid.SOLVER else tr("Find another way")
            return [Button(label, keys.ONWARD, attempt.restart, look="primary")]
        return [self._controls.onward()]

    def press(self, key: str) -> None:
        self._found.press(key)
        if key in keys.DROP:
            self.attempt.take_over()

    def point(self, at: Point) -> Hashable:
        self._hover = place_at(at)
        return self._hover

    def click(self, at: Point) -> None:
        place, table = place_at(at), self.attempt.history.position
        if self.attempt.replay and FIELD.collidepoint(at):
            self.attempt.take_over()
        elif self.box.rect.collidepoint(at):
            self.box.click(at)
        elif place is not None and (card := table[place]) and not result(table):
            written = str(card.value) if str(card.value).isdecimal() else f"({card.value})"
            self._click_on(written, partial(self.attempt.pick, place))

    # Time and the picture

    def update(self, seconds: float) -> bool:
        attempt = self.attempt
        changed = self.view.play_on(attempt.history, attempt.replay, seconds) | self._confetti.advance(seconds)
        if not attempt.answer:
            self._confetti.stop()
        if isinstance(attempt.reply, Found) and attempt.reply is not self._cheered:
            self._cheered = attempt.reply
            self._confetti.start(0 if attempt.reply.earlier else self._feedback.motion(confetti.SECONDS))
            self._feedback.speaker.play(sound.WIN)
        return changed

    def _raised(self) -> tuple[int, ...]:
        attempt, first = self.attempt, self.attempt.picking.first
        if attempt.answer:
            return tuple(places(attempt.history.position))
        if first is None and isinstance(hint := attempt.reply, Hint) and hint.told is Told.NEXT_MOVE:
            return hint.moves[0].first, hint.moves[0].second
        return solvers_cards(attempt.replay) if first is None else (first,)

    def draw(self, canvas: Canvas) -> None:
        attempt, history, replay, picking = (
            self.attempt,
            self.attempt.history,
            self.attempt.replay,
            self.attempt.picking,
        )
        draw_felt(canvas, "")
        last, rule = result(history.position), commentary.reminder(attempt.rules)
        placeholder = f"{pretty(last)} = {number(last.value)}" if last else dotted(tr("Type an answer"), rule)
        self.box.draw(canvas, placeholder, isinstance(attempt.reply, Refusal) and not self.box.is_empty)
        self.view.draw(canvas, self._raised(), self._hover if self._hover in places(history.position) else None)
        coming = replay.moves[replay.done :][:1] if replay and solvers_cards(replay) else []
        steps, first = made_by(history.start, history.moves + coming), history.position[picking.first or 0]
        begun = f"{number(first.value)} {signs(picking.operator)} …" if first and picking.operator else ""
        draw_steps(canvas, steps, len(steps) - 1 if coming or attempt.answer else None, begun=begun)
        confetti.draw_confetti(canvas, FIELD, self._confetti.progress)
        difficulty = attempt.answers and attempt.answers.summary().difficulty
        known = (terms.difficulty(difficulty), commentary.score(attempt)) if difficulty else ()
        title, caption = self._controls.heading(attempt)
        beside = draw_heading(canvas, title, dotted(widened(spaced(attempt.hand)), *known))
        canvas.text(caption, beside.move(0, 5), BODY, canvas.theme.quiet)
        remark = commentary.remark(attempt, self._controls.mode.dealt_as)
        draw_panel(canvas, self._controls.panel, remark, playback_note(replay) if replay else "")
        self._draw_found(canvas)

    def _draw_found(self, canvas: Canvas) -> None:
        """The player's own answers, and then how many ways are left."""
        theme, found = canvas.theme, self.attempt.found
        own, left = [form for form in found if form], found.count(None)
        self._found.resize(len(own) + bool(left))
        for index, rect in self._found.rows(canvas):
            count, words = split_across(inset(rect, 8, 0), 20, REST, gap=14)
            if index < len(own):
                canvas.text(str(index + 1), count, LABEL, theme.quiet, RIGHT)
                canvas.text(pretty(own[index]), words, LARGE, theme.text)
                canvas.icon("tick", inset(words, GAP, 0).midright, 16, theme.good)
            else:
                more = (
                    trn("{n} more way to find", "{n} more ways to find", left)
                    if own
                    else trn("{n} way to find", "{n} ways to find", left)
                )
                canvas.text(more, words if own else inset(rect, 8, 0), BODY, theme.quiet)
