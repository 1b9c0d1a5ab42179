"""For a hand with no way: how near it can come."""

from bisect import bisect
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.ten.rules.expression import Form
from game.ten.rules.hand import Hand, Rules
from game.ten.rules.solving.answers import Answers, solve, way_from
from game.ten.rules.solving.bundles import bundles_of
from game.ten.rules.solving.house_rules import HouseAnswer, house_answer
from game.ten.rules.solving.sameness import Shapes
from game.ten.rules.solving.solver import (
    Cards,
    Limits,
    Number,
    Search,
    all_values,
    limits_of,
    partners,
    parts_in_play,
    results,
    splits,
    values,
)


class Nearest(NamedTuple):
    """As the API and the JSON give it."""

    value: str  # such as `49/5`
    expression: str

    @staticmethod
    def of(form: Form) -> "Nearest":
        return Nearest(str(form.value), form.text)


def _size(number: Number) -> float:
    return number[0] / number[1]


def _candidates(parts: list[Cards], limits: Limits, target: Number, check: Callable[[], None]) -> Iterator[Number]:
    """Values that the cards make, among which is the nearest.

    For each value of the smaller side of a last step, only those of the other side that are next to what it would need
    can come nearest; or, as it may be a divisor, its largest and smallest. Whole numbers are few, and are all tried.
    """

    @cache
    def in_rising_order(cards: Cards) -> list[Number]:
        check()
        return sorted(all_values(cards, limits) if len(cards) > 4 else values(cards, limits), key=_size)

    for cards in parts:
        yield from cards if len(cards) == 1 else ()
        for left, right in splits(cards, limits.in_order):
            on_left = len(left) <= len(right)
            few, many = map(in_rising_order, (left, right) if on_left else (right, left))
            for known in few:
                check()
                needs = dict(partners(known, on_left, target))
                for sign in limits.signs:
                    at = bisect(many, _size(needs.get(sign, target)), key=_size)
                    near = set(
                        many if limits.whole and sign == "/" else many[max(at - 2, 0) : at + 2] + many[:1] + many[-1:]
                    )
                    made = results({known}, sign, near) if on_left else results(near, sign, {known})
                    yield from filter(limits.allow, made)


def nearest(hand: Hand, rules: Rules, check: Callable[[], None] = lambda: None) -> Form | None:
    """The most natural form of the value closest to the target; the lower one, in a tie.

    It is None if the rules let the cards make nothing at all, as with 0 0 0 0 and only division.
    """
    parts, limits, target = parts_in_play(hand, rules), limits_of(rules), rules.target
    if not (made := set(_candidates(parts, limits, (target, 1), check))):
        return None
    value = min(made, key=lambda value: (Fraction(abs(value[0] - target * value[1]), value[1]), _size(value)))
    return way_from(bundles_of(parts, value, Search(limits, check), Shapes(parts[-1])), Fraction(*value)).form


def in_another_order(hand: Hand, rules: Rules, check: Callable[[], None] = lambda: None) -> Form | None:
    """The most natural answer that a hand would have, if its cards did not have to keep their order."""
    ways = solve(hand, rules._replace(in_order=False), check).ways if rules.in_order else []
    return ways[0].form if ways else None


class Finding(NamedTuple):
    answers: Answers
    nearest: Form | None = None  # these three are for a hand with no way
    in_another_order: Form | None = None
    by_house_rules: HouseAnswer | None = None


def find(hand: Hand, rules: Rules, check: Callable[[], None] = lambda: None) -> Finding:
    """All that is told of a hand that is looked up."""
    if (answers := solve(hand, rules, check)).ways:
        return Finding(answers)
    asked = hand, rules, check
    return Finding(answers, nearest(*asked), in_another_order(*asked), house_answer(*asked))
