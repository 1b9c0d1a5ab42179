"""Countdown's rounds: choosing the cards, playing a round, and the best answer after it."""

from collections.abc import Hashable
from functools import partial

from game.base.words import joined, phrase, tr, trn
from game.play.playback import Replay
from game.ten.play.attempt import HandAttempt, history_of
from game.ten.play.rounds import ROUNDS, Round, Rounds
from game.ten.play.timed_run import LARGE_CARDS, SKIP, TimedRun
from game.ten.rules.dealing.timed import Question
from game.ten.rules.reading.formula import read_formula
from game.ten.rules.reading.marking import play_formula
from game.ten.rules.table import made_by
from game.ten.screens.rules_screen import game_control
from game.ten.screens.run_parts import (
    GUARD_SECONDS,
    Line,
    RunPanel,
    RunTable,
    draw_game_or_score,
    draw_huge_target,
    start_again_button,
    window_title,
)
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TableView, draw_backs, solvers_cards
from game.ui.context import Context
from game.ui.kit.animation import Timer
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import (
    BOTTOM_ROW,
    GAP,
    Point,
)
from game.ui.kit.parts import PanelMessage
from game.ui.kit.text import HEADING, LARGE
from game.ui.screen import Screen

_ABOUT = phrase(
    "There are {count} rounds of 30 seconds. Get as near to the target as you can, with any of the cards; it cannot "
    "always be reached. You score 10 if you reach it, 7 within five, and 5 within ten."
)


def _points_words(played: Round) -> str:
    return trn("{n} point", "{n} points", played.points)


def _round_line(played: Round) -> Line:
    return Line(tr("{value} for {target}", value=played.made, target=played.target), _points_words(played))


def _best_answer_words(played: Round) -> str:
    best = played.question.best
    if played.made == played.target:
        return tr("The shortest answer is {answer}", answer=best)
    if played.question.is_exact:
        return tr("It could be done: {answer}", answer=best)
    return tr("It could not be done. The nearest is {answer}", answer=best)


class _BestAnswer:
    """Played out on the table, after a round."""

    def __init__(self, context: Context, question: Question) -> None:
        self.question = question
        self._view = TableView(context)
        self._history = history_of(question.deal)
        moves = play_formula(read_formula(question.best), self._history.start, question.deal.rules).merges
        self._steps = made_by(self._history.start, moves)
        self._replay = Replay(self._history, moves, self._follow)
        self._replay.speed = 0.5
        self._follow()

    def _follow(self) -> None:
        self._view.follow(self._history)

    @property
    def is_moving(self) -> bool:
        return self._replay.running or self._view.is_moving

    def advance(self, seconds: float) -> None:
        self._replay.advance(seconds)
        self._view.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, solvers_cards(self._replay))
        lit = min(self._replay.done, len(self._steps) - 1)
        self._view.draw_steps(canvas, self._steps, lit, dims_later=True)


