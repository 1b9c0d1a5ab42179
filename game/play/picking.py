"""Building a merge from clicks: a card, an operator, and another card."""

from game.common import InputError
from game.ten.table import Merge
from game.words import tr


class Picking:
    """The result of a merge is offered as the next first card, as on a calculator."""

    def __init__(self, offered: int | None = None) -> None:
        self.first, self.operator = offered, ""
        self._is_offered = offered is not None

    def pick(self, place: int) -> Merge | None:
        """Returns the merge that this card completes, if it does."""
        if self.first is not None and self.operator and place != self.first:
            return Merge(self.first, self.operator, place)
        # A second click puts a card down, but the first click on an offered card only takes it up.
        is_put_down = place == self.first and not (self._is_offered or self.operator)
        self.first, self.operator, self._is_offered = None if is_put_down else place, "", False
        return None

    def choose(self, operator: str) -> None:
        if self.first is None:
            raise InputError(tr("Pick a card first, and then the operator."))
        self.operator = operator
