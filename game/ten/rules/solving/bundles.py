"""Forms are too many to list, so they are kept in bundles, each of which knows how it is made from smaller ones.

From 1 2 3 4, the cards 1 2 3 make 6 as a sum in 12 forms, from `1+2+3` to `3+(2+1)`. They differ only in their order
and their brackets, so they are one bundle. Adding the 4 on either side is then one step on that bundle, which stands
for 24 forms. A bundle can count its forms, and build the most natural, without listing the rest. Together
the bundles are a shared packed forest, as parsers use for the many trees of one sentence.
"""

from collections.abc import Iterator
from functools import cache

from game.ten.rules.expression import (
    CARD,
    OPERATORS,
    RANK,
    Flaws,
    Form,
    Outline,
    Value,
    all_flaws,
    card,
    join,
    needs_brackets,
    tie_break,
)
from game.ten.rules.solving.sameness import NOTHING, Shape, Shapes, keeps_both_sides
from game.ten.rules.solving.solver import (
    ZERO,
    Cards,
    Number,
    Search,
    Step,
    as_value,
    idle_side,
    is_fraction,
    is_negative,
)

# A last step, between the bundles of its left and right sides. There are very many, and a plain tuple is the quickest.
Source = tuple["Bundle", Step, "Bundle"]


# Where a form stands in an answer, which decides the most natural way to write it: the target, or None unless the form
# starts the answer; and whether it is idle.
_Role = tuple[Value | None, bool]


@cache
def _fewest_brackets(left: int, rank: int, right: int, orders: int = 1) -> int:
    """How many sides of a step need brackets, from their ranks and its own, in the better of its orders."""
    as_given = needs_brackets(left, rank, right).count(True)
    if orders == 1:
        return as_given
    swapped = needs_brackets(right, rank, left).count(True)
    return min(as_given, swapped)


@cache
def _flaws_by_sign(is_fraction: bool, is_negative: bool) -> dict[str, Flaws]:
    """For each sign, the flaws of a step that gives such a value."""
    return {sign: Flaws.of_step(sign, is_fraction, is_negative) for sign in OPERATORS}


class Bundle:
    """Forms of the same cards, value, core, flaws and rank."""

    __slots__ = "_best", "brackets", "card", "core", "count", "flaws", "rank", "size", "sources", "value"

    def __init__(self, size: int, value: Number, core: Shape, flaws: Flaws, rank: int, brackets: int) -> None:
        self.size = size  # how many cards each form has
        self.value = value
        self.core = core
        self.flaws = flaws
        self.rank = rank
        self.brackets = brackets  # the fewest that any of its forms has
        self.count = 0  # of its forms
        self.card: Form | None = None  # set only for a bundle that is a single card
        self.sources: list[Source] = []
        self._best: dict[_Role, Form] | None = None  # most bundles are never asked, so it is made when needed

    def __del__(self) -> None:
        """Running any Python here lets the window's thread in, while a large hand's bundles are freed on another."""

    def outline(self) -> Outline:
        """The outline of the bundle's most natural form."""
        return Outline(self.size, self.flaws, self.brackets)

    def _steps(self) -> Iterator[tuple["Bundle", str, "Bundle"]]:
        """The left side, the sign and the right side of each last step, in each order that it stands for."""
        for left, step, right in self.sources:
            yield left, step.sign, right
            if step.orders == 2:
                yield right, step.sign, left

    def best(self, target: Value | None, is_idle: bool = False) -> Form:
        """The bundle's most natural form, as a part of an answer. The arguments are those of `tie_break`."""
        if self.card:
            return self.card
        if self._best is None:
            self._best = {}
        best = self._best.get((target, is_idle))
        if best is None:
            best = min(self._contenders(target, is_idle), key=lambda form: tie_break(form, target, is_idle))
            self._best[target, is_idle] = best
        return best

    def _contenders(self, target: Value | None, is_idle: bool) -> Iterator[Form]:
        """For each last step that needs no more brackets than the best, the form made of the best of each side."""
        for left, sign, right in self._steps():
            brackets = left.brackets + right.brackets + _fewest_brackets(left.rank, self.rank, right.rank)
            if brackets == self.brackets:
                idle = idle_side(left.value, sign, right.value)
                first = left.best(target, is_idle=is_idle or idle == "left")
                second = right.best(None, is_idle=is_idle or idle == "right")
                yield join(first, sign, second)

    def forms(self) -> Iterator[Form]:
        if self.card:
            yield self.card
        for left, sign, right in self._steps():
            for first in left.forms():
                for second in right.forms():
                    yield join(first, sign, second)


class _Bundler:
    """Makes the bundles of one hand, each just once."""

    def __init__(self, search: Search, shapes: Shapes) -> None:
        self._search = search
        self._shapes = shapes
        self._known: dict[tuple[Cards, Number], list[Bundle]] = {}

    def bundles(self, cards: Cards, value: Number) -> list[Bundle]:
        """The bundles by which the cards make the value. Every form that the search allows is in just one."""
        found = self._known.get((cards, value))
        if found is None:
            if len(cards) > 1:
                found = self._gather(cards, value)
            elif value in cards:
                found = [self._lone_card(value)]
            else:
                found = []
            self._known[cards, value] = found
        return found

    def _lone_card(self, value: Number) -> Bundle:
        bundle = Bundle(1, value, self._shapes.of_card[value], Flaws(), CARD, brackets=0)
        bundle.card = card(as_value(value))
        bundle.count = 1
        return bundle

    def _gather(self, cards: Cards, value: Number) -> list[Bundle]:
        """Join each bundle of a last step's left side to each of its right, and put together those that are alike."""
        found: dict[tuple[Shape, Flaws, int], Bundle] = {}
        shapes = self._shapes
        is_zero = value == ZERO
        flaws_by_sign = _flaws_by_sign(is_fraction(value), is_negative(value))
        for step in self._search.steps(cards, value):
            self._search.check()
            left_cards, left_value, sign, right_cards, right_value, orders = step
            rank = RANK[sign]
            own_flaws = flaws_by_sign[sign]
            keeps_both = keeps_both_sides(left_value, sign, right_value)
            rights = self.bundles(right_cards, right_value)
            for left in self.bundles(left_cards, left_value):
                flaws_so_far = all_flaws(own_flaws, left.flaws)
                for right in rights:
                    if is_zero:
                        core = NOTHING
                    elif keeps_both:
                        core = shapes.combined(left.core, sign, right.core)
                    else:
                        core = shapes.core(left.core, left_value, sign, right.core, right_value)
                    flaws = all_flaws(flaws_so_far, right.flaws)
                    brackets = left.brackets + right.brackets + _fewest_brackets(left.rank, rank, right.rank, orders)
                    bundle = found.get((core, flaws, rank))
                    if bundle is None:
                        bundle = Bundle(len(cards), value, core, flaws, rank, brackets)
                        found[core, flaws, rank] = bundle
                    elif brackets < bundle.brackets:
                        bundle.brackets = brackets
                    bundle.count += left.count * right.count * orders
                    bundle.sources.append((left, step, right))
        return list(found.values())


def bundles_of(parts: list[Cards], value: Number, search: Search, shapes: Shapes) -> list[Bundle]:
    """The bundles of every form that makes the value from one of these parts of a hand."""
    bundler = _Bundler(search, shapes)
    return [bundle for cards in parts for bundle in bundler.bundles(cards, value)]
