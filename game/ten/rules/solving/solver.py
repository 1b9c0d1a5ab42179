"""The steps by which cards make a value, in exact arithmetic.

This is dynamic programming over the subsets of a hand, which meets in the middle with a search from the target.

The search runs backwards: given one side of a step and its result, only one value will do for the other side. To make
10 from 2 3 4, split off the 2. The rest must then be worth 8 (2 + 8), −8 (2 − −8), 5 (2 × 5) or 1/5 (2 ÷ 1/5), or with
the 2 on the right 12 (12 − 2) or 20 (20 ÷ 2). Of those, 3 and 4 can make only 12, so one last step is 12 − 2. The same
question is then asked of 3 4 and 12.

All the values of up to four cards are listed, and shared between hands, so most such questions are one look-up.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import gcd
from typing import Literal, NamedTuple, TypeVar

from game.ten.rules.expression import OPERATORS, Value
from game.ten.rules.hand import Rules

# A numerator and a positive denominator, in lowest terms. A plain pair is many times faster than a `Fraction`.
Number = tuple[int, int]
Cards = tuple[Number, ...]  # sorted, unless they are kept in order
Card = TypeVar("Card")
Side = Literal["left", "right"]
Check = Callable[[], None]  # it is called often during long work, and may raise to give up

ZERO = (0, 1)
ONE = (1, 1)
MINUS_ONE = (-1, 1)
MOST_LISTED = 4  # cards whose values are all listed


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
        """Whether a step may give this value."""
        numerator, denominator = value
        if self.whole and denominator > 1:
            return False
        return numerator >= 0 or not self.no_negatives


def limits_of(rules: Rules) -> Limits:
    return Limits(rules.in_order, rules.whole, rules.signs, no_negatives=rules.whole)


def number_of(value: Value) -> Number:
    return value.numerator, value.denominator


def as_value(number: Number) -> Value:
    numerator, denominator = number
    return numerator if denominator == 1 else Fraction(numerator, denominator)


def as_float(number: Number) -> float:
    numerator, denominator = number
    return numerator / denominator


def is_negative(number: Number) -> bool:
    numerator, _ = number
    return numerator < 0


def is_fraction(number: Number) -> bool:
    _, denominator = number
    return denominator > 1


def idle_side(left: Number, sign: str, right: Number) -> Side | None:
    """The side of a step that changes nothing, as with + 0 or × 1. If both do, it is the right."""
    changes_nothing = ZERO if sign in "+-" else ONE
    if right == changes_nothing:
        return "right"
    if left == changes_nothing and sign in "+*":
        return "left"
    return None


def cards_in(hand: tuple[Value, ...], rules: Rules) -> Cards:
    """A hand as the search takes it."""
    numbers = map(number_of, hand)
    return tuple(numbers) if rules.in_order else tuple(sorted(numbers))


def parts_in_play(hand: tuple[Value, ...], rules: Rules) -> list[Cards]:
    """The whole hand; or, if cards may be left out, every different part of it, the smallest first."""
    cards = cards_in(hand, rules)
    if not rules.any_cards:
        return [cards]
    parts = [part for size in range(1, len(cards) + 1) for part in combinations(cards, size)]
    return list(dict.fromkeys(parts))


@lru_cache(maxsize=2048)
def splits(cards: tuple[Card, ...], in_order: bool) -> list[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Each way to share the cards between a left and a right side."""
    sizes = range(1, len(cards))
    if in_order:
        return [(cards[:size], cards[size:]) for size in sizes]
    # For a b c the sides are a, b, c, ab, ac, bc. Read backwards, that list gives the cards that each leaves out.
    sides = [side for size in sizes for side in combinations(cards, size)]
    pairs = zip(sides, reversed(sides), strict=True)
    return list(dict.fromkeys(pairs))  # equal cards give some pairs twice


def _lowest_terms(numerator: int, denominator: int) -> Number:
    common = gcd(numerator, denominator)
    if denominator < 0:
        common = -common
    return numerator // common, denominator // common


