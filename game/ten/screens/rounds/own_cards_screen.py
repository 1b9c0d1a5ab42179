"""Typing or pasting the cards and the target for a round of Countdown."""

from game.base.keys import CLOSE
from game.base.words import tr
from game.ten.play.rounds import Rounds, own_deal
from game.ten.play.timed_run import TimedRun
from game.ten.screens.answer_box import AnswerBox
from game.ten.screens.rounds.parts import RoundsScreen, round_words
from game.ten.screens.table_view import TOP_ROWS, draw_backs, draw_target
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BOTTOM_ROW, Point
from game.ui.kit.parts import PanelMessage, Remark


class OwnCardsScreen(RoundsScreen):
    def __init__(self, context: Context, mode: TimedRun, rounds: Rounds) -> None:
        super().__init__(context, mode, rounds)
        self._cards = AnswerBox(context, self._play)
        self.box = self._cards.box

    def _play(self, text: str) -> None:
        deal = own_deal(text)
        self._context.back()  # first, as coming back to a round would pause it
        self._rounds.open_round(deal, is_own=True)

    def type(self, press: Press) -> bool:
        return self._cards.type(press)

    def paste(self, text: str) -> bool:
        return self._cards.paste(text)

    def click(self, at: Point) -> None:
        if self._cards.box.rect.collidepoint(at):
            self._cards.box.click(at)

    def buttons(self) -> list[Button]:
        return row(BOTTOM_ROW, *(self._cards.buttons(tr("Start")) or [Button(tr("Cancel"), CLOSE, self._context.back)]))

    def refresh(self) -> None:
        example = [Remark(tr("Try {cards}.", cards="25 50 75 100 3 6 = 952"))]
        if self._cards.refusal:
            self._panel.show(PanelMessage(tr("That does not work"), self._cards.refusal, "bad", example), [])
        else:
            self._panel.show(
                PanelMessage(tr("Our own cards"), tr("They do not count for the best score."), remarks=example), []
            )

    def draw(self, canvas: Canvas) -> None:
        draw_backs(canvas, self._mode.rules.size)
        draw_target(canvas, round_words(self._rounds), TOP_ROWS)
        self._cards.draw(canvas, tr("Type or paste six cards and the target"))
        self._panel.draw(canvas)
