"""Entering a hand a card at a time, by key or by the pad on the table."""

from collections.abc import Callable
from functools import partial

from game.common import InputError
from game.keys import NO_KEY
from game.ten.typed import Typed, laid
from game.ten.typed import typed as read_keys
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.text import LARGE
from game.ui.ten import keys
from game.ui.ten.table_view import PAD_ROW
from game.words import tr


class CardPad:
    """It holds nothing: it is shown the cards so far, and calls `change` with the next ones."""

    def __init__(self, context: Context, change: Callable[[Typed], None]) -> None:
        self._context, self._change = context, change

    def _add(self, typed: Typed) -> None:
        self._change(typed)
        self._context.speaker.play(sound.Tune((3 + len(typed.cards),)))

    def erase(self, typed: Typed) -> Button:
        action = partial(self._change, laid(typed.cards[:-1]))
        return Button("", keys.ERASE, action, bool(typed.keys or typed.cards), "felt", icon="erase")

    def buttons(self, typed: Typed, deck: range) -> list[Button]:
        cards = sorted(deck, key=lambda card: card == 0)
        pad = [
            Button(
                str(card),
                NO_KEY,
                partial(self._add, laid((*typed.cards * (not typed.is_whole), card))),
                look="felt",
                text=LARGE,
            )
            for card in cards
        ]
        return row(PAD_ROW, *pad, self.erase(typed), gap=5, even=True)

    def press(self, key: str, typed: Typed, deck: range) -> bool:
        """Says whether the key was one for the cards."""
        key = key.removeprefix("shift+")
        if key in keys.CARD or (key in keys.COURT_CARD and deck[-1] > 9):
            try:
                self._add(read_keys(typed.keys + key, deck))
            except InputError as error:
                self._context.toast.show(str(error))
        elif key in keys.END_CARD and typed.may_grow and deck[-1] > 9:
            self._change(read_keys(typed.keys + " ", deck))
        else:
            return False
        return True


def prompt(deck: range) -> str:
    return tr("Type four digits") if deck[-1] <= 9 else tr("Type four cards, with spaces between them")
