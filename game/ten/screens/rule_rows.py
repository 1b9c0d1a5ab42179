"""The rows of settings that the Rules screen and the worksheet share."""

from collections.abc import Callable
from functools import partial

from game.base.keys import NO_KEY
from game.base.words import tr
from game.ten.rules.expression import OPERATORS, signs
from game.ten.rules.hand import Rules
from game.ten.screens import keys
from game.ui.kit.button import Button
from game.ui.kit.setting_list import SettingRow, switch
from game.ui.kit.text import LARGE


def rule_rows(rules: Rules, choose: Callable[[Rules], None]) -> list[SettingRow]:
    def flip(sign: str) -> None:
        """The last sign stays."""
        chosen = "".join(one for one in OPERATORS if (one in rules.signs) != (one == sign))
        choose(rules._replace(signs=chosen or sign))

    toggles = [
        Button(signs(sign), key, partial(flip, sign), text=LARGE, shows_key=False)
        for sign, key in zip(OPERATORS, keys.SIGNS, strict=True)
    ]
    for sign, toggle in zip(OPERATORS, toggles, strict=True):
        toggle.look = "primary" if sign in rules.signs else "plain"
    whole, in_order = rules._replace(whole=not rules.whole), rules._replace(in_order=not rules.in_order)
    return [
        SettingRow(tr("Signs"), tr("Click one to turn it off."), toggles),
        SettingRow(
            tr("Whole numbers only"),
            tr("No fractions or negatives on the way."),
            [switch(keys.WHOLE, rules.whole, partial(choose, whole))],
        ),
        SettingRow(
            tr("Cards in order"),
            tr("Use them in the order shown."),
            [switch(keys.IN_ORDER, rules.in_order, partial(choose, in_order))],
        ),
    ]


class NumberField:
    """A number that is typed or stepped. The first digit typed replaces it."""

    def __init__(self, highest: int, change: Callable[[int], None], refuse: Callable[[str], None]) -> None:
        self._highest, self._change, self._refuse = highest, change, refuse
        self._typed = ""

    def set(self, value: int) -> None:
        self._typed = ""
        self._change(value)

    def type(self, digit: str) -> None:
        if 1 <= int(self._typed + digit) <= self._highest:
            self._typed += digit
            self._change(int(self._typed))
        else:
            self._typed = ""
            self._refuse(tr("Type a number from 1 to {highest}.", highest=f"{self._highest:,}"))

    def erase(self, value: int) -> None:
        """A single digit stays until the next replaces it."""
        self._typed = str(value)[:-1]
        self._change(int(self._typed or value))

    def buttons(self, value: int, middle: Button) -> list[Button]:
        return [
            Button("‹", NO_KEY, partial(self.set, value - 1), value > 1, text=LARGE),
            middle,
            Button("›", NO_KEY, partial(self.set, value + 1), value < self._highest, text=LARGE),
        ]
