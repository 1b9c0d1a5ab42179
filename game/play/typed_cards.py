"""A hand that is entered a card at a time."""

from typing import NamedTuple

from game.common import InputError
from game.ten.hand import COURT_CARDS, HAND_SIZE, Hand
from game.ten.table import Table, lay
from game.words import tr


class TypedCards(NamedTuple):
    cards: Hand = ()
    may_grow: bool = False  # a 1 has just been typed, and may yet become 10 to 13

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == HAND_SIZE

    @property
    def table(self) -> Table:
        return lay(self.cards) + (None,) * (HAND_SIZE - len(self.cards))

    def added(self, card: int) -> "TypedCards":
        """A fifth card begins a new hand."""
        return TypedCards((card,) if self.is_whole else (*self.cards, card))

    def rubbed_out(self) -> "TypedCards":
        return TypedCards(self.cards[:-1])

    def typed(self, letter: str, deck: range) -> "TypedCards":
        """After a digit, or the letter of a court card or a ten."""
        card = int(letter) if letter.isdecimal() else COURT_CARDS.get(letter.upper(), 10)
        if self.may_grow and letter.isdecimal() and 10 + card in deck:
            return TypedCards((*self.cards[:-1], 10 + card))
        if card not in deck:
            raise InputError(tr("These cards run from {lowest} to {highest}", lowest=deck[0], highest=deck[-1]))
        return self.added(card)._replace(may_grow=letter == "1" and 10 in deck)
