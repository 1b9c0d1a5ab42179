"""What people allow when four digits have no way to make 10. Such an answer is only shown, and is never a way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from math import factorial, isqrt
from typing import NamedTuple

from game.ten.rules.expression import Value, calculate
from game.ten.rules.hand import HAND_SIZE, PLAIN, Hand, Rules
from game.ten.rules.solving.solver import Check, splits

RUNGS = "join", "power", "root", "factorial"  # each allows those before it too
_LARGEST = 1_000_000
_HIGHEST_POWER = 20
_HIGHEST_FACTORIAL = 9
_RANKS = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_FACTORIAL = 4  # the rank of `x!`
_CLOSED = 5  # the rank of a number or a root, which never needs brackets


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
        """The text, in brackets if it holds together less tightly than this rank."""
        return f"({self.text})" if self.rank < rank else self.text


def _step(left: Value, sign: str, right: Value) -> Value | None:
    """The value of a step, or None if it is not allowed."""
    if sign == "^":
        is_exponent = right.denominator == 1 and 0 <= right <= _HIGHEST_POWER
        if not is_exponent or left == right == 0:
            return None
        return left ** int(right)
    if sign == "/" and right == 0:
        return None
    return calculate(left, sign, right)


def _written_step(left: _Written, sign: str, right: _Written, value: Value) -> _Written:
    rank = _RANKS[sign]
    if sign == "^":
        text = f"{left.within(_CLOSED)}^{right.within(_CLOSED)}"
    else:
        text = left.within(rank) + sign + right.within(rank + 1)  # `a-(b-c)` keeps its brackets
    oddness = left.oddness + right.oddness
    if value < 0 or value.denominator > 1:
        oddness += 1
    return _Written(text, rank, oddness)


def _is_in_bounds(value: Value) -> bool:
    return -_LARGEST <= value <= _LARGEST and value.denominator <= _LARGEST


def _is_useful_at_last(value: Value) -> bool:
    """Only roots can follow the step that joins the last cards, as 10 is no factorial."""
    return type(value) is int and value in (10, 100, 10_000)


def _roots_and_factorials(value: Value, written: _Written, rungs: tuple[str, ...]) -> Iterator[tuple[Value, _Written]]:
    """The square root and the factorial of a value, where the rungs allow them."""
    if value.denominator == 1 and value >= 0:
        if "root" in rungs and isqrt(int(value)) ** 2 == value:
            yield isqrt(int(value)), _Written(f"sqrt({written.text})", _CLOSED, written.oddness)
        if "factorial" in rungs and value <= _HIGHEST_FACTORIAL:
            yield factorial(int(value)), _Written(f"{written.within(_CLOSED)}!", _FACTORIAL, written.oddness)


@lru_cache(maxsize=512)
def _made(cards: Hand, rungs: tuple[str, ...]) -> dict[Value, _Written]:
    """Each value that these rungs allow, by its plainest and then its shortest text. Hands share their parts."""
    signs = "+-*/^" if "power" in rungs else "+-*/"
    found: dict[Value, _Written] = {}

    def note(value: Value, written: _Written) -> None:
        """Keep a text if it is the best yet for its value, and then try its root and its factorial too."""
        if value not in found or written.cost < found[value].cost:
            found[value] = written
            for other in _roots_and_factorials(value, written, rungs):
                note(*other)

    for order in permutations(cards):  # Every rung allows a join, by which 1 and 2 make 12.
        digits = "".join(map(str, order))
        if digits == "0" or not digits.startswith("0"):
            note(int(digits), _Written(digits, _CLOSED))
    # A step that has used the whole hand is the last, so few of its values can still lead to the target.
    is_useful = _is_useful_at_last if len(cards) == HAND_SIZE else _is_in_bounds
    for left_cards, right_cards in splits(cards, in_order=False):
        lefts, rights = _made(left_cards, rungs), _made(right_cards, rungs)
        for left, right, sign in product(lefts, rights, signs):
            value = _step(left, sign, right)
            if value is not None and is_useful(value):
                note(value, _written_step(lefts[left], sign, rights[right], value))
    return found


def house_answer(hand: Hand, rules: Rules, check: Check = lambda: None) -> HouseAnswer | None:
    """For four digits that have no way under the plain rules: an answer by the lowest rung that has one."""
    if rules.of_answers == PLAIN and len(hand) == HAND_SIZE and max(hand) <= PLAIN.highest:
        for count, rung in enumerate(RUNGS, 1):
            check()
            if answer := _made(tuple(sorted(hand)), RUNGS[:count]).get(PLAIN.target):
                return HouseAnswer(rung, answer.text)
    return None
