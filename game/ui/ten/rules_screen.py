"""Choosing the rules: another target, cards in order, whole numbers, or the 24 game."""

from functools import partial

from game.keys import NO_KEY, UNDO
from game.store.settings import RULES
from game.ten.hand import HIGHEST_CARD, HIGHEST_TARGET, PLAIN, TWENTY_FOUR, Rules
from game.ui.context import Context
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import ROWS, Form, FormRow, switch
from game.ui.kit.layout import BUTTON_HEIGHT, split
from game.ui.kit.text import HEADING, LARGE, SMALL
from game.ui.screen import Screen
from game.ui.ten import keys
from game.words import tr

_FORM, _PAD, _ACTIONS = split(ROWS, ROWS.height * 4 / 6, BUTTON_HEIGHT + 4, BUTTON_HEIGHT + 4, gap=24)


def rules_button(context: Context, look: Look = "plain") -> Button:
    return Button(tr("Rules"), keys.RULES, lambda: context.show(RulesScreen(context)), look=look, text=SMALL)


class RulesScreen(Screen):
    takes_text = True

    def __init__(self, context: Context) -> None:
        self._context, self._progress = context, context.progress
        self.scroller = self._form = Form(_FORM, 4)
        self._typed = ""  # the digits of a new target; the first one replaces the old target
        self._before = self._progress[RULES]  # as they were when the player came here

    @property
    def title(self) -> str:
        return tr("Rules")

    def _choose(self, rules: Rules, typed: str = "") -> None:
        self._progress[RULES], self._typed = rules, typed

    def _type(self, text: str) -> None:
        if text and not 1 <= int(text) <= HIGHEST_TARGET:
            self._context.toast.show(tr("A target runs from 1 to {highest}", highest=f"{HIGHEST_TARGET:,}"))
        else:
            self._choose(self._progress[RULES]._replace(target=int(text or PLAIN.target)), text)

    def buttons(self) -> list[Button]:
        rules = self._progress[RULES]
        is_24 = rules.highest == HIGHEST_CARD
        other_game = (PLAIN if is_24 else TWENTY_FOUR)._replace(in_order=rules.in_order, whole=rules.whole)
        pad = [
            Button(digit, keys.TARGET.nth(at), partial(self._type, self._typed + digit), text=LARGE, shows_key=False)
            for at, digit in enumerate(keys.TARGET.names)
        ]
        erase = Button("", keys.ERASE, partial(self._type, str(rules.target)[:-1]), icon="erase")
        plain = Button(tr("Plain Make 10"), keys.PLAIN, partial(self._choose, PLAIN), rules != PLAIN)
        in_order, whole = rules._replace(in_order=not rules.in_order), rules._replace(whole=not rules.whole)
        rows = [
            FormRow(
                tr("The 24 game"),
                tr("Cards from 1 to 13, and a target of 24."),
                [switch(keys.TWENTY_FOUR, is_24, partial(self._choose, other_game))],
            ),
            FormRow(
                tr("Keep the cards in order"),
                tr("As on a ticket: only signs and brackets may be added."),
                [switch(keys.IN_ORDER, rules.in_order, partial(self._choose, in_order))],
            ),
            FormRow(
                tr("Whole numbers only"),
                tr("No step may give a fraction or a negative number."),
                [switch(keys.WHOLE, rules.whole, partial(self._choose, whole))],
            ),
            FormRow(
                tr("Target"),
                tr("Type any number from 1 to {highest}.", highest=f"{HIGHEST_TARGET:,}"),
                [Button(str(rules.target), NO_KEY, partial(self._choose, rules), look="chosen", text=HEADING)],
            ),
        ]
        return [
            *self._form.place(rows),
            *row(_PAD, *pad, erase, gap=6, even=True),
            *row(
                _ACTIONS,
                Button(tr("Undo"), UNDO, partial(self._choose, self._before), rules != self._before),
                plain,
                Button(tr("Done"), keys.DONE, self._context.back, look="primary"),
                even=True,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        self._form.draw(canvas, self.title)
