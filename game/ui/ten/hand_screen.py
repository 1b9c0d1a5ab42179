"""The screen on which a hand is played. It turns events into calls on an attempt, and draws that."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.common import InputError
from game.play.attempt import Aid, Refusal
from game.play.entry import Entry
from game.play.hand_attempt import Found, HandAttempt, Hint
from game.play.hand_modes import HandMode
from game.ten.expression import OPERATORS, number, pretty, signs
from game.ten.formula import looks_like_formula
from game.ten.hand import Hand, spaced
from game.ten.table import made_by, places, result
from game.ui.controls import history_buttons, playback_buttons, playback_note
from game.ui.feedback import Feedback
from game.ui.keys import TAKE_OVER, WATCH
from game.ui.kit import confetti, sound
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    FIELD,
    GAP,
    MAIN_ROW,
    PANEL,
    PANEL_ROW,
    REST,
    Point,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import Remark, draw_heading, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import HEADING, LABEL, LARGE, NOTE, dotted, widened
from game.ui.kit.tween import Timer
from game.ui.screen import Screen
from game.ui.ten import commentary, keys
from game.ui.ten.table_view import LOW_ROW, PAD_ROW, TableView, draw_felt, draw_steps, place_at, solvers_cards

_TYPED_AS = {"x": "*", ":": "/", "=": "+"}


def _dealing_buttons(mode: HandMode) -> list[Button]:
    level = Button(f"Next hand: {mode.difficulty}", keys.LEVEL, mode.change_difficulty, other_label="Next hand: medium")
    return row(MAIN_ROW, level, Button("Deal", keys.DEAL, mode.deal))


class NoHandScreen(Screen):
    """What Play shows until it has a hand."""

    title = "No hand"

    def __init__(self, mode: HandMode, feedback: Feedback) -> None:
        self._mode, self._view = mode, TableView(feedback)

    def buttons(self) -> list[Button]:
        return _dealing_buttons(self._mode)

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, "")
        self._view.draw(canvas)
        draw_heading(canvas, f"Make {self._mode.rules.target}", "")
        none = Remark(f"No hand makes {self._mode.rules.target}", "Choose another target in Variants.", "bad")
        draw_panel(canvas, PANEL, Remark("Dealing…") if self._mode.is_dealing else none)


class HandScreen(Screen):
    def __init__(
        self, mode: HandMode, feedback: Feedback, show_ways: Callable[[Hand], None], attempt: HandAttempt
    ) -> None:
        self.attempt, self._mode, self._feedback, self._show_ways = attempt, mode, feedback, show_ways
        self.view, self._confetti, self._entry = TableView(feedback), Timer(), Entry(attempt)
        self.view.follow(attempt.history)
        self.scroller = self._found = ScrollList(split(inset(PANEL, GAP, 0), 102, 238)[1], 34)
        self._cursor: int | None = None  # the keyboard's
        self._hover: int | None = None
        self._cheered: Found | None = None

    @property
    def title(self) -> str:
        attempt, table = self.attempt, self.attempt.history.position
        if last := result(table):
            return f"{spaced(attempt.hand)} - {commentary.score(attempt) if attempt.answer else f'makes {last.value}'}"
        return f"{spaced(attempt.hand)} - {len(places(table))} cards left"

    # Input

    def _try(self, action: Callable[[], None]) -> None:
        """Do something with the cards, or say why not."""
        attempt, before = self.attempt, self.attempt.history.done
        if not isinstance(attempt.reply, Hint):
            attempt.take_over()
        try:
            action()
            if attempt.history.done == before:
                self._feedback.speaker.play(sound.PICK)
        except InputError as error:
            attempt.reply = Refusal(str(error))
            self._feedback.speaker.play(sound.REFUSE)

    def _afresh(self, button: Button) -> Button:
        """The same button, but that it first puts down any card that is picked."""

        def act() -> None:
            self._entry.reset()
            button.action()

        return replace(button, action=act)

    def buttons(self) -> list[Button]:
        attempt = self.attempt
        hint = Button("Hint", keys.HINT, attempt.hint, not attempt.answer)
        return [
            *([Button("Rub out", keys.RUB_OUT, self._entry.rub_out)] if self._entry.formula else []),
            *(playback_buttons(PAD_ROW, attempt.replay, "felt") if attempt.replay else self._operators()),
            *row(LOW_ROW, self._afresh(self._main_button())),
            *_dealing_buttons(self._mode),
            *row(PANEL_ROW, Button("Show every way", keys.EVERY_WAY, partial(self._show_ways, attempt.hand))),
            *row(BOTTOM_ROW, *map(self._afresh, [*history_buttons(attempt), hint])),
        ]

    def _operators(self) -> list[Button]:
        is_open, buttons = not result(self.attempt.history.position), []
        for sign in OPERATORS:
            key, choose = keys.TYPE.nth(keys.TYPE.names.index(sign)), partial(self.press, sign)
            look: Look = "primary" if sign == self._entry.picking.operator else "felt"
            buttons.append(Button(signs(sign), key, choose, is_open, look, text=HEADING))
        return row(PAD_ROW, *buttons, even=True)

    def _main_button(self) -> Button:
        attempt = self.attempt
        if attempt.replay and not attempt.replay.finished:
            return Button("Take over", TAKE_OVER, attempt.take_over, look="primary")
        if not attempt.answer:
            return Button("Watch the solver", WATCH, attempt.watch, look="felt")
        if None in attempt.found:
            label = "Try it yourself" if attempt.aid is Aid.SOLVER else "Find another way"
            return Button(label, keys.ONWARD, attempt.restart, look="primary")
        return Button("Next hand", keys.ONWARD, self._mode.deal, look="primary")

    def press(self, key: str) -> None:
        entry, cards = self._entry, places(self.attempt.history.position)
        self._found.press(key)
        if len(cards) < 2:
            return
        if key in keys.TYPE:
            self._try(partial(entry.type, _TYPED_AS.get(key, key)))
        elif key in keys.MOVE:
            order = cards if key == "right" else cards[::-1]
            self._cursor = order[(order.index(self._cursor) + 1) % len(order) if self._cursor in order else 0]
        elif key in keys.DROP:
            entry.reset()
        elif key in keys.PICK and entry.formula:
            if key != "space":  # which may be part of it
                self._try(partial(entry.play, entry.formula))
        elif key in keys.PICK and entry.picking.typed:
            self._try(entry.picking.settle)
        elif key in keys.PICK and self._cursor is not None:
            self._try(partial(entry.pick, self._cursor))

    def paste(self, text: str) -> bool:
        """Play a text if it is meant as an answer, and say whether it was."""
        with suppress(InputError):  # `11-58` is a hand, unless those are cards on the table
            is_sum = looks_like_formula(text) and (
                not text.replace("-", "").strip().isdecimal()
                or self.attempt.work_out(text, self.attempt.history.position)
            )
            if is_sum:
                self._try(partial(self._entry.play, text))
                return True
        return False

    def point(self, at: Point) -> Hashable:
        self._hover = place_at(at)
        return self._hover

    def click(self, at: Point) -> None:
        place, cards = place_at(at), places(self.attempt.history.position)
        if self.attempt.replay and FIELD.collidepoint(at):
            self.attempt.take_over()
        elif place is not None and place in cards and len(cards) > 1:
            self._cursor = None
            self._try(partial(self._entry.pick, place))

    # Time and the picture

    def update(self, seconds: float) -> bool:
        attempt, before = self.attempt, self.view.table
        if is_due := self._entry.picking.is_due(seconds):
            self._try(self._entry.picking.settle)
        changed = self.view.play_on(attempt.history, attempt.replay, seconds) | self._confetti.advance(seconds)
        self._found.resize(len(attempt.answers.ways) if attempt.answers else 0)
        if self.view.table != before:
            self._cursor = None
            self._confetti.stop()
        if isinstance(attempt.reply, Found) and attempt.reply is not self._cheered:
            self._cheered = attempt.reply
            self._confetti.start(0 if attempt.reply.earlier else self._feedback.motion(confetti.SECONDS))
            self._feedback.speaker.play(sound.WIN)
        return changed or is_due

    def _prompt(self) -> str:
        picking, table = self._entry.picking, self.attempt.history.position
        if self.attempt.replay:
            return playback_note(self.attempt.replay)
        if self._entry.formula:
            return dotted(f"{signs(self._entry.formula)}…", f"{keys.PICK} plays it")
        if last := result(table):
            return f"{pretty(last)} = {number(last.value)}"
        first = None if picking.first is None else table[picking.first]
        if first and picking.operator:
            return f"{number(first.value)} {signs(picking.operator)} {picking.typed or '…'}"
        if picking.typed:
            return f"{picking.typed}…"
        return dotted("Now an operator" if first else "Pick a card", commentary.reminder(self.attempt.rules))

    def draw(self, canvas: Canvas) -> None:
        attempt, history, replay = self.attempt, self.attempt.history, self.attempt.replay
        first, cards = self._entry.picking.first, places(history.position)
        move = attempt.reply.move if isinstance(attempt.reply, Hint) else None
        picked = (first,) if first is not None else (move.first, move.second) if move else ()
        draw_felt(canvas, self._prompt())
        ringed = next((at for at in (self._cursor, self._hover) if at in cards), None)
        self.view.draw(canvas, cards if attempt.answer else solvers_cards(replay) or picked, ringed)
        coming = replay.moves[replay.done :][:1] if replay and solvers_cards(replay) else []
        steps = made_by(history.start, history.moves + coming)
        draw_steps(canvas, steps, len(steps) - 1 if coming or attempt.answer else None)
        confetti.draw_confetti(canvas, FIELD, self._confetti.progress)
        known = (
            (str(attempt.answers.summary().difficulty).title(), commentary.score(attempt)) if attempt.answers else ()
        )
        draw_heading(canvas, f"Make {attempt.rules.target}", dotted(widened(spaced(attempt.hand)), *known))
        draw_panel(canvas, PANEL, commentary.remark(attempt, self._mode.dealt_as))
        self._draw_found(canvas)

    def _draw_found(self, canvas: Canvas) -> None:
        """The player's own answers, then a blank for each way that is still to find."""
        theme, found = canvas.theme, sorted(self.attempt.found, key=lambda form: form is None)
        for index, rect in self._found.rows(canvas):
            count, words = split_across(inset(rect, 8, 4), 20, REST, gap=14)
            canvas.text(str(index + 1), count, LABEL, theme.quiet, RIGHT)
            if form := found[index]:
                canvas.text(pretty(form), words, LARGE, theme.text)
                canvas.icon("tick", inset(words, GAP, 0).midright, 16, theme.good)
            else:
                canvas.box(words, theme.hollow, 8)
                canvas.text("not found yet", inset(words, GAP, 0), NOTE, theme.faint)
