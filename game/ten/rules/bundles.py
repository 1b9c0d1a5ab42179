"""Forms are too many to list, so they are kept in bundles, each of which knows how it is made from smaller ones."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from game.ten.rules.expression import Form, Value, card, join, lead
from game.ten.rules.sameness import NOTHING, Shape, Shapes
from game.ten.rules.solver import ZERO, Cards, Number, Search, idle_side

# What makes a form awkward, as bits that sort as `awkwardness` does.
_FRACTION, _NEGATIVE, _SIGNS = 8, 4, {"+": 0, "-": 0, "*": 1, "/": 3}


def _brackets(left: int, rank: int, right: int) -> int:
    """How many a step needs around its sides, by their ranks."""
    return (left < rank) + (right <= rank)


_FEWEST = {
    (left, rank, right, orders): min([_brackets(left, rank, right), _brackets(right, rank, left)][:orders])
    for left, rank, right, orders in product((1, 2, 3), (1, 2), (1, 2, 3), (1, 2))
}


class Bundle:
    """Forms of the same cards, value, core and flaws, which are all sums or all not."""

    __slots__ = "_best", "brackets", "card", "core", "count", "flaws", "rank", "size", "sources", "value"

    def __init__(self, size: int, value: Number, core: Shape, flaws: int, rank: int, card: Form | None = None) -> None:
        """The rank is 1 for a sum, 2 for a product and 3 for a card."""
        self.value, self.core, self.flaws, self.rank, self.card = value, core, flaws, rank, card
        self.size = size  # the number of cards
        self._best: dict[tuple[Value | None, bool], Form] | None = None
        self.count, self.brackets = (1, 0) if card else (0, 99)  # the fewest that a form has
        self.sources: list[tuple[Bundle, str, Bundle, int]] = []  # each as in a `Step`

    def order(self) -> tuple[int, int, int]:
        """As much of `awkwardness` as is known without a form."""
        return self.size, self.flaws, self.brackets

    def _steps(self) -> Iterator[tuple["Bundle", str, "Bundle"]]:
        for left, sign, right, orders in self.sources:
            yield from [(left, sign, right), (right, sign, left)][:orders]

    def best(self, target: Value | None, is_idle: bool = False) -> Form:
        """The form that makes the most natural answer, with that target if it starts the answer."""
        if self.card:
            return self.card
        known = self._best = self._best or {}
        if (target, is_idle) not in known:
            forms = []
            for left, sign, right in self._steps():
                if left.brackets + right.brackets + _brackets(left.rank, self.rank, right.rank) == self.brackets:
                    idle = idle_side(left.value, sign, right.value)
                    first, second = left.best(target, is_idle or idle == 0), right.best(None, is_idle or idle == 1)
                    forms.append(join(first, sign, second))
            known[target, is_idle] = min(
                forms, key=lambda form: (lead(form, target), form.idle_cards * (not is_idle), form.text)
            )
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
            if len(cards) > 1:
                found = self._gather(cards, value)
            else:
                only = card(value[0] if value[1] == 1 else Fraction(*value))
                found = [Bundle(1, value, self._shapes.of_card[value], 0, 3, only)] if cards[0] == value else []
            self._known[cards, value] = found
        return found

    def _gather(self, cards: Cards, value: Number) -> list[Bundle]:
        found: dict[tuple[Shape, int, int], Bundle] = {}
        core_of = self._shapes.core
        own_flaws, is_zero = _FRACTION * (value[1] > 1) | _NEGATIVE * (value[0] < 0), value == ZERO
        for left_cards, a, sign, right_cards, b, orders in self._search.steps(cards, value):
            self._search.check()
            rank, flaws, rights = 1 + (sign in "*/"), own_flaws | _SIGNS[sign], self.bundles(right_cards, b)
            for left in self.bundles(left_cards, a):
                for right in rights:
                    core = NOTHING if is_zero else core_of(left.core, a, sign, right.core, b)
                    key = core, flaws | left.flaws | right.flaws, rank
                    if (bundle := found.get(key)) is None:
                        bundle = found[key] = Bundle(len(cards), value, *key)
                    brackets = left.brackets + right.brackets + _FEWEST[left.rank, rank, right.rank, orders]
                    if brackets < bundle.brackets:
                        bundle.brackets = brackets
                    bundle.count += left.count * right.count * orders
                    bundle.sources.append((left, sign, right, orders))
        return list(found.values())


def bundles_of(parts: list[Cards], value: Number, search: Search, shapes: Shapes) -> list[Bundle]:
    bundler = _Bundler(search, shapes)
    return [bundle for cards in parts for bundle in bundler.bundles(cards, value)]
