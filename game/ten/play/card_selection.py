"""A merge that is being clicked together: a card, a sign, and another card."""

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.table import Merge


class CardSelection:
    def __init__(self, offered: int | None = None) -> None:
        """The result of the last merge is `offered` as the next first card, as on a calculator."""
        self.first = offered
        self.operator = ""
        self._is_offered = offered is not None

    def pick(self, place: int) -> Merge | None:
        """Returns the merge that this card completes, if it does."""
        if self.first is not None and self.operator and place != self.first:
            return Merge(self.first, self.operator, place)
        # A second click puts a card down, but the first click on an offered card only takes it up.
        is_put_down = place == self.first and not (self._is_offered or self.operator)
        self.first = None if is_put_down else place
        self.operator = ""
        self._is_offered = False
        return None

    def choose(self, operator: str) -> None:
        if self.first is None:
            raise InputError(tr("Pick a card first, and then a sign."))
        self.operator = operator
