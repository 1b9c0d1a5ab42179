"""The screen on which a hand is played. It turns events into calls on an attempt, and draws that."""

from collections.abc import Callable, Hashable
from functools import partial

from game.common import InputError
from game.keys import COPY, HINT, NO_KEY, ONWARD, RESTART, TAKE_OVER, WATCH
from game.play import terms
from game.play.attempt import HelpUsed
from game.play.endless import Endless
from game.play.hand_attempt import Found, HandAttempt, HintLevel
from game.play.mode import Mode
from game.ten.expression import OPERATORS, Form, number, pretty, signs
from game.ten.formula import can_begin, written_hand
from game.ten.hand import LONGEST_TEXT, spaced
from game.ten.table import made_by, places, result
from game.ui.context import Context
from game.ui.game_parts import (
    bottom_row,
    button,
    draw_title,
    mode_buttons,
    panel_of,
    playback_buttons,
    playback_note,
    priced,
    redo_button,
    shows_more,
)
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import FIELD, GAP, MAIN_ROW, REST, Point, inset, split, split_across
from game.ui.kit.parts import draw_facts, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, HEADING, LABEL, LARGE, dotted, widened
from game.ui.kit.text_box import TextBox
from game.ui.screen import Screen
from game.ui.ten import commentary, keys
from game.ui.ten.rules_screen import rules_button
from game.ui.ten.solve_screen import show_ways
from game.ui.ten.table_view import LOW_ROW, PAD_ROW, TOP_ROW, TableView, draw_felt, draw_steps, place_at, solvers_cards
from game.words import tr, trn