def results(lefts: set[Number], sign: str, rights: set[Number]) -> set[Number]:
    """Every value of `left sign right`, by the school rules for the fractions a/b and c/d."""
    if sign == "+":
        made = [(a * d + c * b, b * d) for a, b in lefts for c, d in rights]
    elif sign == "-":
        made = [(a * d - c * b, b * d) for a, b in lefts for c, d in rights]
    elif sign == "*":
        made = [(a * c, b * d) for a, b in lefts for c, d in rights]
    else:
        made = [(a * d, b * c) for a, b in lefts for c, d in rights if c != 0]
    found = set()
    for numerator, denominator in made:  # `_lowest_terms` is written out, as a search spends most of its time here
        common = gcd(numerator, denominator)
        if denominator < 0:
            common = -common
        found.add((numerator // common, denominator // common))
    return found


def _whole_results(lefts: set[Number], sign: str, rights: set[Number]) -> set[Number]:
    """A much quicker `results`, for when both sides and every value must be whole and not negative."""
    if sign == "+":
        return {(a + c, 1) for a, _ in lefts for c, _ in rights}
    if sign == "-":
        return {(a - c, 1) for a, _ in lefts for c, _ in rights if a >= c}
    if sign == "*":
        return {(a * c, 1) for a, _ in lefts for c, _ in rights}
    return {(a // c, 1) for a, _ in lefts for c, _ in rights if c != 0 and a % c == 0}


def all_values(cards: Cards, limits: Limits) -> set[Number]:
    """Every value that uses all of the cards. `values` is the same, but remembers its answers."""
    if len(cards) == 1:
        return set(cards)
    results_of = _whole_results if limits.whole else results
    found: set[Number] = set()
    for left, right in splits(cards, limits.in_order):
        lefts, rights = values(left, limits), values(right, limits)
        for sign in limits.signs:
            # Unless the order is kept, a split comes both ways round, and + and × need only one of the two.
            if sign in "-/" or left <= right or limits.in_order:
                found |= results_of(lefts, sign, rights)
    return set(filter(limits.allow, found)) if limits.no_negatives else found


values = lru_cache(maxsize=1024)(all_values)


@lru_cache(maxsize=4096)
def partners(known: Number, on_left: bool, value: Number) -> list[tuple[str, Number]]:
    """Each sign, with what the other side must be to make the value. That leaves out 0 × anything and 0 ÷ anything.

    With a 2 on the left and a value of 10, they are + 8, − −8, × 5 and ÷ 1/5.
    """
    a, b = known  # the fraction a/b
    c, d = value  # the fraction c/d
    found = [("+", _lowest_terms(c * b - a * d, b * d))]  # value − known
    if on_left:
        found.append(("-", _lowest_terms(a * d - c * b, b * d)))  # known − value
    else:
        found.append(("-", _lowest_terms(c * b + a * d, b * d)))  # value + known
    if known == ZERO:
        return found
    found.append(("*", _lowest_terms(c * b, d * a)))  # value ÷ known
    if not on_left:
        found.append(("/", _lowest_terms(a * c, b * d)))  # value × known
    elif value != ZERO:
        found.append(("/", _lowest_terms(a * d, b * c)))  # known ÷ value
    return found


def whole_partners(known: Number, on_left: bool, value: Number) -> list[tuple[str, Number]]:
    """A much quicker `partners`, for when both sides and the value must be whole and not negative."""
    side, _ = known
    result, _ = value
    found = []
    if side <= result:
        found.append(("+", (result - side, 1)))
    if not on_left:
        found.append(("-", (result + side, 1)))
    elif side >= result:
        found.append(("-", (side - result, 1)))
    if side == 0:
        return found
    if result % side == 0:
        found.append(("*", (result // side, 1)))
    if not on_left:
        found.append(("/", (result * side, 1)))
    elif result != 0 and side % result == 0:
        found.append(("/", (side // result, 1)))
    return found


def _wiped_out(others: set[Number], zero_is_on_left: bool) -> list[tuple[str, Number]]:
    """The partners of a 0 that `partners` leaves out: any value will do in 0 × value, and any but 0 in 0 ÷ value."""
    found = [("*", other) for other in others]
    if zero_is_on_left:
        found += [("/", other) for other in others if other != ZERO]
    return found


class Search:
    """Finds the steps that make a value. It remembers them all, so it is for one hand."""

    def __init__(self, limits: Limits, check: Check = lambda: None) -> None:
        self.limits = limits
        self.check = check
        self._steps: dict[tuple[Cards, Number], list[Step]] = {}
        self._counts: dict[tuple[Cards, Number], int] = {}

    def __del__(self) -> None:
        while self._steps:  # freed all at once, they would hold up the window's thread
            self._steps.popitem()

    def steps(self, cards: Cards, value: Number) -> list[Step]:
        """Every last step that makes the value."""
        found = self._steps.get((cards, value))
        if found is None:
            self.check()
            found = []
            if self.limits.allow(value):
                for left, right in splits(cards, self.limits.in_order):
                    found += self._steps_between(left, right, value)
            self._steps[cards, value] = found
        return found

    def _steps_between(self, left: Cards, right: Cards, value: Number) -> Iterator[Step]:
        """Take each value of the side with few cards, and ask whether the side with many can make its partner."""
        limits = self.limits
        on_left = len(left) <= len(right)
        few, many = (left, right) if on_left else (right, left)

        # If the same split also comes the other way round, + and × are found only once, and stand for both orders.
        has_mirror = not limits.in_order and left != right
        signs = limits.signs
        if has_mirror and left > right:
            signs = signs.replace("+", "").replace("*", "")

        partners_of = whole_partners if limits.whole else partners
        listed = values(many, limits) if len(many) <= MOST_LISTED else None
        for known in values(few, limits):
            options = partners_of(known, on_left, value)
            if known == value == ZERO:
                # This makes a new list, as `+=` would change the one that `partners` remembers.
                options = options + _wiped_out(values(many, limits), on_left)
            for sign, other in options:
                if sign not in signs:
                    continue
                can_be_made = self.steps(many, other) if listed is None else other in listed
                if not can_be_made:
                    continue
                orders = 2 if has_mirror and sign in "+*" else 1
                if on_left:
                    yield Step(left, known, sign, right, other, orders)
                else:
                    yield Step(left, other, sign, right, known, orders)

    def count(self, cards: Cards, value: Number) -> int:
        """How many forms make the value."""
        if len(cards) == 1:
            return 1 if value in cards else 0
        if (cards, value) not in self._counts:
            total = 0
            for step in self.steps(cards, value):
                lefts = self.count(step.left_cards, step.left)
                rights = self.count(step.right_cards, step.right)
                total += lefts * rights * step.orders
            self._counts[cards, value] = total
        return self._counts[cards, value]


def form_count(hand: tuple[Value, ...], rules: Rules, check: Check = lambda: None) -> int:
    """How many forms make the target. This is much quicker than finding the ways."""
    search = Search(limits_of(rules), check)
    target = number_of(rules.target)
    return sum(search.count(cards, target) for cards in parts_in_play(hand, rules))
