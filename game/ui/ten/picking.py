"""Building one merge from clicks and keys: a card, an operator, and another card."""

from collections.abc import Callable

from game.common import InputError
from game.ten.expression import OPERATORS, signs
from game.ten.table import Merge, Table

_PAUSE = 0.9  # seconds after which a half-typed value, such as the 1 of 12, is taken as it stands


class Picking:
    """A card is typed by its value: `8`, `12`, `-3` or `4/5`. It is picked once that is unmistakable."""

    def __init__(self, table: Callable[[], Table], merge: Callable[[Merge], None]) -> None:
        self._table, self._merge = table, merge
        self.reset()

    def reset(self, first: int | None = None) -> None:
        self.first = first
        self.operator = self.typed = ""
        self._waited = 0.0

    def pick(self, place: int) -> None:
        self.typed = ""
        if place == self.first:
            self.reset()
        elif self.first is not None and self.operator:
            self._merge(Merge(self.first, self.operator, place))
        elif self._table()[place]:
            self.first = place

    def choose(self, operator: str) -> None:
        if self.first is None:
            raise InputError("Pick a card first, and then the operator.")
        self.operator, self.typed = operator, ""

    def _matches(self, start: str) -> dict[str, int]:
        """The values on the table that start that way, each with the place of the card that is meant."""
        table, after = self._table(), self.first + 1 if self.first is not None and self.operator else 0
        # Of equal cards, the one just right of the first is meant, which suits cards kept in order.
        places = [*range(after, len(table)), *range(after - 1)]
        cards = [(str(form.value), place) for place in reversed(places) if (form := table[place])]
        return {value: place for value, place in cards if value.startswith(start)}

    def type(self, letter: str) -> None:
        """A digit or an operator."""
        self._waited = 0.0
        is_whole = self.typed in self._matches(self.typed)
        ends_first_card = (
            letter in OPERATORS
            and not self.operator
            and (is_whole or (self.first is not None and not self.typed))
        )
        if not ends_first_card and (matches := self._matches(self.typed + letter)):
            self.typed += letter
            if list(matches) == [self.typed]:
                self.settle()
        elif self.typed:
            self.settle()
            self.type(letter)
        elif letter in OPERATORS:
            self.choose(letter)
        else:
            raise InputError(f"There is no {'other ' * bool(self.operator)}card worth {letter} on the table.")

    def settle(self) -> None:
        """Take what has been typed as it stands."""
        typed, self.typed = self.typed, ""
        matches = self._matches(typed)
        if typed not in matches and len(matches) != 1:
            raise InputError(f"More than one card starts with {signs(typed)}. Type all of its value.")
        place = matches.get(typed, next(iter(matches.values())))
        if place != self.first:
            self.pick(place)

    def is_due(self, seconds: float) -> bool:
        """Let time pass, and say whether a half-typed value has waited long enough."""
        self._waited += seconds
        return bool(self.typed) and self._waited >= _PAUSE
