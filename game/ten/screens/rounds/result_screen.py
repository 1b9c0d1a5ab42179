"""After a round of Countdown: its cards and the player's working, and then, once it is asked for, the best answer."""

from game.base.keys import FASTER, ONWARD, SLOWER, WATCH
from game.base.words import tr
from game.play.playback import Replay
from game.ten.play.attempt import history_of
from game.ten.play.rounds import Phase, Round, Rounds
from game.ten.play.saved_run import Outcome
from game.ten.play.timed_run import LATE_ANSWER, TimedRun
from game.ten.rules.reading.formula import can_begin
from game.ten.rules.reading.marking import merges_of
from game.ten.rules.table import made_by
from game.ten.screens.rounds.parts import (
    UNDER_THE_WORKING,
    RoundsScreen,
    draw_huge_target,
    lines_of,
    on_dealt_cards,
    points_words,
    round_words,
)
from game.ten.screens.run_parts import GUARD_SECONDS
from game.ten.screens.table_view import TableView, draw_fitting, draw_target, solvers_cards
from game.ui.context import Context
from game.ui.game_parts import playback_buttons
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BOTTOM_ROW, FIELD, MAIN_ROW, REST, ROW, split
from game.ui.kit.parts import PanelMessage, Remark
from game.ui.kit.text import DISPLAY, LARGE

_CAPTION, _FORMULA = split(UNDER_THE_WORKING, ROW, REST)
_STEPS_A_SECOND = 0.5  # slow enough for a class to follow


def _banner(played: Round) -> str:
    if played.is_exact:
        return tr("{count} points!", count=played.points)
    if played.outcome is Outcome.OUT_OF_TIME:
        return tr("Time’s up")
    return points_words(played.points)


def _on_another_way() -> Remark:
    return Remark(tr("To check another way, type it."))


def _message(played: Round) -> PanelMessage:
    working = f"{played.working} = {played.made}" if played.working else ""
    if played.is_exact:
        return PanelMessage(tr("Exactly right!"), working, "good", [_on_another_way()])
    if played.made:
        return PanelMessage(
            tr("You made {value}, {distance} away", value=played.made, distance=played.distance), working
        )
    return PanelMessage(
        tr("No number was made"), tr("If one was worked out on paper, type its working now, as a late answer.")
    )


def _best_answer_caption(played: Round) -> str:
    if played.is_exact:
        return tr("The shortest answer")
    if played.question.is_exact:
        return tr("It could be done")
    return tr("It could not be done. This is the nearest.")


class ResultScreen(RoundsScreen):
    def __init__(self, context: Context, mode: TimedRun, run: Rounds) -> None:
        super().__init__(context, mode, run)
        self._round = run.played[-1]
        deal = self._round.question.deal
        self._view = TableView(context)
        self._history = history_of(deal)
        self._own_moves = merges_of(self._round.working, deal)
        self._replay = Replay(self._history, merges_of(self._round.question.best, deal), lambda: None)
        self._replay.speed = _STEPS_A_SECOND
        self._confetti = Timer()
        self._guard = Timer()
        if self._round.is_exact:
            self._confetti.start(context.motion(CONFETTI_SECONDS))
        if self._round.outcome is Outcome.OUT_OF_TIME:
            self._guard.start(GUARD_SECONDS)

    @property
    def _is_revealed(self) -> bool:
        return self._run.phase is Phase.REVEALED

    def type(self, press: Press) -> bool:
        """To begin a formula is to begin a late answer, unless the player has been typing ever since the buzzer."""
        if not can_begin(press.text[:1]):
            return False
        if self._guard.running:
            self._guard.start(GUARD_SECONDS)
            return True
        self._run.take_late_answer()
        return self._context.screen.type(press)  # that is now the screen of the round itself

    def buttons(self) -> list[Button]:
        run = self._run
        label = tr("Final score") if run.is_over else tr("Next round")
        if self._is_revealed:
            onward = Button(label, ONWARD, self._move_on, look="primary")
            return self._step_buttons() + row(BOTTOM_ROW, onward)
        if self._round.is_exact:
            reveal = Button(tr("Show the shortest answer"), WATCH, run.reveal)
            onward = Button(label, ONWARD, self._move_on, look="primary")
            return row(MAIN_ROW, reveal) + row(BOTTOM_ROW, onward)
        is_ready = not self._guard.running
        cost = tr("It scores, but the run does not count for the best score.")
        reveal = Button(tr("Show the best answer"), WATCH, run.reveal, is_ready, "primary")
        late = Button(tr("Enter a late answer"), LATE_ANSWER, run.take_late_answer, is_ready, note=cost)
        not_enter = ONWARD.nth(1)  # Enter may have been meant for an answer
        onward = Button(label, not_enter, self._move_on, is_ready)
        return row(MAIN_ROW, reveal) + row(BOTTOM_ROW, late, onward, even=True)

    def _step_buttons(self) -> list[Button]:
        """The playback's buttons without Slower and Faster, as there are too few steps to need another speed."""
        buttons = [one for one in playback_buttons(MAIN_ROW, self._replay) if one.key not in (SLOWER, FASTER)]
        return row(MAIN_ROW, *buttons, even=True)

    def _move_on(self) -> None:
        self._run.move_on()
        if self._run.is_best:
            self._context.speaker.play(sound.FANFARE)

    @property
    def needs_time(self) -> bool:
        is_playing = self._is_revealed and self._replay.running
        return is_playing or self._view.is_moving or self._confetti.running or self._guard.running

    def advance(self, seconds: float) -> None:
        if self._is_revealed:
            self._replay.advance(seconds)
        self._view.advance(seconds)
        self._confetti.advance(seconds)
        self._guard.advance(seconds)

    def refresh(self) -> None:
        self._view.follow(self._history)
        message = _message(self._round)
        if self._is_revealed and not self._round.made:
            message = message._replace(body="")  # it is too late for a late answer
        if self._is_revealed:
            message = message._replace(remarks=[on_dealt_cards(self._round.question.deal), _on_another_way()])
        self._panel.show(message, lines_of(self._run.played))

    def draw(self, canvas: Canvas) -> None:
        if self._is_revealed:
            self._draw_best_answer(canvas)
        else:
            self._draw_own_working(canvas)
        draw_huge_target(canvas, self._round.target)
        draw_confetti(canvas, FIELD, self._confetti.progress)
        self._panel.draw(canvas, round_words(self._run))

    def _draw_own_working(self, canvas: Canvas) -> None:
        """All the cards are back in their places. Those that made the target stand out."""
        used = []
        if self._round.is_exact:
            for move in self._own_moves:
                used += [move.first, move.second]
        self._view.draw(canvas, raised=used)
        steps = made_by(self._history.start, self._own_moves)
        self._view.draw_steps(canvas, steps, lit=len(steps) - 1, uses_gold=self._round.is_exact)
        draw_target(canvas, _banner(self._round), UNDER_THE_WORKING)

    def _draw_best_answer(self, canvas: Canvas) -> None:
        replay = self._replay
        self._view.draw(canvas, solvers_cards(replay))
        steps = made_by(self._history.start, replay.moves)
        lit = min(replay.done, len(steps) - 1)
        self._view.draw_steps(canvas, steps, lit, dims_later=True)
        draw_fitting(canvas, _best_answer_caption(self._round), _CAPTION, LARGE, canvas.theme.felt_quiet)
        draw_fitting(canvas, self._round.question.best, _FORMULA, DISPLAY, canvas.theme.felt_text)
