"""Entering one's own cards for Play, without seeing an answer."""

from collections.abc import Callable
from functools import partial

from game.play.typed_cards import TypedCards
from game.ten.hand import Hand, Rules, read_hand
from game.ui.feedback import Feedback
from game.ui.keys import CLOSE
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PANEL, split
from game.ui.kit.parts import Remark, draw_heading, draw_panel
from game.ui.screen import Screen
from game.ui.ten import keys
from game.ui.ten.card_pad import CardPad, prompt
from game.ui.ten.table_view import LOW_ROW, TableView, draw_felt
from game.words import tr


class OwnHandScreen(Screen):
    takes_text = True

    def __init__(
        self, rules: Rules, feedback: Feedback, play: Callable[[Hand], None], back: Callable[[], None]
    ) -> None:
        self._rules, self._play, self._back = rules, play, back
        self._typed, self._pad, self._view = TypedCards(), CardPad(feedback, self._change), TableView(feedback)

    @property
    def title(self) -> str:
        return tr("Your own cards")

    def _change(self, typed: TypedCards) -> None:
        self._typed, self._view.table = typed, typed.table
        if typed.is_whole and not typed.may_grow:
            self._play(typed.cards)

    def buttons(self) -> list[Button]:
        play = Button(
            tr("Play this hand"), keys.PLAY, partial(self._play, self._typed.cards), self._typed.is_whole, "felt"
        )
        back = Button(tr("Back"), CLOSE, self._back, look="felt")
        return self._pad.buttons(self._typed, self._rules.deck) + row(LOW_ROW, back, play, even=True)

    def press(self, key: str) -> None:
        self._pad.press(key, self._typed, self._rules.deck)

    def paste(self, text: str) -> bool:
        self._play(read_hand(text))
        return True

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, prompt(self._rules.deck))
        self._view.draw(canvas, ringed=None if self._typed.is_whole else len(self._typed.cards))
        draw_heading(canvas, self.title, tr("From a ticket or a number plate"))
        about = tr("You will be told whether they can make {target}, but not how.", target=self._rules.target)
        draw_panel(canvas, split(PANEL, 110)[0], Remark(tr("No answer is given away"), about))
