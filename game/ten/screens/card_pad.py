"""Entering a hand a card at a time, by key or by the pad on the table."""

from collections.abc import Callable
from functools import partial

from game.base.common import InputError
from game.base.keys import NO_KEY
from game.base.words import tr
from game.ten.rules.hand import Rules
from game.ten.rules.typed import Typed
from game.ten.screens import keys
from game.ten.screens.table_view import PAD_ROW
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.layout import REST, split
from game.ui.kit.text import LARGE

_TWO_ROWS = split(PAD_ROW.union(PAD_ROW.move(0, -30)), REST, REST, gap=5)


class CardPad:
    """It holds nothing: it is shown the cards so far, and calls `change` with the next ones."""

    def __init__(self, context: Context, change: Callable[[Typed], None]) -> None:
        self._context, self._change = context, change

    def _add(self, typed: Typed) -> None:
        self._change(typed)
        self._context.speaker.play(sound.Tune((3 + len(typed.cards),)))

    def erase(self, typed: Typed) -> Button:
        return Button("", keys.ERASE, partial(self._change, typed.erased()), bool(typed.cards), "felt", icon="erase")

    def buttons(self, typed: Typed, rules: Rules) -> list[Button]:
        """One for each card of the deck."""
        pad = [
            Button(str(card), NO_KEY, partial(self._add, typed.added(card, rules)), look="felt", text=LARGE)
            for card in sorted(rules.deck, key=lambda card: card == 0)
        ]
        pad.append(self.erase(typed))
        if rules.deck[-1] < 10:
            return row(PAD_ROW, *pad, gap=5, even=True)
        upper, lower = pad[: max(len(pad) // 2, 10)], pad[max(len(pad) // 2, 10) :]
        return row(_TWO_ROWS[0], *upper, gap=5, even=True) + row(_TWO_ROWS[1], *lower, gap=5, even=True)

    def press(self, key: str, typed: Typed, rules: Rules) -> bool:
        """Says whether the key was one for the cards."""
        key, has_numbers = key.removeprefix("shift+"), rules.deck[-1] > 9
        if key in keys.CARD or (key in keys.COURT_CARD and has_numbers):
            try:
                self._add(typed.pressed(key, rules))
            except InputError as error:
                self._context.toast.show(str(error))
        elif key in keys.END_CARD and has_numbers and typed.keys[-1:].strip():
            self._change(typed.pressed(" ", rules))
        else:
            return False
        return True


def prompt(rules: Rules) -> str:
    if rules.deck[-1] > 9:
        return tr("Type {count} cards, with spaces between them", count=rules.size)
    return tr("Type {count} digits", count=rules.size)


def with_blanks(typed: Typed) -> str:
    """`2 3 _ _`."""
    return " ".join([*map(str, typed.cards), *"_" * (typed.size - len(typed.cards))])
