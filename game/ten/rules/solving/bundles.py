"""Forms are too many to list, so they are kept in bundles, each of which knows how it is made from smaller ones.

From 1 2 3 4, the cards 1 2 3 make 6 as a sum in 12 forms, from `1+2+3` to `3+(2+1)`. They differ only in their order
and their brackets, so they are one bundle. Adding the 4 on either side is then one step on that bundle, which stands
for 24 forms. A bundle can count its forms, and build the most natural, without listing the rest.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from game.ten.rules.expression import (
    CARD,
    RANK,
    Flaws,
    Form,
    Outline,
    Value,
    all_flaws,
    awkwardness_of_part,
    card,
    join,
    needs_brackets,
)
from game.ten.rules.solving.sameness import NOTHING, Shape, Shapes
from game.ten.rules.solving.solver import ZERO, Cards, Number, Search, Step, idle_side


@cache
def _fewest_brackets(left: int, rank: int, right: int, orders: int) -> int:
    """Around the sides of a step, by the three ranks, in the better of the orders that it stands for."""
    return min(sum(needs_brackets(one, rank, other)) for one, other in [(left, right), (right, left)][:orders])


class Bundle:
    """Forms of the same cards, value, core, flaws and rank."""

    __slots__ = "_best", "brackets", "card", "core", "count", "flaws", "rank", "size", "sources", "value"

    def __init__(self, size: int, value: Number, core: Shape, flaws: Flaws, rank: int, brackets: int) -> None:
        self.size, self.value, self.core, self.flaws, self.rank = size, value, core, flaws, rank
        self.brackets = brackets  # the fewest that any of its forms has
        self.count = 0  # of its forms
        self.card: Form | None = None  # if it is only that
        self.sources: list[tuple[Bundle, Step, Bundle]] = []  # each last step, between the bundles of its sides
        self._best: dict[tuple[Value | None, bool], Form] | None = None

    def __del__(self) -> None:
        """Running any Python here lets the window's thread in, while a large hand's bundles are freed on another."""

    def outline(self) -> Outline:
        """That of its most natural form."""
        return Outline(self.size, self.flaws, self.brackets)

    def _steps(self) -> Iterator[tuple["Bundle", str, "Bundle"]]:
        for left, step, right in self.sources:
            yield from [(left, step.sign, right), (right, step.sign, left)][: step.orders]

    def best(self, target: Value | None, is_idle: bool = False) -> Form:
        """Its most natural form, as a part of an answer. The arguments are those of `awkwardness_of_part`."""
        if self.card:
            return self.card
        known = self._best = self._best or {}
        if (target, is_idle) not in known:
            forms = []
            for left, sign, right in self._steps():
                if (
                    left.brackets + right.brackets + _fewest_brackets(left.rank, self.rank, right.rank, 1)
                    == self.brackets
                ):
                    idle = idle_side(left.value, sign, right.value)
                    first, second = left.best(target, is_idle or idle == 0), right.best(None, is_idle or idle == 1)
                    forms.append(join(first, sign, second))
            known[target, is_idle] = min(forms, key=lambda form: awkwardness_of_part(form, target, is_idle))
        return known[target, is_idle]

    def forms(self) -> Iterator[Form]:
        if self.card:
            yield self.card
        for left, sign, right in self._steps():
            for first in left.forms():
                yield from (join(first, sign, second) for second in right.forms())


class _Bundler:
    def __init__(self, search: Search, shapes: Shapes) -> None:
        self._search, self._shapes = search, shapes
        self._known: dict[tuple[Cards, Number], list[Bundle]] = {}

    def bundles(self, cards: Cards, value: Number) -> list[Bundle]:
        """Every form that the search allows is in just one of them."""
        if (found := self._known.get((cards, value))) is None:
            found = self._gather(cards, value) if len(cards) > 1 else [self._card(value)] if cards[0] == value else []
            self._known[cards, value] = found
        return found

    def _card(self, value: Number) -> Bundle:
        bundle = Bundle(1, value, self._shapes.of_card[value], Flaws(), CARD, brackets=0)
        bundle.card, bundle.count = card(value[0] if value[1] == 1 else Fraction(*value)), 1
        return bundle

    def _gather(self, cards: Cards, value: Number) -> list[Bundle]:
        found: dict[tuple[Shape, Flaws, int], Bundle] = {}
        core_of, is_zero = self._shapes.core, value == ZERO
        for step in self._search.steps(cards, value):
            self._search.check()
            left_cards, a, sign, right_cards, b, orders = step
            rank, own_flaws = RANK[sign], Flaws.of_step(sign, value[1] > 1, value[0] < 0)
            rights = self.bundles(right_cards, b)
            for left in self.bundles(left_cards, a):
                flaws = all_flaws(own_flaws, left.flaws)
                for right in rights:
                    core = NOTHING if is_zero else core_of(left.core, a, sign, right.core, b)
                    brackets = left.brackets + right.brackets + _fewest_brackets(left.rank, rank, right.rank, orders)
                    key = core, all_flaws(flaws, right.flaws), rank
                    if (bundle := found.get(key)) is None:
                        bundle = found[key] = Bundle(len(cards), value, *key, brackets)
                    elif brackets < bundle.brackets:
                        bundle.brackets = brackets
                    bundle.count += left.count * right.count * orders
                    bundle.sources.append((left, step, right))
        return list(found.values())


def bundles_of(parts: list[Cards], value: Number, search: Search, shapes: Shapes) -> list[Bundle]:
    bundler = _Bundler(search, shapes)
    return [bundle for cards in parts for bundle in bundler.bundles(cards, value)]
