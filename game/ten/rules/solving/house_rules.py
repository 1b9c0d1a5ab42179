"""What people allow when four digits have no way to make 10. Such an answer is only shown, and is never a way."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations, product
from math import factorial, isqrt
from typing import NamedTuple

from game.ten.rules.expression import Value, calculate
from game.ten.rules.hand import HAND_SIZE, PLAIN, Hand, Rules
from game.ten.rules.solving.solver import splits

RUNGS = "join", "power", "root", "factorial"  # each allows those before it too
_LARGEST, _HIGHEST_POWER, _HIGHEST_FACTORIAL = 1_000_000, 20, 9
_RANKS = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_FACTORIAL, _CLOSED = 4, 5  # the ranks of `x!`, and of a number or a root


class HouseAnswer(NamedTuple):
    rule: str
    expression: str


class _Written(NamedTuple):
    text: str
    rank: int
    oddness: int = 0  # how many of its steps give a fraction or a negative number

    @property
    def cost(self) -> tuple[int, int]:
        return self.oddness, len(self.text)

    def within(self, rank: int) -> str:
        return f"({self.text})" if self.rank < rank else self.text


def _step(a: Value, sign: str, b: Value) -> Value | None:
    if sign == "^":
        return a ** int(b) if b.denominator == 1 and 0 <= b <= _HIGHEST_POWER and (a or b) else None
    return calculate(a, sign, b) if b or sign != "/" else None


def _is_in_bounds(value: Value) -> bool:
    return -_LARGEST <= value <= _LARGEST and value.denominator <= _LARGEST


def _of_one(value: Value, written: _Written, rungs: tuple[str, ...]) -> Iterator[tuple[Value, _Written]]:
    """The roots and factorials of a value."""
    if value.denominator == 1 and value >= 0:
        if "root" in rungs and isqrt(int(value)) ** 2 == value:
            yield isqrt(int(value)), _Written(f"sqrt({written.text})", _CLOSED, written.oddness)
        if "factorial" in rungs and value <= _HIGHEST_FACTORIAL:
            yield factorial(int(value)), _Written(f"{written.within(_CLOSED)}!", _FACTORIAL, written.oddness)


def _search(hand: Hand, rungs: tuple[str, ...], check: Callable[[], None]) -> str | None:
    signs = "+-*/^" if "power" in rungs else "+-*/"
    useful = {PLAIN.target, PLAIN.target**2, PLAIN.target**4}  # for the last step, as 10 is no factorial

    @cache
    def made(cards: Hand) -> dict[Value, _Written]:
        """Each value, by its plainest and then its shortest text."""
        found: dict[Value, _Written] = {}

        def note(value: Value, written: _Written) -> None:
            if value not in found or written.cost < found[value].cost:
                found[value] = written
                for other in _of_one(value, written, rungs):
                    note(*other)

        for digits in ("".join(map(str, order)) for order in permutations(cards)):
            if len(digits) == 1 or digits[0] != "0":
                note(int(digits), _Written(digits, _CLOSED))
        for left, right in splits(cards, False):
            check()
            for (a, first), (b, second), sign in product(made(left).items(), made(right).items(), signs):
                value, rank = _step(a, sign, b), _RANKS[sign]
                if value is not None and (value in useful if cards == hand else _is_in_bounds(value)):
                    before, after = (_CLOSED, _CLOSED) if sign == "^" else (rank, rank + 1)
                    oddness = first.oddness + second.oddness + (value < 0 or value.denominator > 1)
                    note(value, _Written(first.within(before) + sign + second.within(after), rank, oddness))
        return found

    answer = made(hand).get(PLAIN.target)
    return answer.text if answer else None


def house_answer(hand: Hand, rules: Rules, check: Callable[[], None] = lambda: None) -> HouseAnswer | None:
    """For four digits that have no way under the plain rules: an answer by the lowest rung that has one."""
    if rules.of_answers == PLAIN and len(hand) == HAND_SIZE and max(hand) <= PLAIN.highest:
        for count, rung in enumerate(RUNGS, 1):
            if expression := _search(tuple(sorted(hand)), RUNGS[:count], check):
                return HouseAnswer(rung, expression)
    return None
