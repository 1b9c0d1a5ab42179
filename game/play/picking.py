"""Building merges from clicks and keys: a card, an operator, and another card."""

from collections.abc import Callable

from game.common import InputError
from game.ten.expression import OPERATORS, signs
from game.ten.table import Merge, Table, result

_PAUSE = 0.9  # seconds after which a half-typed value, such as the 1 of 12, is taken as it stands


class Picking:
    """A card is typed by its value: `8`, `12`, `-3` or `4/5`. It is picked once that is unmistakable.

    The result of a merge stays picked, so the next operator goes on from it, as on a calculator.
    """

    def __init__(self, table: Callable[[], Table], merge: Callable[[Merge], None]) -> None:
        self._table, self._merge = table, merge
        self.reset()

    def reset(self) -> None:
        self.first: int | None = None
        self.operator = self.typed = ""
        self.run: list[str] = []  # the values and operators that have led, unbroken, to the picked card
        self._waited = 0.0

    def pick(self, place: int) -> None:
        form, self.typed = self._table()[place], ""
        if not form or place == self.first:
            self.reset()
        elif self.first is not None and self.operator:
            run = [*self.run, self.operator, str(form.value)]
            self._merge(Merge(self.first, self.operator, place))
            self.first, self.operator, self.run = None if result(self._table()) else place, "", run
        else:
            self.first, self.run = place, [str(form.value)]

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
        has_first = self.typed in self._matches(self.typed) if self.typed else self.first is not None
        is_operator_due = has_first and not self.operator and letter in OPERATORS
        if not is_operator_due and (matches := self._matches(self.typed + letter)):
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