class HandScreen(Screen):
    takes_text = True
    box: TextBox

    def __init__(self, context: Context, mode: Mode, attempt: HandAttempt) -> None:
        self._context, self._mode, self.attempt = context, mode, attempt
        self.view, self._confetti, self.box = TableView(context), Timer(), TextBox(TOP_ROW, LONGEST_TEXT)
        self.view.follow(attempt.history)
        self._panel = panel_of(mode).union(MAIN_ROW)
        _, self._below, self._foot = split(inset(self._panel, GAP), 112, REST, 38, gap=4)
        self.scroller = self._list = ScrollList(self._below, 34)
        self._ways: list[tuple[Form, bool]] = []  # those that are listed, and whether the player found each
        self._hover: int | None = None
        self._cheered: Found | None = None

    @property
    def title(self) -> str:
        attempt, table = self.attempt, self.attempt.history.position
        if last := result(table):
            state = attempt.score if attempt.answer else tr("makes {value}", value=last.value)
        else:
            state = trn("{n} card left", "{n} cards left", len(places(table)))
        return f"{spaced(attempt.level)} - {state}"

    # Input

    def _try(self, action: Callable[[], object]) -> None:
        """Do something with the cards or the box, or say why not."""
        attempt = self.attempt
        attempt.replay, attempt.refusal = None, ""
        try:
            action()
        except InputError as error:
            attempt.refusal = str(error)
            self._context.speaker.play(sound.REFUSE)

    def _submit(self) -> None:
        """A formula for these cards; or, in Endless, four cards of the player's own."""
        try:
            self.attempt.write(self.box.text)
        except InputError:
            hand = written_hand(self.box.text, [str(card.value) for card in self.attempt.history.position if card])
            if not (hand and isinstance(self._mode, Endless)):
                raise
            self._mode.open(hand)
        self.box.clear()

    def _click_on(self, text: str, otherwise: Callable[[], None]) -> None:
        """Once there is text in the box, a card or a sign that is clicked goes in too."""
        self._try(otherwise if self.box.is_empty else partial(self.box.insert, text))
        self._context.speaker.play(sound.PICK)

    def type(self, press: Press) -> bool:
        """While the box is empty, keys keep their other meanings."""
        is_control = self.attempt.replay and press.name in ("+", "-", "=")
        if self.box.is_empty and (is_control or not can_begin(press.text[:1])):
            return press.name in keys.ERASE  # held down, it would go on from the box to undo the game
        if is_taken := press.name not in keys.SUBMIT and press.name not in keys.DROP and self.box.takes(press):
            self._try(partial(self.box.press, press))
        return is_taken

    def paste(self, text: str) -> bool:
        self._try(partial(self.box.insert, text.strip()))
        return True

    def buttons(self) -> list[Button]:
        attempt, context = self.attempt, self._context
        copy = Button(tr("Copy"), COPY, partial(context.copy, spaced(attempt.level), tr("Copied the cards")))
        rarer = [redo_button(attempt), copy]
        return [
            *self._main_buttons(),
            *(playback_buttons(PAD_ROW, attempt.replay, "felt") if attempt.replay else self._operators()),
            *mode_buttons(self._mode, [rules_button(context)] if self._mode.rules else []),
            *bottom_row(self._mode, attempt, attempt.is_won),
            *(row(self._foot, *rarer) if shows_more(context.progress, attempt) else rarer),
            Button("", RESTART, attempt.restart, attempt.can_restart),
        ]

    def _operators(self) -> list[Button]:
        selection, is_open = self.attempt.selection, not (self.box.is_empty and result(self.attempt.history.position))
        buttons = []
        for sign in OPERATORS:
            choose = partial(self._click_on, signs(sign), partial(selection.choose, sign))
            buttons.append(Button(signs(sign), NO_KEY, choose, is_open, "felt", text=HEADING))
            buttons[-1].look = "primary" if sign == selection.operator else "felt"
        return row(PAD_ROW, *buttons, even=True)

    def _main_buttons(self) -> list[Button]:
        attempt = self.attempt
        label = tr("Another hint") if attempt.hint else tr("Hint")
        hint = Button(label, HINT, attempt.ask_hint, not (attempt.answer or attempt.is_impossible), "felt")
        if not self.box.is_empty:
            clear = Button(tr("Clear"), keys.DROP, partial(self._try, self.box.clear), look="felt")
            submit = Button(tr("Work it out"), keys.SUBMIT, partial(self._try, self._submit), look="primary")
            return row(LOW_ROW, clear, submit)
        if attempt.replay and not attempt.replay.finished:
            return [*row(LOW_ROW, Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary")), hint]
        watch = partial(show_ways, self._context, attempt.level) if attempt.is_impossible else attempt.watch
        if not attempt.answer:
            return row(
                LOW_ROW,
                priced(hint, attempt, HelpUsed.HINT),
                priced(Button(tr("Watch the solver"), WATCH, watch, look="felt"), attempt, HelpUsed.SOLVER),
                even=True,
            )
        if attempt.help_used is HelpUsed.SOLVER:
            again = Button(tr("Try it yourself"), ONWARD.nth(0), attempt.restart, look="primary")
            return row(LOW_ROW, again, button(self._mode.onward()._replace(key=ONWARD.nth(1)), "felt"), even=True)
        again = Button(tr("Find another way"), RESTART, attempt.restart, None in attempt.found, "felt")
        onward = button(self._mode.onward(), "primary")
        return [*row(LOW_ROW, again, onward, even=True), Button("", WATCH, watch)]

    def press(self, key: str) -> None:
        self._list.press(key)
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

    def advance(self, seconds: float) -> bool:
        return self.view.advance(seconds, self.attempt.replay) | self._confetti.advance(seconds)

    @property
    def moment(self) -> Hashable:
        return self.attempt.history.done, self.view.is_moving

    def refresh(self) -> None:
        attempt, replay = self.attempt, self.attempt.replay
        self.view.follow(attempt.history, max(replay.speed, 1) if replay else 1)
        if attempt.answer and self.view.is_moving:  # the win is told once the cards have met
            return
        if not attempt.answer:
            self._confetti.stop()
        if attempt.just_found and attempt.just_found is not self._cheered:
            self._cheered = attempt.just_found
            self._confetti.start(0 if self._cheered.earlier else self._context.motion(CONFETTI_SECONDS))
            self._context.speaker.play(sound.WIN)
        ways = zip(attempt.found, attempt.answers.ways if attempt.answers else [], strict=True)
        self._ways = [(own or way[0], bool(own)) for own, way in ways if own or attempt.help_used is HelpUsed.SOLVER]
        self._left = len(attempt.found) - len(self._ways)
        self._list.resize(len(self._ways) + bool(self._left))
        self._labels = self._mode.labels()
        self._message = commentary.message(attempt, self._labels.prompt)
        known = (terms.difficulty(attempt.difficulty), attempt.score) if attempt.difficulty else ()
        self._subtitle = dotted(widened(spaced(attempt.level)), *known)

    def _raised(self) -> tuple[int, ...]:
        attempt, first = self.attempt, self.attempt.selection.first
        if attempt.answer:
            return tuple(places(attempt.history.position))
        if first is None and (hint := attempt.hint) and hint.level is HintLevel.NEXT_MOVE:
            return hint.moves[0].first, hint.moves[0].second
        return solvers_cards(attempt.replay) if first is None else (first,)

    def draw(self, canvas: Canvas) -> None:
        attempt = self.attempt
        history, replay, selection = attempt.history, attempt.replay, attempt.selection
        draw_felt(canvas)
        last, rule = result(history.position), commentary.reminder(attempt.rules)
        placeholder = f"{pretty(last)} = {number(last.value)}" if last else dotted(tr("Type an answer"), rule)
        self.box.draw(canvas, placeholder, bool(attempt.refusal) and not self.box.is_empty)
        self.view.draw(canvas, self._raised(), self._hover if self._hover in places(history.position) else None)
        coming = replay.moves[replay.done :][:1] if replay and solvers_cards(replay) else []
        steps, first = made_by(history.start, history.moves + coming), history.position[selection.first or 0]
        begun = f"{number(first.value)} {signs(selection.operator)} …" if first and selection.operator else ""
        draw_steps(canvas, steps, len(steps) - 1 if coming or attempt.answer else None, begun=begun)
        draw_confetti(canvas, FIELD, self._confetti.progress)
        draw_title(canvas, self._labels, self._subtitle)
        draw_panel(canvas, self._panel, self._message, playback_note(replay) if replay else "")
        if not shows_more(self._context.progress, attempt):
            self._draw_ways(canvas)
            canvas.text(self._labels.tally, inset(self._foot, 8, 0), BODY, canvas.theme.accent_text)
        elif attempt.answers:
            counts = {tr("Ways"): len(attempt.answers.ways), tr("Forms"): len(attempt.answers.forms)}
            draw_facts(canvas, inset(self._below, 8, 0), [(label, f"{n:,}") for label, n in counts.items()])

    def _draw_ways(self, canvas: Canvas) -> None:
        """The player's own answers, and then how many are left; or every way, once the solver has been called."""
        theme, left = canvas.theme, self._left
        for index, rect in self._list.rows(canvas):
            count, words = split_across(inset(rect, 8, 0), 20, REST, gap=14)
            if index < len(self._ways):
                form, is_own = self._ways[index]
                canvas.text(str(index + 1), count, LABEL, theme.quiet, RIGHT)
                canvas.text(pretty(form), words, LARGE, theme.text)
                if is_own:
                    canvas.icon("tick", inset(words, GAP, 0).midright, 16, theme.good)
            elif self._ways:
                canvas.text(trn("{n} more way to find", "{n} more ways to find", left), words, BODY, theme.quiet)
            else:
                canvas.text(trn("{n} way to find", "{n} ways to find", left), inset(rect, 8, 0), BODY, theme.quiet)
