"""A timed run: before it, during it, paused, and at its end."""

import math
from collections.abc import Hashable

from game.base.keys import PAUSE, REDO, RESTART, UNDO
from game.base.words import joined, phrase, tr, trn
from game.ten.play.attempt import HandAttempt
from game.ten.play.timed_run import GO_ON, NO_WAY, SKIP, SKIP_COSTS, WRONG_CALL_COSTS, Outcome, TimedRun
from game.ten.rules.hand import spaced
from game.ten.screens import commentary
from game.ten.screens.hand_table import HandTable
from game.ten.screens.table_view import LOW_ROW, draw_backs
from game.ui.context import Context
from game.ui.game_parts import UNDER_CHOICES, draw_title, mode_buttons
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BOTTOM_ROW, GAP, MAIN_ROW, REST, Point, inset, split
from game.ui.kit.parts import PanelMessage, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LARGE, STRONG, TextStyle, widened
from game.ui.screen import Screen

_PANEL = UNDER_CHOICES.union(MAIN_ROW)
_, _BELOW = split(inset(_PANEL, 20, GAP), 76, REST)
_, _FIGURE, _CAPTION, _ = split(_BELOW, REST, 96, 30, 70)
_HUGE = TextStyle(72, "Bold")
_RULES = phrase(
    "Make 10 from as many hands as you can in three minutes. About one in six cannot be done: choose “No way” for "
    "a point. If you are wrong, you lose {wrong} seconds. A skip loses {skip}."
)
_VERDICTS = {
    Outcome.SOLVED: phrase("{cards}: right!"),
    Outcome.RIGHT_CALL: phrase("{cards}: right, there is no way!"),
    Outcome.WRONG_CALL: phrase("{cards} can make 10"),
    Outcome.SKIPPED: phrase("{cards}: skipped"),
}


class TimedScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, run: TimedRun) -> None:
        """There is a new screen for each hand, so this is where the last hand's sound is made."""
        attempt = run.attempt if isinstance(run.attempt, HandAttempt) else None
        self._run, self._attempt = run, attempt
        self._whole_table = HandTable(context, attempt, attempt.write) if attempt else None
        self.box = self._whole_table.box if self._whole_table else None
        self.scroller = self._list = ScrollList(_BELOW, 34)
        if run.played and not run.is_paused:
            verdict = sound.WIN if run.played[-1][1].scores else sound.REFUSE
            context.speaker.play(verdict if attempt else sound.FANFARE if run.is_best else sound.STUCK)

    @property
    def _table(self) -> HandTable | None:
        """None while the cards are hidden."""
        return None if self._run.is_paused else self._whole_table

    @property
    def _is_over(self) -> bool:
        return bool(self._run.played) and not self._attempt

    @property
    def _clock(self) -> str:
        return "{}:{:02}".format(*divmod(math.ceil(self._run.seconds_left), 60))

    @property
    def title(self) -> str:
        run, score = self._run, tr("Score {count}", count=self._run.score)
        state = spaced(run.question.hand) if self._table else tr("Paused") if self._attempt else ""
        return " - ".join(filter(None, (run.labels().name, state, score if self._attempt or self._is_over else "")))

    def look_away(self) -> None:
        self._run.is_paused = True

    def buttons(self) -> list[Button]:
        run, attempt, choices = self._run, self._attempt, mode_buttons(self._run)
        if attempt and self._table:
            calls = [
                Button(tr("No way"), NO_WAY, run.call_no_way, look="felt"),
                Button(tr("Skip"), SKIP, run.skip, look="felt"),
            ]
            undo = Button(tr("Undo"), UNDO, attempt.undo, attempt.history.can_undo)
            restart = Button(tr("Reset cards"), RESTART, attempt.restart, attempt.can_restart)
            bottom = row(BOTTOM_ROW, undo, restart, Button(tr("Pause"), PAUSE, run.toggle_pause))
            return [*self._table.buttons(calls), *bottom, Button("", REDO, attempt.redo), *choices]
        if attempt:
            go = Button(tr("Resume"), GO_ON, run.toggle_pause, look="primary")
            return [*row(LOW_ROW, go), *row(BOTTOM_ROW, Button(tr("Start again"), RESTART, run.start)), *choices]
        if self._is_over:  # not on Enter or on the table, where the player may still be answering the last hand
            return [*row(BOTTOM_ROW, Button(tr("Start again"), RESTART, run.start, look="primary")), *choices]
        return [*row(LOW_ROW, Button(tr("Start"), GO_ON, run.start, not run.is_dealing, "primary")), *choices]

    def type(self, press: Press) -> bool:
        return bool(self._table and self._table.type(press))

    def paste(self, text: str) -> bool:
        return bool(self._table and self._table.paste(text))

    def press(self, key: str) -> None:
        self._list.press(key)

    def point(self, at: Point) -> Hashable:
        return self._table and self._table.point(at)

    def click(self, at: Point) -> None:
        if self._table:
            self._table.click(at)

    def advance(self, seconds: float) -> bool:
        self._run.advance(seconds)
        return bool(self._table and self._table.view.advance(seconds))

    @property
    def moment(self) -> Hashable:
        return math.ceil(self._run.seconds_left)

    def refresh(self) -> None:
        if self._attempt and self._table:
            self._table.view.follow(self._attempt.history)
        self._list.resize(len(self._run.missed) * self._is_over)

    def _message(self) -> PanelMessage:
        run = self._run
        if self._is_over:
            missed = trn("You missed this hand:", "You missed these {n} hands:", len(run.missed))
            return PanelMessage(tr("A new best!") if run.is_best else tr("Time is up"), missed, "good")
        if not self._attempt:
            return PanelMessage(tr("Against the clock"), tr(_RULES, wrong=WRONG_CALL_COSTS, skip=SKIP_COSTS))
        if run.is_paused:
            return PanelMessage(tr("Paused"), tr("The clock has stopped, and the cards are hidden."))
        if fault := commentary.on_fault(self._attempt):
            return fault
        if not run.played:
            return PanelMessage(tr("Make 10, or say “No way”"), tr(commentary.HOW))
        (hand, _), outcome = run.played[-1]
        heading = tr(_VERDICTS[outcome], cards=widened(spaced(hand)))
        if outcome.scores:
            return PanelMessage(heading, "", "good")
        cost = SKIP_COSTS if outcome is Outcome.SKIPPED else WRONG_CALL_COSTS
        return PanelMessage(
            heading, joined(tr("That cost {count} seconds.", count=cost), tr("The answer comes at the end.")), "bad"
        )

    def draw(self, canvas: Canvas) -> None:
        run, theme = self._run, canvas.theme
        score, best = tr("Score {count}", count=run.score), tr("Best score {count}", count=run.best) * bool(run.best)
        if self._table:
            self._table.draw(canvas)
        else:
            draw_backs(canvas, *((score, best) if self._is_over else ()))
        draw_title(canvas, run.labels(), best)
        draw_panel(canvas, _PANEL, self._message())
        if not self._is_over:
            canvas.text(self._clock, _FIGURE, _HUGE, theme.bad if run.seconds_left <= 20 else theme.text, CENTRE)
            canvas.text(score if self._attempt else "", _CAPTION, LARGE, theme.accent_text, CENTRE)
        for index, rect in self._list.rows(canvas):
            hand, answer = run.missed[index]
            canvas.box(split(rect, 1.4)[0], theme.tile)
            canvas.text(widened(spaced(hand)), rect, STRONG, theme.text)
            words, style, ink = (answer, LARGE, theme.text) if answer else (tr("No way"), BODY, theme.quiet)
            canvas.text(words, inset(rect, 6, 0), style, ink, RIGHT)
