"""Which forms are the same way: those linked by rearranging, and by dropping idle parts.

Every card occurs once, so two forms are rearrangements of each other just when they agree after nested sums and nested
products are flattened and sorted, and each sum's sign is taken outside it. That is a form's *shape*. Its *core* is its
shape once every idle part is dropped. Two cores are one way if forms of a single shape have both, or through a chain of
such links, which union-find keeps.

From 2 5 7 7, the forms `2*5+7-7` and `7-(7-5*2)` have one shape: a sum that adds 2×5 and a 7, and takes away a 7.
Written as `2*5+(7-7)`, that shape has an idle part, and its core is 2×5. The shape of `2*5*7/7` is another, but
`2*5*(7/7)` has the same core, so all of these are one way.

If cards may be left out, there are no chains, as `9+1*(3-2)` would link `9+1` to `9+3-2`. A way is then a *bare* shape,
which has no idle part however it is arranged, and any other core goes under a bare shape that it can be reduced to.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from game.ten.rules.expression import Form, Value, calculate
from game.ten.rules.solving.solver import MINUS_ONE, ONE, ZERO, Cards, Number, Search, as_value, is_negative, number_of

Shape = int  # as `Shapes` numbers them; a negative one is the same with a minus before it
ShapeAndCore = tuple[Shape, Shape]  # of one form
KnownPairs = dict[tuple[Cards, Number], set[ShapeAndCore]]  # of the forms by which some cards make a value

NOTHING = 0  # a part that is worth 0 can always be moved to where it is idle, so what is in it makes no difference
_SUM, _PRODUCT, _CARD = "+", "*", ""  # the kinds of shape
_UNITS = {ONE, MINUS_ONE}

# What a shape is made of: its kind; its direct terms, which are added or multiplied by; and its inverse terms, which
# are taken away or divided by. If a, b and c are the shapes 1, 2 and 3, then `c/(b/a)` is ("*", (1, 3), (2,)).
# Six cards have very many, and a plain tuple is the quickest to make.
Makeup = tuple[str, tuple[Shape, ...], tuple[Shape, ...]]


class _Term(NamedTuple):
    """One part of a sum or a product."""

    shape: Shape
    is_inverse: bool  # it is taken away, or divided by


def keeps_both_sides(left: Number, sign: str, right: Number) -> bool:
    """Whether the core of a step is just the cores of its sides, combined."""
    return sign in "+-" or _UNITS.isdisjoint((left, right))


class Shapes:
    """Numbers the shapes of one hand, and keeps which of them are one way."""

    def __init__(self, cards: Cards) -> None:
        self.of_card = {card: number for number, card in enumerate(cards, 1)}  # equal cards share one shape
        self.of_card[ZERO] = NOTHING
        self._makeups: list[Makeup] = [(_CARD, (), ())] * (len(cards) + 1)  # a shape is an index into this
        self._numbers: dict[Makeup, Shape] = {}
        # There is a table for each left side, as one large table would grow in jerks.
        self._combined = defaultdict[Shape, dict[tuple[str, Shape], Shape]](dict)
        self._parents: dict[Shape, Shape] = {}  # each leads towards the shape that stands for its way
        self._values = {shape: as_value(card) for card, shape in self.of_card.items()}
        self._bare: dict[Shape, set[Shape]] = {}

    def combined(self, left: Shape, sign: str, right: Shape) -> Shape:
        """The shape of `left sign right`."""
        shape = self._combined[left].get((sign, right))
        if shape is None:
            if sign in "*/":
                shape = self._product(left, sign, right)
            else:
                shape = self._sum(left, right if sign == "+" else -right)
            self._combined[left][sign, right] = shape
        return shape

    def _sum(self, left: Shape, right: Shape) -> Shape:
        """The shape of `left + right`. `a-b` and `b-a` get one number, and one of them has a minus before it."""
        if left == NOTHING:
            return right
        if right == NOTHING:
            return left
        left_added, left_taken = self._flattened(abs(left), _SUM, is_inverse=left < 0)
        right_added, right_taken = self._flattened(abs(right), _SUM, is_inverse=right < 0)
        added = tuple(sorted(left_added + right_added))
        taken = tuple(sorted(left_taken + right_taken))
        if added < taken:  # any fixed rule would do, to say which of the two has the minus
            return -self._numbered((_SUM, taken, added))
        return self._numbered((_SUM, added, taken))

    def _product(self, left: Shape, sign: str, right: Shape) -> Shape:
        """The shape of a product or a division. A minus before either side is taken outside it."""
        left_above, left_below = self._flattened(abs(left), _PRODUCT, is_inverse=False)
        right_above, right_below = self._flattened(abs(right), _PRODUCT, is_inverse=sign == "/")
        above = tuple(sorted(left_above + right_above))
        below = tuple(sorted(left_below + right_below))
        shape = self._numbered((_PRODUCT, above, below))
        return shape if left * right > 0 else -shape  # two minuses cancel, as they do for numbers

    def _flattened(self, shape: Shape, kind: str, is_inverse: bool) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
        """The direct and the inverse terms that a shape brings to a larger one of some kind."""
        its_kind, direct, inverse = self._makeups[shape]
        if its_kind != kind:
            direct = (shape,)
            inverse = ()
        return (inverse, direct) if is_inverse else (direct, inverse)

    def _numbered(self, makeup: Makeup) -> Shape:
        """The shape that has this makeup. A makeup that has not been seen before gets the next number."""
        next_number = len(self._makeups)
        shape = self._numbers.setdefault(makeup, next_number)
        if shape == next_number:
            self._makeups.append(makeup)
        return shape

    def core(self, left: Shape, left_value: Number, sign: str, right: Shape, right_value: Number) -> Shape:
        """The core of a step that is not worth 0, from the core and the value of each side.

        A factor of −1 is dropped too, as its minus can always be moved elsewhere.
        """
        if sign in "*/":
            drops_left = sign == "*" and left_value in _UNITS
            drops_right = right_value in _UNITS
            if drops_left and drops_right:  # the lower number is kept, so that both orders have one core
                drops_right = abs(left) <= abs(right)
            if drops_right:
                return left if right_value == ONE else -left
            if drops_left:
                return right if left_value == ONE else -right
        return self.combined(left, sign, right)

    def core_of(self, form: Form) -> Shape:
        if form.value == 0:
            return NOTHING
        if not form.parts:
            return self.of_card[number_of(form.value)]
        left, right = form.parts
        return self.core(
            self.core_of(left), number_of(left.value), form.operator, self.core_of(right), number_of(right.value)
        )

    def way_of(self, core: Shape) -> Shape:
        """The shape that stands for a core's way. Ways are known only once `link` or `file_under_bare` has run."""
        core = abs(core)
        parents = self._parents
        while core in parents:
            above = parents[core]
            parents[core] = parents.get(above, above)  # so that the next walk is shorter
            core = above
        return core

    def link(self, search: Search, parts: list[Cards], target: Number) -> None:
        """Make one way of each answer's shape and its core.

        The search may leave out only negatives, as a chain can pass through forms that the rules do not allow.
        """
        known: KnownPairs = {}
        for card, shape in self.of_card.items():
            alone = (card,)
            known[alone, card] = {(shape, shape)}
        for cards in parts:
            for shape, core in self._pairs(search, tuple(sorted(cards)), target, known):
                if shape != core:
                    self._unite(shape, core)
        for table in known, self._combined:  # freed all at once, either would hold up the window's thread
            while table:
                table.popitem()

    def _unite(self, shape: Shape, core: Shape) -> None:
        one = self.way_of(shape)
        other = self.way_of(core)
        if one != other:
            self._parents[one] = other

    def _pairs(self, search: Search, cards: Cards, value: Number, known: KnownPairs) -> set[ShapeAndCore]:
        """The shape and the core of every form with no negative step, as any other can be rearranged into one."""
        if (pairs := known.get((cards, value))) is not None:
            return pairs
        pairs = set()
        is_zero = value == ZERO
        for left_cards, left_value, sign, right_cards, right_value, _ in search.steps(cards, value):
            if is_zero and sign in "*/":
                pairs.add((NOTHING, NOTHING))
                continue
            if is_negative(left_value) or is_negative(right_value):
                continue
            search.check()
            either_is_idle = sign == "*" and left_value == right_value == ONE
            keeps_both = keeps_both_sides(left_value, sign, right_value)
            rights = self._pairs(search, right_cards, right_value, known)
            for left_shape, left_core in self._pairs(search, left_cards, left_value, known):
                for right_shape, right_core in rights:
                    shape = self.combined(left_shape, sign, right_shape)
                    if is_zero:
                        core = NOTHING
                    elif keeps_both and left_core == left_shape and right_core == right_shape:
                        core = shape
                    else:
                        core = self.core(left_core, left_value, sign, right_core, right_value)
                    pairs.add((shape, core))
                    if either_is_idle:
                        pairs.add((shape, left_core))
                        pairs.add((shape, right_core))
        known[cards, value] = pairs
        return pairs

    def file_under_bare(self, cores: Iterable[Shape], choose: Callable[[set[Shape]], Shape]) -> None:
        """Put each core under a bare shape that it can be reduced to. If there are several, `choose` picks one."""
        for core in cores:
            bare = self._reduced(core)
            if core not in bare:
                self._parents[core] = choose(bare) if len(bare) > 1 else min(bare)

    def _taken_apart(self, shape: Shape) -> tuple[str, list[_Term]]:
        """A shape's kind and its terms, the direct ones first."""
        kind, direct, inverse = self._makeups[shape]
        terms = [_Term(part, is_inverse=False) for part in direct]
        terms += [_Term(part, is_inverse=True) for part in inverse]
        return kind, terms

    def _value(self, shape: Shape) -> Value:
        if shape not in self._values:
            self._values[shape] = self._worth(*self._taken_apart(shape))
        return self._values[shape]

    def _worth(self, kind: str, terms: Sequence[_Term]) -> Value:
        """The value of the sum, or the product, of some terms."""
        direct = [self._value(term.shape) for term in terms if not term.is_inverse]
        inverse = [self._value(term.shape) for term in terms if term.is_inverse]
        if kind == _SUM:
            return sum(direct) - sum(inverse)
        return calculate(prod(direct), "/", prod(inverse))

    def _built(self, kind: str, terms: Sequence[_Term]) -> Shape:
        """The shape of the sum, or the product, of some terms. A product needs a direct one."""
        direct_sign, inverse_sign = ("+", "-") if kind == _SUM else ("*", "/")
        first, *rest = sorted(terms, key=lambda term: term.is_inverse)  # the direct ones first
        shape = -first.shape if first.is_inverse else first.shape
        for term in rest:
            shape = self.combined(shape, inverse_sign if term.is_inverse else direct_sign, term.shape)
        return shape

    def _without_idle_terms(self, kind: str, terms: list[_Term]) -> Iterator[Shape]:
        """Each shape that is left by dropping some terms that add up to 0, or that multiply to 1 or −1."""
        idle_worths = (0,) if kind == _SUM else (1, -1)
        for size in range(1, len(terms)):
            for dropped in combinations(range(len(terms)), size):
                worth = self._worth(kind, [terms[at] for at in dropped])
                if worth not in idle_worths:
                    continue
                rest = [term for at, term in enumerate(terms) if at not in dropped]
                if kind == _PRODUCT and all(term.is_inverse for term in rest):
                    continue  # nothing is left to divide
                shape = self._built(kind, rest)
                yield -shape if worth == -1 else shape

    def _without_an_idle_part(self, shape: Shape) -> Iterator[Shape]:
        """Each shape that is left by dropping one idle part, from among its terms or from inside one of them."""
        kind, terms = self._taken_apart(shape)
        yield from self._without_idle_terms(kind, terms)
        for at, term in enumerate(terms):
            for smaller in self._without_an_idle_part(term.shape):
                changed = terms.copy()
                changed[at] = _Term(smaller, term.is_inverse)
                yield self._built(kind, changed)

    def _reduced(self, shape: Shape) -> set[Shape]:
        """Every bare shape that is left by dropping idle parts, whatever its sign."""
        if shape not in self._bare:
            smaller = {abs(less) for less in self._without_an_idle_part(shape)}
            bare = {one for less in smaller for one in self._reduced(less)}
            self._bare[shape] = bare if smaller else {shape}
        return self._bare[shape]