class RoundsScreen(Screen):
    """There is a new one for each hand, and for each time that the table is empty."""

    takes_text = True

    def __init__(self, context: Context, mode: TimedRun, run: Rounds) -> None:
        self._mode = mode
        self._run = run
        self._hands = run.hands
        attempt = run.hands.attempt
        self._table = RunTable(context, run, attempt) if attempt else None
        self._panel = RunPanel(mode)
        self.box = self._table.box if self._table else None
        self.scroller = self._panel.scroller
        self._context = context
        self._best: _BestAnswer | None = None
        self._guard = Timer()
        if run.played and not attempt and not run.hands.clock.is_paused:
            self._guard.start(GUARD_SECONDS)

    @property
    def title(self) -> str:
        return window_title(self._mode)

    # Input

    def look_away(self) -> None:
        self._hands.clock.pause()

    def type(self, press: Press) -> bool:
        return self._table is not None and self._table.type(press)

    def paste(self, text: str) -> bool:
        return self._table is not None and self._table.paste(text)

    def press(self, key: str) -> None:
        self._panel.scroller.press(key)

    def point(self, at: Point) -> Hashable:
        return self._table.point(at) if self._table else None

    def click(self, at: Point) -> None:
        if self._table:
            self._table.click(at)

    def buttons(self) -> list[Button]:
        run = self._run
        if self._table:
            declare = Button(tr("Declare {value}", value=self._hands.saved.closest), SKIP, run.declare)
            return self._table.buttons([declare])
        buttons = []
        if not run.is_over:
            buttons += self._large_card_buttons()
        if run.played:
            buttons += row(BOTTOM_ROW, start_again_button(run, not self._guard.running))
        if run.is_over or not run.played:
            buttons += game_control(self._mode.rules, self._mode.choose_rules)
        return buttons

    def _large_card_buttons(self) -> list[Button]:
        is_ready = not (self._hands.is_dealing or self._guard.running)
        look: Look = "primary" if is_ready else "felt"
        buttons = []
        for count, name in enumerate(LARGE_CARDS.names):
            deal = partial(self._run.deal_round, count)
            buttons.append(Button(name, LARGE_CARDS.nth(count), deal, is_ready, look, text=HEADING))
        return row(LOW_ROW, *buttons, even=True)

    # Time and the picture

    @property
    def needs_time(self) -> bool:
        is_showing_best = self._best is not None and self._best.is_moving
        return self._hands.is_running or self._guard.running or is_showing_best

    def advance(self, seconds: float) -> None:
        self._guard.advance(seconds)
        if self._table:
            self._table.advance(seconds)
        if self._best:
            self._best.advance(seconds)

    def refresh(self) -> None:
        played = self._run.played
        if self._table:
            self._table.refresh()
        elif not played:
            self._best = None
        elif not self._best:
            self._best = _BestAnswer(self._context, played[-1].question)
        self._panel.show(self._message(played), [_round_line(one) for one in played])

    def _message(self, played: list[Round]) -> PanelMessage:
        if self._table:
            return self._message_in_round(self._table.attempt, number=len(played) + 1)
        if not played:
            return PanelMessage(tr("The numbers round"), tr(_ABOUT, count=ROUNDS))
        last = played[-1]
        best = _best_answer_words(last)
        if not self._run.is_over:
            return PanelMessage(tr("You made {value}: {points}", value=last.made, points=_points_words(last)), best)
        if self._run.is_best:
            return PanelMessage(tr("A new best!"), best, "good")
        return PanelMessage(tr("That was the last round"), best)

    def _message_in_round(self, attempt: HandAttempt, number: int) -> PanelMessage:
        if self._hands.clock.is_paused:
            return PanelMessage(tr("Paused"))
        if attempt.refusal:
            return PanelMessage(tr("That does not work"), attempt.refusal, "bad")
        heading = tr("Round {number} of {all}", number=number, all=ROUNDS)
        return PanelMessage(
            heading, joined(tr(self._table.how if self._table else ""), tr("Your closest number counts."))
        )

    def draw(self, canvas: Canvas) -> None:
        if self._table:
            self._table.draw(canvas)  # a paused round stays in view, for a class to work on
            self._table.draw_clock(canvas, f":{self._hands.clock.whole_seconds:02}")
        else:
            self._draw_between_rounds(canvas)
        self._panel.draw(canvas)

    def _draw_between_rounds(self, canvas: Canvas) -> None:
        if self._best:
            self._best.draw(canvas)
        else:
            draw_backs(canvas, self._mode.rules.size)
        if self._best and not self._run.is_over:
            draw_huge_target(canvas, self._best.question.deal.rules.target)
        else:
            draw_game_or_score(canvas, self._run)
        if not self._run.is_over:
            prompt = tr("To deal, choose how many large cards (25, 50, 75, 100)")
            canvas.text(prompt, PAD_ROW.move(0, GAP), LARGE, canvas.theme.felt_text, CENTRE)
