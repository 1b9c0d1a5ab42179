"""Choosing the rules: another target, cards in order, whole numbers, or the 24 game."""

from functools import partial

from game.keys import NO_KEY, UNDO
from game.store.settings import RULES
from game.ten.hand import HIGHEST_CARD, HIGHEST_TARGET, PLAIN, TWENTY_FOUR, Rules
from game.ui.context import Context
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import ROWS, Form, FormRow, switch
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, REST, split
from game.ui.kit.text import HEADING, LARGE, SMALL
from game.ui.screen import Screen
from game.ui.ten import keys
from game.ui.ten.rule_rows import NumberField, rule_rows
from game.words import tr

_FORM, _PAD, _ACTIONS = split(ROWS, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, gap=GAP)


def rules_button(context: Context, look: Look = "plain") -> Button:
    return Button(tr("Rules"), keys.RULES, lambda: context.show(RulesScreen(context)), look=look, text=SMALL)


class RulesScreen(Screen):
    takes_text = True

    def __init__(self, context: Context) -> None:
        self._context, self._progress = context, context.progress
        self.scroller = self._form = Form(_FORM, 5)
        self._target = NumberField(HIGHEST_TARGET, self._change_target, context.toast.show)
        self._before = self._progress[RULES]  # as they were when the player came here

    @property
    def title(self) -> str:
        return tr("Rules")

    def _choose(self, rules: Rules) -> None:
        self._progress[RULES] = rules
        self._target.set(rules.target)

    def _change_target(self, target: int) -> None:
        self._progress[RULES] = self._progress[RULES]._replace(target=target)

    def buttons(self) -> list[Button]:
        rules = self._progress[RULES]
        is_24 = rules.highest == HIGHEST_CARD
        other_game = (PLAIN if is_24 else TWENTY_FOUR)._replace(in_order=rules.in_order, whole=rules.whole)
        pad = [
            Button(digit, keys.TARGET.nth(at), partial(self._target.type, digit), text=LARGE, shows_key=False)
            for at, digit in enumerate(keys.TARGET.names)
        ]
        erase = Button("", keys.ERASE, partial(self._target.erase, rules.target), icon="erase")
        plain = Button(tr("Plain Make 10"), keys.PLAIN, partial(self._choose, PLAIN), rules != PLAIN)
        target = Button(str(rules.target), NO_KEY, partial(self._choose, rules), look="chosen", text=HEADING)
        rows = [
            FormRow(
                tr("The 24 game"),
                tr("Cards from 1 to 13, and a target of 24."),
                [switch(keys.TWENTY_FOUR, is_24, partial(self._choose, other_game))],
            ),
            *rule_rows(rules, self._choose),
            FormRow(tr("Target"), tr("Type a number."), self._target.buttons(rules.target, target)),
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
