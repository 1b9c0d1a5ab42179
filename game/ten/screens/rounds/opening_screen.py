"""The opening of a round of Countdown: the cards are turned, and then the target is shown."""

import math

from game.base.words import tr
from game.ten.play.timed_run import GO_ON
from game.ten.rules.hand import Deal
from game.ten.rules.reading.formula import can_begin
from game.ten.screens.card_pad import card_tune
from game.ten.screens.rounds.parts import RoundsScreen, draw_huge_target, round_words
from game.ten.screens.table_view import draw_backs, draw_turning
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BOTTOM_ROW, FIELD, Point
from game.ui.kit.parts import PanelMessage


class OpeningScreen(RoundsScreen):
    """Once the target is showing, a player who begins to answer starts the round, and loses no key or click."""

    @property
    def _deal(self) -> Deal | None:
        """The round's deal, or None until the dealer thread has found its best answer."""
        ahead = self._mode.run.ahead
        return ahead[0].deal if ahead else None

    def buttons(self) -> list[Button]:
        return row(BOTTOM_ROW, Button(tr("Start now"), GO_ON, self._rounds.start_round, bool(self._deal), "primary"))

    def type(self, press: Press) -> bool:
        if not (self._rounds.opening.shows_target and can_begin(press.text[:1])):
            return False
        self._rounds.start_round()
        return self._context.screen.listener.type(press)  # that is now the screen of the round itself

    def click(self, at: Point) -> None:
        if self._rounds.opening.shows_target and FIELD.collidepoint(at):
            self._rounds.start_round()
            self._context.screen.listener.click(at)

    @property
    def needs_time(self) -> bool:
        return self._deal is not None

    def advance(self, seconds: float) -> None:
        """Each card sounds a note higher than the last, and the target highest."""
        before = self._count_shown()
        self._rounds.advance_opening(seconds)
        if self._count_shown() > before:
            self._context.speaker.play(card_tune(self._count_shown()))

    def _count_shown(self) -> int:
        """How many numbers are in view: the cards that have been turned, and then the target."""
        opening = self._rounds.opening
        cards = math.floor(opening.cards_turned)
        return cards + 1 if opening.shows_target else cards

    def refresh(self) -> None:
        heading = tr("And the target is…") if self._count_shown() >= self._mode.rules.size else tr("The cards are…")
        self._panel.show(PanelMessage(heading), [])

    def draw(self, canvas: Canvas) -> None:
        opening = self._rounds.opening
        if deal := self._deal:
            is_still = self._context.motion(1) == 0  # the player has asked for reduced motion
            turned = math.floor(opening.cards_turned) if is_still else opening.cards_turned
            draw_turning(canvas, deal.hand, turned)
            if opening.shows_target:
                draw_huge_target(canvas, deal.rules.target)
        else:
            draw_backs(canvas, self._mode.rules.size)
        self._panel.draw(canvas, round_words(self._rounds))
