"""After a round of Countdown. Its six cards stay in view, while answers are checked and the best one is revealed."""

from game.base.keys import ONWARD
from game.base.words import tr
from game.ten.play.rounds import ROUNDS, Checked, Rounds, points_of, steps_of, target_of
from game.ten.play.run import Outcome, Played
from game.ten.play.timed_run import REVEAL, TimedRun
from game.ten.rules.expression import Form
from game.ten.rules.reading.formula import can_begin
from game.ten.screens.answer_box import AnswerBox
from game.ten.screens.rounds.parts import RoundsScreen, draw_huge_target, lines_of, points_words, round_words
from game.ten.screens.run_parts import GUARD_SECONDS
from game.ten.screens.table_view import PAD_ROW, draw_fitting, draw_steps, draw_turning
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BOTTOM_ROW, FIELD, MAIN_ROW, Point
from game.ui.kit.parts import PanelMessage, Remark
from game.ui.kit.text import DISPLAY


def _banner(played: Played) -> str:
    if played.made == target_of(played):
        return tr("{count} points!", count=points_of(played))
    if played.outcome is Outcome.OUT_OF_TIME and not played.made:
        return tr("Time’s up")
    return points_words(points_of(played))


def _how_near(check: Checked, target: int) -> str:
    if check.value != target:
        return tr("{value} is {distance} away", value=check.value, distance=abs(check.value - target))
    return tr("Exactly right!") if check.steps else tr("{value} is the target. How?", value=target)


def _on_best_answer(played: Played) -> str:
    if played.made == target_of(played):
        return tr("The shortest answer")
    return tr("It could be done") if played.question.is_exact else tr("It could not be done. This is the nearest.")


class ResultScreen(RoundsScreen):
    def __init__(self, context: Context, mode: TimedRun, rounds: Rounds) -> None:
        super().__init__(context, mode, rounds)
        self._answer = AnswerBox(context, self._check)
        self.box = self._answer.box
        self._checked: Checked | None = None
        self._deal = self._round.question.deal
        self._best_steps = steps_of(self._round.question.best, self._deal)
        self._confetti = Timer()
        self._guard = Timer()
        if self._round.outcome is Outcome.SOLVED:
            self._confetti.start(context.motion(CONFETTI_SECONDS))
        if self._round.outcome is Outcome.OUT_OF_TIME:
            self._guard.start(GUARD_SECONDS)

    @property
    def _round(self) -> Played:
        return self._mode.run.played[-1]

    @property
    def _is_all_revealed(self) -> bool:
        """The whole formula comes after its steps."""
        return self._mode.run.lines_shown > len(self._best_steps)

    def _check(self, text: str) -> None:
        self._checked = None  # if this one is refused, the last one's verdict must not stand for it
        self._checked = self._rounds.check(text)
        if self._checked.steps and self._checked.value == self._deal.rules.target:
            self._confetti.start(self._context.motion(CONFETTI_SECONDS))
            self._context.speaker.play(sound.WIN)

    def _reveal_line(self) -> None:
        """After a check, the lines that were out come back first."""
        if not (self._is_all_revealed or (self._checked and self._mode.run.lines_shown)):
            self._rounds.reveal_line()
        self._checked = None
        self._answer.refusal = ""
        self._context.speaker.play(sound.MERGE)

    def _move_on(self) -> None:
        self._rounds.move_on()
        if self._rounds.is_best:
            self._context.speaker.play(sound.FANFARE)

    def type(self, press: Press) -> bool:
        """A player who has been typing ever since the buzzer is not beginning a late answer."""
        if self._guard.running and can_begin(press.text[:1]):
            self._guard.start(GUARD_SECONDS)
            return True
        return self._answer.type(press)

    def paste(self, text: str) -> bool:
        return self._answer.paste(text)

    def click(self, at: Point) -> None:
        if self._answer.box.rect.collidepoint(at):
            self._answer.box.click(at)
        elif FIELD.collidepoint(at) and self._mode.run.lines_shown:
            self._reveal_line()

    def buttons(self) -> list[Button]:
        run = self._mode.run
        is_ready = not self._guard.running
        is_exact = self._round.made == self._deal.rules.target
        label = tr("Final score") if len(run.played) >= ROUNDS else tr("Next round")
        if run.lines_shown and not self._checked:
            asks = tr("Next line") if run.lines_shown < len(self._best_steps) else tr("The whole formula")
        else:
            asks = tr("Show the shortest answer") if is_exact else tr("Show the best answer")
        has_more = bool(self._checked) or not self._is_all_revealed
        leads = has_more and not is_exact
        # Enter presses the bright button. Just after a check there is none, as Enter may be pressed twice.
        look: Look = "primary" if leads and not self._checked else "plain"
        reveal = Button(asks, REVEAL, self._reveal_line, is_ready and has_more, look)
        is_bright = not (leads or self._checked or self._answer.buttons() or self._answer.refusal)
        onward = Button(label, ONWARD.nth(1), self._move_on, is_ready, "primary" if is_bright else "plain")
        return row(MAIN_ROW, *(self._answer.buttons() or [reveal])) + row(BOTTOM_ROW, onward)

    @property
    def needs_time(self) -> bool:
        return self._confetti.running or self._guard.running

    def advance(self, seconds: float) -> None:
        self._confetti.advance(seconds)
        self._guard.advance(seconds)

    def refresh(self) -> None:
        self._panel.show(self._message(), lines_of(self._mode.run.played))

    def _message(self) -> PanelMessage:
        played, target = self._round, self._deal.rules.target
        if self._answer.refusal:
            return PanelMessage(tr("That does not work"), self._answer.refusal, "bad")
        if self._mode.run.lines_shown:
            return PanelMessage(_on_best_answer(played), tr("Working is still checked, but no longer scores."))
        working = f"{played.working} = {played.made}" if played.working else ""
        if played.made == target:
            return PanelMessage(tr("Exactly right!"), working, "good")
        late = [Remark(tr("Closer working still scores, as practice."), is_quiet=True)]
        if not played.made:
            return PanelMessage(tr("No number was made"), remarks=late)
        heading = tr("You made {value}, {distance} away", value=played.made, distance=abs(played.made - target))
        return PanelMessage(heading, working, remarks=late)

    def draw(self, canvas: Canvas) -> None:
        hand, rules = self._deal
        shown = self._mode.run.lines_shown
        steps: list[Form]
        if self._answer.refusal:
            steps, banner = [], tr("That does not work")
        elif self._checked:
            steps, banner = self._checked.steps, _how_near(self._checked, rules.target)
        elif shown:
            steps, banner = self._best_steps[:shown], self._round.question.best if self._is_all_revealed else ""
        else:
            steps, banner = steps_of(self._round.working, self._deal), _banner(self._round)
        draw_turning(canvas, hand, len(hand))
        is_gold = bool(steps) and steps[-1].value == rules.target
        draw_steps(canvas, len(hand), steps, lit=len(steps) - 1, uses_gold=is_gold)
        draw_fitting(canvas, banner, PAD_ROW, DISPLAY, canvas.theme.accent)
        self._answer.draw(canvas, tr("Check a number, or some working"))
        draw_huge_target(canvas, rules.target)
        draw_confetti(canvas, FIELD, self._confetti.progress)
        self._panel.draw(canvas, round_words(self._rounds))
