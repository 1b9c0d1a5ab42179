"""The parts that the screens of the three-minute run and of Countdown's rounds both have."""

from functools import partial
from typing import NamedTuple

from game.base.keys import PAUSE, REDO, RESTART, UNDO
from game.base.words import tr
from game.ten.play.attempt import HandAttempt
from game.ten.play.run import Outcome, Phase
from game.ten.play.sprint import Sprint
from game.ten.play.timed_run import GO_ON, TimedRun
from game.ten.rules.hand import spaced
from game.ten.rules.teaching.instructions import game_name, other_game
from game.ten.screens.commentary import how_to_play
from game.ten.screens.hand_table import HandTable
from game.ten.screens.table_view import draw_target
from game.ui.context import Context
from game.ui.game_parts import draw_title
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    GAP,
    PANEL,
    ROW,
    SMALL_GAP,
    Rect,
    inset,
)
from game.ui.kit.parts import TITLE_LINE, PanelMessage, draw_list_panel, draw_message, list_under
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, STRONG, TextStyle, dotted, shrunk_to_fit

GUARD_SECONDS = 1.5  # after an ending, in which keys and clicks that were meant for the hand start nothing

HUGE = TextStyle(104, "Bold")  # for what a whole class must see


def _sprint_tune(mode: TimedRun, outcome: Outcome) -> sound.Tune:
    if mode.run.phase is Phase.OVER:
        return sound.FANFARE if mode.contest.is_best else sound.STUCK
    return sound.WIN if outcome.scores else sound.REFUSE


def _round_tune(outcome: Outcome) -> sound.Tune:
    if outcome is Outcome.OUT_OF_TIME:
        return sound.STUCK
    return sound.FANFARE if outcome.scores else sound.MERGE  # which is neither glad nor sad


def sound_result(context: Context, mode: TimedRun) -> None:
    """Play the tune for the hand that has just ended."""
    outcome = mode.run.played[-1].outcome
    context.speaker.play(_sprint_tune(mode, outcome) if isinstance(mode.contest, Sprint) else _round_tune(outcome))


def score_words(mode: TimedRun) -> str:
    """The score in words, or nothing before the first hand."""
    return tr("Score {count}", count=mode.contest.score) if mode.hand or mode.run.played else ""


def window_title(mode: TimedRun) -> str:
    parts = [mode.labels().name]
    if mode.hand:
        parts.append(tr("Paused") if mode.run.phase is Phase.PAUSED else spaced(mode.hand.hand))
    if score := score_words(mode):
        parts.append(score)
    return " - ".join(parts)


def start_again_button(mode: TimedRun, enabled: bool = True) -> Button:
    """The button is kept off the table, where the player may still be answering the last hand."""
    is_over = mode.run.phase is Phase.OVER
    return Button(tr("Start again"), RESTART, mode.contest.start, enabled, look="primary" if is_over else "plain")


def draw_game_or_score(canvas: Canvas, mode: TimedRun) -> None:
    """In the place of the target, before a run and after it."""
    draw_target(canvas, score_words(mode) if mode.run.phase is Phase.OVER else game_name(mode.rules))


class RunTable:
    """The hand on the table, which takes no input while the clock is paused."""

    def __init__(self, context: Context, mode: TimedRun, attempt: HandAttempt) -> None:
        self._mode = mode
        self._table = HandTable(context, attempt, attempt.write)
        self.attempt = attempt
        self.how = how_to_play(context.progress)
        self.box = self._table.box

    @property
    def _is_paused(self) -> bool:
        return self._mode.run.phase is Phase.PAUSED

    @property
    def listener(self) -> HandTable | None:
        return None if self._is_paused else self._table

    def buttons(self, calls: list[Button]) -> list[Button]:
        """`calls` are the buttons that end the hand, such as Skip."""
        attempt = self.attempt
        if self._is_paused:
            resume = Button(tr("Resume"), GO_ON, partial(self._mode.go_into, Phase.PLAYING), look="primary")
            return row(BOTTOM_ROW, start_again_button(self._mode), resume, even=True)  # Resume is where Pause was
        undo = Button(tr("Undo"), UNDO, attempt.undo, attempt.history.can_undo, repeats=True)
        redo = Button("", REDO, attempt.redo, repeats=True)  # with no label, it is only a key
        reset = Button(tr("Reset cards"), RESTART, attempt.restart, attempt.can_restart)
        bottom = [undo, reset]
        if self._mode.is_ticking:
            bottom.append(Button(tr("Pause"), PAUSE, self._mode.contest.pause))
        return [*self._table.buttons(calls), *row(BOTTOM_ROW, *bottom), redo]

    @property
    def is_moving(self) -> bool:
        return self._table.view.is_moving

    def advance(self, seconds: float) -> None:
        self._mode.advance(seconds, self._table.answer.typed)
        self._table.view.advance(seconds)

    def refresh(self) -> None:
        self._table.view.follow(self.attempt.history)

    def draw(self, canvas: Canvas) -> None:
        self._table.draw(canvas, takes_input=not self._is_paused)


class Line(NamedTuple):
    """One hand, in the list of those that were played."""

    left: str
    right: str


class RunPanel:
    """All that is beside the table: the title, a message, and a list of hands under it."""

    def __init__(self, mode: TimedRun) -> None:
        self._mode = mode
        self._message = PanelMessage("")
        self._lines: list[Line] = []
        self._room = PANEL
        self.scroller = ScrollList(PANEL, ROW)

    def show(self, message: PanelMessage, lines: list[Line], room: Rect = PANEL) -> None:
        self._message = message
        self._lines = lines
        self._room = room
        self.scroller.rect = list_under(message, room, len(lines))
        self.scroller.resize(len(lines))

    def _subtitle(self) -> str:
        mode = self._mode
        parts = [other_game(mode.rules)]
        table_shows_score = mode.run.phase is Phase.OVER or (isinstance(mode.contest, Sprint) and mode.is_ticking)
        if not table_shows_score:
            parts.append(score_words(mode))
        if mode.run.is_practice:
            parts.append(tr("Practice"))
        elif mode.best > mode.contest.score:
            parts.append(tr("Best {count}", count=mode.best))
        return dotted(*parts)

    def draw(self, canvas: Canvas, caption: str = "") -> None:
        draw_title(canvas, self._mode.labels(), self._subtitle())
        canvas.text(caption, TITLE_LINE, STRONG, canvas.theme.quiet, RIGHT)
        draw_message(canvas, self._room, self._message)
        if not self._lines:
            return
        draw_list_panel(canvas, self.scroller.rect)
        for index, rect in self.scroller.rows(canvas):
            line = self._lines[index]
            place = inset(rect, SMALL_GAP, 0)
            left_width = canvas.text(line.left, place, STRONG, canvas.theme.text)
            style = shrunk_to_fit(line.right, BODY, place.width - left_width - GAP)
            canvas.text(line.right, place, style, canvas.theme.quiet, RIGHT)
