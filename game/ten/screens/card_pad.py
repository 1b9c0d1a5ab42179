"""Entering a hand a card at a time, by key or by the pad on the table."""

from collections.abc import Callable
from functools import partial

from game.base.common import InputError
from game.base.keys import NO_KEY
from game.base.words import tr
from game.ten.rules.hand import SIZES, Rules
from game.ten.rules.reading.typed import Typed
from game.ten.screens import keys
from game.ten.screens.table_view import LOW_ROW, PAD_ROW
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.layout import GAP, SMALL_GAP
from game.ui.kit.text import LARGE, SMALL


def pad(*buttons: Button) -> list[Button]:
    """In two rows, at the foot of the table."""
    half = (len(buttons) + 1) // 2
    return row(PAD_ROW, *buttons[:half], even=True) + row(LOW_ROW.move(0, SMALL_GAP - GAP), *buttons[half:], even=True)


class CardPad:
    """It holds nothing: it is shown the cards so far, and calls `change` with the next ones."""

    def __init__(self, context: Context, change: Callable[[Typed], None]) -> None:
        self._context, self._change = context, change

    def _add(self, typed: Typed) -> None:
        self._change(typed)
        self._context.speaker.play(sound.Tune((3 + len(typed.cards),)))

    def erase(self, typed: Typed) -> Button:
        return Button(
            "", keys.ERASE, partial(self._change, typed.erased()), bool(typed.cards), "felt", icon="erase", repeats=True
        )

    def buttons(self, typed: Typed, rules: Rules) -> list[Button]:
        """One for each card of the deck."""
        cards = [
            Button(
                str(card), NO_KEY, partial(self._add, typed.added(card, rules)), look="felt", text=LARGE, repeats=True
            )
            for card in sorted(rules.deck, key=lambda card: card == 0)
        ]
        if rules.deck[-1] < 10:
            label = tr("{count} digits", count=min(typed.longer().size, SIZES[-1]))
            is_possible = typed.longer().size in SIZES
            longer = partial(self._change, typed.longer())
            cards.insert(5, Button(label, keys.LONGER, longer, is_possible, "felt", text=SMALL))
        return pad(*cards, self.erase(typed))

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


def prompt(typed: Typed, rules: Rules) -> str:
    if typed.can_rejoin and rules.deck[-1] < 10:
        return tr("If you meant {ticket}, press {key}", ticket="".join(map(str, typed.longer().cards)), key=keys.LONGER)
    if rules.deck[-1] > 9:
        return tr("Type {count} cards, with spaces between them", count=typed.size)
    return tr("Type {count} digits", count=typed.size)


def with_blanks(typed: Typed) -> str:
    """`2 3 _ _`."""
    return " ".join([*map(str, typed.cards), *"_" * (typed.size - len(typed.cards))])
