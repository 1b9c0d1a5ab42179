"""The steps by which cards make a value, in exact arithmetic.

The search runs backwards: given one side of a step and its result, only one value will do for the other side. To make
10 from 2 3 4, split off the 2. The rest must then be worth 8 (2 + 8), −8 (2 − −8), 5 (2 × 5) or 1/5 (2 ÷ 1/5), or with
the 2 on the right 12 (12 − 2) or 20 (20 ÷ 2). Of those, 3 and 4 can make only 12, so one last step is 12 − 2. The same
question is then asked of 3 4 and 12.

All the values of up to four cards are listed, and shared between hands, so most such questions are one look-up.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from math import gcd
from typing import NamedTuple, TypeVar

from game.ten.rules.expression import OPERATORS, Value
from game.ten.rules.hand import Rules

Number = tuple[int, int]  # a fraction in its lowest terms, which is many times faster than a `Fraction`
Cards = tuple[Number, ...]  # sorted, unless they are kept in order
Card = TypeVar("Card")

ZERO, ONE = (0, 1), (1, 1)
_MOST_LISTED = 4


class Step(NamedTuple):
    """A last step, `left sign right`, with the cards that make each of those values."""

    left_cards: Cards
    left: Number
    sign: str
    right_cards: Cards
    right: Number
    orders: int  # 2 if it stands for `right sign left` as well


class Limits(NamedTuple):
    """The rules that say which steps may be taken."""

    in_order: bool = False
    whole: bool = False
    signs: str = OPERATORS
    no_negatives: bool = False

    def allow(self, value: Number) -> bool:
        return not ((self.whole and value[1] > 1) or (self.no_negatives and value[0] < 0))


def limits_of(rules: Rules) -> Limits:
    return Limits(rules.in_order, rules.whole, rules.signs, rules.whole)


def number_of(value: Value) -> Number:
    return value.numerator, value.denominator


def idle_side(a: Number, sign: str, b: Number) -> int | None:
    """0 if a step's left side changes nothing, and 1 if its right side does, as with + 0 or × 1."""
    nothing = ZERO if sign in "+-" else ONE
    return 1 if b == nothing else 0 if a == nothing and sign in "+*" else None


def parts_in_play(hand: tuple[Value, ...], rules: Rules) -> list[Cards]:
    """The whole hand; or, if cards may be left out, every part of it."""
    cards = tuple(map(number_of, hand)) if rules.in_order else tuple(sorted(map(number_of, hand)))
    sizes = range(1, len(cards) + 1) if rules.any_cards else [len(cards)]
    return [part for size in sizes for part in dict.fromkeys(combinations(cards, size))]


@lru_cache(maxsize=2048)
def splits(cards: tuple[Card, ...], in_order: bool) -> list[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Each way to share the cards between a left and a right side."""
    sizes = range(1, len(cards))
    if in_order:
        return [(cards[:size], cards[size:]) for size in sizes]
    lefts = (left for size in sizes for left in combinations(cards, size))
    rights = [right for size in sizes for right in combinations(cards, size)][::-1]
    return list(dict.fromkeys(zip(lefts, rights, strict=True)))


def results(lefts: set[Number], sign: str, rights: set[Number]) -> set[Number]:
    """Every value of `left sign right`."""
    if sign == "+":
        raw = [(a * d + c * b, b * d) for a, b in lefts for c, d in rights]
    elif sign == "-":
        raw = [(a * d - c * b, b * d) for a, b in lefts for c, d in rights]
    elif sign == "*":
        raw = [(a * c, b * d) for a, b in lefts for c, d in rights]
    else:
        raw = [(a * d, b * c) if c > 0 else (-a * d, -b * c) for a, b in lefts for c, d in rights if c]
    return {(n // (common := gcd(n, d)), d // common) for n, d in raw}


def all_values(cards: Cards, limits: Limits) -> set[Number]:
    if len(cards) == 1:
        return set(cards)
    found: set[Number] = set()
    for left, right in splits(cards, limits.in_order):
        lefts, rights = values(left, limits), values(right, limits)
        for sign in limits.signs:
            if sign in "-/" or left <= right or limits.in_order:  # the other order gives the same values
                found |= results(lefts, sign, rights)
    return set(filter(limits.allow, found)) if limits.no_negatives else found


values = lru_cache(maxsize=1024)(all_values)


def _over(n: int, d: int) -> Number:
    common = gcd(n, d) if d > 0 else -gcd(n, d)
    return n // common, d // common


@lru_cache(maxsize=4096)
def partners(known: Number, on_left: bool, value: Number) -> list[tuple[str, Number]]:
    """Each sign, with what the other side must be to make the value. That leaves out 0 × anything and 0 ÷ anything."""
    (a, b), (n, d) = known, value
    rest = _over(n * b - a * d, b * d)
    found = [("+", rest), ("-", (-rest[0], rest[1]) if on_left else _over(n * b + a * d, b * d))]
    if a:
        found.append(("*", _over(n * b, d * a)))
        if n or not on_left:
            found.append(("/", _over(a * d, b * n) if on_left else _over(a * n, b * d)))
    return found


class Search:
    """It remembers its steps, so it is for one hand. `check` is called often, and may raise to give up."""

    def __init__(self, limits: Limits, check: Callable[[], None] = lambda: None) -> None:
        self.limits, self.check = limits, check
        self._steps: dict[tuple[Cards, Number], list[Step]] = {}
        self._counts: dict[tuple[Cards, Number], int] = {}

    def __del__(self) -> None:
        while self._steps:  # freed all at once, they would hold up the window's thread
            self._steps.popitem()

    def steps(self, cards: Cards, value: Number) -> list[Step]:
        """Every last step that makes the value."""
        if (found := self._steps.get((cards, value))) is None:
            self.check()
            found = self._steps[cards, value] = list(self._find(cards, value)) if self.limits.allow(value) else []
        return found

    def _find(self, cards: Cards, value: Number) -> Iterator[Step]:
        limits = self.limits
        for left, right in splits(cards, limits.in_order):
            on_left = len(left) <= len(right)
            few, many = (left, right) if on_left else (right, left)
            is_mirrored = not limits.in_order and left != right  # then + and × are found for one order only
            signs = limits.signs.replace("+", "").replace("*", "") if is_mirrored and left > right else limits.signs
            listed = values(many, limits) if len(many) <= _MOST_LISTED else None
            for known in values(few, limits):
                options = partners(known, on_left, value)
                if known == value == ZERO:
                    others = values(many, limits)
                    options = options + [("*", other) for other in others]
                    options += [("/", other) for other in others if on_left and other != ZERO]
                for sign, other in options:
                    if sign in signs and (self.steps(many, other) if listed is None else other in listed):
                        a, b = (known, other) if on_left else (other, known)
                        yield Step(left, a, sign, right, b, 2 if is_mirrored and sign in "+*" else 1)

    def count(self, cards: Cards, value: Number) -> int:
        """How many forms there are."""
        if len(cards) == 1:
            return int(cards[0] == value)
        if (cards, value) not in self._counts:
            self._counts[cards, value] = sum(
                self.count(step.left_cards, step.left) * self.count(step.right_cards, step.right) * step.orders
                for step in self.steps(cards, value)
            )
        return self._counts[cards, value]


def form_count(hand: tuple[Value, ...], rules: Rules, check: Callable[[], None] = lambda: None) -> int:
    """This is much quicker than finding the ways."""
    search = Search(limits_of(rules), check)
    return sum(search.count(cards, (rules.target, 1)) for cards in parts_in_play(hand, rules))
