"""A round of Countdown while it is played, or paused."""

from game.base.keys import RESTART
from game.base.words import tr
from game.ten.play.attempt import HandAttempt
from game.ten.play.rounds import CHOSEN_CLOCK, Rounds
from game.ten.play.run import Phase
from game.ten.play.timed_run import SKIP, TimedRun
from game.ten.screens.rounds.dial import draw_dial
from game.ten.screens.rounds.parts import UNDER_THE_WORKING, RoundsScreen, draw_huge_target, on_dealt_cards, round_words
from game.ten.screens.run_parts import RunTable
from game.ten.screens.table_view import draw_target
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, PANEL, REST, split
from game.ui.kit.parts import PanelMessage, Remark, message_height
from game.ui.screen import Listener


def _on_last_try(attempt: HandAttempt) -> Remark:
    """How near the last result came, as it may be another pupil's, and not the closest."""
    last = attempt.last_card
    if last is None or attempt.is_won:
        return Remark("")
    target = attempt.rules.target
    distance = abs(int(last.value) - target)
    return Remark(tr("{value} is {distance} away from {target}", value=last.value, distance=distance, target=target))


class PlayScreen(RoundsScreen):
    def __init__(self, context: Context, mode: TimedRun, rounds: Rounds) -> None:
        super().__init__(context, mode, rounds)
        assert mode.hand
        self._table = RunTable(context, mode, mode.hand)
        self.box = self._table.box

    @property
    def listener(self) -> Listener:
        return self._table.listener or self

    def buttons(self) -> list[Button]:
        end = Button(self._label_for_ending(), SKIP, self._rounds.declare)
        return self._table.buttons([end])

    def _label_for_ending(self) -> str:
        if closest := self._mode.run.made:
            return tr("Declare {value}", value=closest)
        return tr("End the round")

    @property
    def needs_time(self) -> bool:
        return self._mode.is_ticking or self._table.is_moving

    def advance(self, seconds: float) -> None:
        self._table.advance(seconds)

    def refresh(self) -> None:
        self._table.refresh()
        message = self._message()
        dial_height = min(264, PANEL.height - GAP - message_height(message, PANEL.width))
        self._dial, under_dial = split(PANEL, dial_height, REST, gap=GAP)
        self._panel.show(message, [], under_dial if self._mode.run.seconds else PANEL)

    def _message(self) -> PanelMessage:
        attempt = self._table.attempt
        closest = self._mode.run.made
        if self._mode.run.phase is Phase.PAUSED:
            why = tr("The cards stay in view, so this run does not count for the best score.")
            return PanelMessage(tr("The clock has stopped"), why)
        if attempt.refusal:
            return PanelMessage(tr("That does not work"), tone="bad", remarks=[Remark(attempt.refusal)])
        if not closest:
            return PanelMessage(tr("Your closest number counts"), tr(self._table.how))
        heading = tr("The closest so far is {value}", value=closest)
        how = tr("To try again, type a new answer or press {key}.", key=RESTART)
        return PanelMessage(heading, how, remarks=[_on_last_try(attempt), on_dealt_cards(attempt.level)])

    def draw(self, canvas: Canvas) -> None:
        run = self._mode.run
        self._table.draw(canvas)
        draw_huge_target(canvas, self._table.attempt.rules.target)
        if run.phase is Phase.PAUSED:
            draw_target(canvas, tr("Paused"), UNDER_THE_WORKING)
        if run.seconds:
            draw_dial(canvas, self._dial, run, self._mode.seconds_left, self._mode.progress[CHOSEN_CLOCK])
        self._panel.draw(canvas, round_words(self._rounds))
