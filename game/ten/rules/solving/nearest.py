"""For a hand with no way: how near it can come.

Six cards make too many values to list, so only likely last steps are tried. Say that the target is 100, one side of a
last step is worth 7, and the other side can be worth 2, 9, 12, 14, 15, 20, 31 or 60. To multiply, the other side would
need to be 100/7, a little over 14. Only its values next to that can come nearest, and 7 × 14 = 98 does.
They are found by binary search.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.ten.rules.expression import Form
from game.ten.rules.hand import Hand, Rules
from game.ten.rules.solving.answers import Answers, solve, way_from
from game.ten.rules.solving.bundles import bundles_of
from game.ten.rules.solving.house_rules import HouseAnswer, house_answer
from game.ten.rules.solving.sameness import Shapes
from game.ten.rules.solving.solver import (
    MOST_LISTED,
    Cards,
    Check,
    Limits,
    Number,
    Search,
    all_values,
    as_float,
    as_value,
    cards_in,
    limits_of,
    number_of,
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


def _worth_trying(rising: list[Number], needed: Number) -> set[Number]:
    """The two values on each side of the one that is needed; and, as they may be divisors, the lowest and highest."""
    at = bisect(rising, as_float(needed), key=as_float)
    neighbours = rising[max(at - 2, 0) : at + 2]
    return set(neighbours + rising[:1] + rising[-1:])


def _candidates(parts: list[Cards], limits: Limits, target: Number, check: Check) -> Iterator[Number]:
    """Values that the cards make, among which is the nearest."""

    @cache
    def in_rising_order(cards: Cards) -> list[Number]:
        check()
        made = values(cards, limits) if len(cards) <= MOST_LISTED else all_values(cards, limits)
        return sorted(made, key=as_float)

    def between(left: Cards, right: Cards) -> Iterator[Number]:
        """For each value of the side with few cards, try the likely values of the side with many."""
        on_left = len(left) <= len(right)
        few, many = (left, right) if on_left else (right, left)
        others = in_rising_order(many)
        for known in in_rising_order(few):
            check()
            needs = dict(partners(known, on_left, target))
            for sign in limits.signs:
                must_divide_evenly = limits.whole and sign == "/"  # then the neighbours may all be ruled out
                # If `known` is 0, × and ÷ have no partner, as the other side makes no difference. Then any will do.
                tried = set(others) if must_divide_evenly else _worth_trying(others, needs.get(sign, target))
                made = results({known}, sign, tried) if on_left else results(tried, sign, {known})
                yield from filter(limits.allow, made)

    for cards in parts:
        if len(cards) == 1:
            yield from cards
        for left, right in splits(cards, limits.in_order):
            yield from between(left, right)


def nearest(hand: Hand, rules: Rules, check: Check = lambda: None) -> Form | None:
    """The most natural form of the value closest to the target; the lower one, in a tie.

    It is None if the rules let the cards make nothing at all, as with 0 0 0 0 and only division.
    """
    parts = parts_in_play(hand, rules)
    limits = limits_of(rules)
    candidates = set(_candidates(parts, limits, number_of(rules.target), check))
    if not candidates:
        return None
    closest = min(map(as_value, candidates), key=lambda value: (abs(value - rules.target), value))
    bundles = bundles_of(parts, number_of(closest), Search(limits, check), Shapes(cards_in(hand, rules)))
    return way_from(bundles, closest).form


def in_another_order(hand: Hand, rules: Rules, check: Check = lambda: None) -> Form | None:
    """The most natural answer that a hand would have, if its cards did not have to keep their order."""
    if not rules.in_order:
        return None
    ways = solve(hand, rules._replace(in_order=False), check).ways
    return ways[0].form if ways else None


class Finding(NamedTuple):
    answers: Answers
    nearest: Form | None = None  # these three are for a hand with no way
    in_another_order: Form | None = None
    by_house_rules: HouseAnswer | None = None


def find(hand: Hand, rules: Rules, check: Check = lambda: None) -> Finding:
    """All that is told of a hand that is looked up."""
    answers = solve(hand, rules, check)
    if answers.ways:
        return Finding(answers)
    return Finding(
        answers,
        nearest=nearest(hand, rules, check),
        in_another_order=in_another_order(hand, rules, check),
        by_house_rules=house_answer(hand, rules, check),
    )
