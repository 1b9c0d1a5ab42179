"""The three-minute run: before it, during it, paused, and at its end."""

from game.base.words import joined, phrase, tr, trn
from game.ten.play.run import Outcome, Phase, Played
from game.ten.play.sprint import SKIP_COSTS, WRONG_CALL_COSTS, Sprint, seconds_lost
from game.ten.play.timed_run import GO_ON, NO_WAY, SKIP, TimedRun
from game.ten.rules.dealing.timed import Question
from game.ten.rules.hand import KRYPTO, spaced
from game.ten.rules.teaching.instructions import instructions
from game.ten.screens import commentary
from game.ten.screens.game_menu import game_menu
from game.ten.screens.run_parts import (
    GUARD_SECONDS,
    Line,
    RunPanel,
    RunTable,
    draw_game_or_score,
    start_again_button,
    window_title,
)
from game.ten.screens.table_view import LOW_ROW, TOP_ROWS, draw_backs, draw_sixth_card, draw_target
from game.ui.context import Context
from game.ui.kit.animation import Timer
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    GAP,
    LINE,
    REST,
    TALL_PANEL,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, Remark
from game.ui.kit.text import LARGE, TextStyle, widened
from game.ui.screen import Listener, Screen

_ABOUT = phrase(
    "Solve as many hands as you can in three minutes. Some cannot be done: choose “No way” for "
    "a point. A wrong call costs {wrong} seconds, and a skip costs {skip}."
)
_VERDICTS = {
    Outcome.SOLVED: phrase("{cards}: right!"),
    Outcome.RIGHT_CALL: phrase("{cards}: right, there is no way!"),
    Outcome.WRONG_CALL: phrase("{cards}: there is a way"),
    Outcome.SKIPPED: phrase("{cards}: skipped"),
}


def _answer_line(missed: Question) -> Line:
    hand, rules = missed.deal
    cards = widened(spaced(hand))
    if not missed.is_exact:
        return Line(cards, tr("No way"))
    if rules.has_own_deck:  # each of its hands has a target of its own
        return Line(cards, f"{missed.best} = {rules.target}")
    return Line(cards, missed.best)


def _verdict(last: Played) -> PanelMessage:
    heading = tr(_VERDICTS[last.outcome], cards=widened(spaced(last.question.deal.hand)))
    if last.outcome.scores:
        return PanelMessage(heading, "", "good")
    cost = tr("That cost {count} seconds.", count=seconds_lost(last.outcome))
    return PanelMessage(heading, joined(cost, tr("The answer comes at the end.")), "bad")


def _draw_figures(canvas: Canvas, target: int, mode: TimedRun) -> None:
    """The target, the score and the clock, each under its name. Krypto's target is a sixth card."""
    theme = canvas.theme
    warning = theme.arrows[1]  # the orange of Arrooow's right arrow
    figures = [
        (tr("Target"), str(target), theme.accent),
        (tr("Score"), str(mode.contest.score), theme.felt_text),
        (tr("Time"), mode.run.clock, warning if mode.run.is_nearly_up else theme.felt_text),
    ]
    for index, place in enumerate(split_across(TOP_ROWS, REST, REST, REST)):
        name, figure, ink = figures[index]
        above, below = split(place, LINE, REST)
        canvas.text(name, above, LARGE, theme.felt_quiet, CENTRE)
        if index == 0 and mode.rules.game == KRYPTO.game:
            draw_sixth_card(canvas, figure, inset(below, GAP / 2))
        else:
            canvas.text(figure, below, TextStyle(72, "Bold"), ink, CENTRE)


class SprintScreen(Screen):
    """A new screen is made for each hand, and for each time that the table is empty."""

    takes_text = True

    def __init__(self, context: Context, mode: TimedRun, sprint: Sprint) -> None:
        self._context = context
        self._mode = mode
        self._sprint = sprint
        attempt = mode.hand
        self._table = RunTable(context, mode, attempt) if attempt else None
        self._panel = RunPanel(mode)
        self.box = self._table.box if self._table else None
        self.scroller = self._panel.scroller
        self._guard = Timer()
        if self._is_over:
            self._guard.start(GUARD_SECONDS)

    @property
    def title(self) -> str:
        return window_title(self._mode)

    @property
    def _is_over(self) -> bool:
        return self._mode.run.phase is Phase.OVER

    @property
    def _missed(self) -> list[Question]:
        return [hand.question for hand in self._mode.run.played if not hand.outcome.scores]

    # Input

    def look_away(self) -> None:
        self._sprint.pause()

    @property
    def listener(self) -> Listener:
        return (self._table and self._table.listener) or self

    def press(self, key: str) -> None:
        self._panel.scroller.press(key)

    def buttons(self) -> list[Button]:
        games = game_menu(self._context, self._mode.rules, self._mode.choose_rules)
        if self._table and self._mode.run.phase is Phase.PAUSED:
            return self._table.buttons([]) + games
        if self._table:
            no_way = Button(tr("No way"), NO_WAY, self._sprint.call_no_way)
            skip = Button(tr("Skip"), SKIP, self._sprint.skip)
            return self._table.buttons([no_way, skip])
        buttons = []
        if not self._is_over:
            start = Button(tr("Start"), GO_ON, self._sprint.start, not self._mode.is_dealing, "primary")
            buttons += row(LOW_ROW, start, even=True)
        if self._is_over or self._mode.run.played:
            buttons += row(BOTTOM_ROW, start_again_button(self._mode, not self._guard.running))
        return buttons + games

    # Time and the picture

    @property
    def needs_time(self) -> bool:
        return self._mode.is_ticking or self._guard.running

    def advance(self, seconds: float) -> None:
        self._guard.advance(seconds)
        if self._table:
            self._table.advance(seconds)

    def refresh(self) -> None:
        if self._table:
            self._table.refresh()
        missed = self._missed if self._is_over else []
        self._panel.show(self._message(), [_answer_line(one) for one in missed], TALL_PANEL)

    def _message(self) -> PanelMessage:
        if self._is_over:
            heading = tr("A new best!") if self._sprint.is_best else tr("Time is up")
            body = trn("You missed this hand:", "You missed these {n} hands:", len(self._missed))
            return PanelMessage(heading, body if self._missed else tr("You missed none."), "good")
        if not self._table:
            heading = tr("Dealing…") if self._mode.is_dealing else tr("Against the clock")
            about = tr(_ABOUT, wrong=WRONG_CALL_COSTS, skip=SKIP_COSTS)
            return PanelMessage(heading, about, remarks=[Remark(joined(*instructions(self._mode.rules)))])
        if self._mode.run.phase is Phase.PAUSED:
            return PanelMessage(tr("Paused"), tr("The clock has stopped, and the cards are hidden."))
        if fault := commentary.on_fault(self._table.attempt):
            return fault
        if left_over := commentary.left_over(self._table.attempt):
            return PanelMessage(left_over, tr(self._table.how))
        if played := self._mode.run.played:
            return _verdict(played[-1])
        return PanelMessage(tr("Solve it, or say “No way”"), tr(self._table.how))

    def draw(self, canvas: Canvas) -> None:
        if self._table and self._mode.is_ticking:
            self._table.draw(canvas)
            _draw_figures(canvas, self._table.attempt.rules.target, self._mode)
        elif self._table:
            draw_backs(canvas, self._mode.rules.size)
            draw_target(canvas, self._mode.run.clock)
        else:
            draw_backs(canvas, self._mode.rules.size)
            draw_game_or_score(canvas, self._mode)
        self._panel.draw(canvas)
