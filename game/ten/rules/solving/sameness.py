"""Which forms are the same way: those linked by rearranging, and by dropping idle parts.

Every card occurs once, so two forms are rearrangements of each other just when they agree after nested sums and nested
products are flattened and sorted, and each sum's sign is taken outside it. That is a form's *shape*. Its *core* is its
shape once every idle part is dropped. Two cores are one way if forms of a single shape have both, or through a chain of
such links.

From 2 5 7 7, the forms `2*5+7-7` and `7-(7-5*2)` have one shape: a sum that adds 2×5 and a 7, and takes away a 7.
Written as `2*5+(7-7)`, that shape has an idle part, and its core is 2×5. The shape of `2*5*7/7` is another, but
`2*5*(7/7)` has the same core, so all of these are one way.

If cards may be left out, there are no chains, as `9+1*(3-2)` would link `9+1` to `9+3-2`. A way is then a *bare* shape,
which has no idle part however it is arranged, and any other core goes under a bare shape that it can be reduced to.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod

from game.ten.rules.expression import Form, Value, calculate
from game.ten.rules.solving.solver import ONE, ZERO, Cards, Number, Search, number_of

Shape = int  # as `Shapes` numbers them; a negative one is the same with a minus before it
Terms = tuple[str, tuple[int, ...], tuple[int, ...]]  # "+" or "*", what is added or multiplied by, and the rest
Pairs = dict[tuple[Cards, Number], set[tuple[Shape, Shape]]]  # for some cards and a value

NOTHING = 0  # a part that is worth 0 can always be moved to where it is idle, so what is in it makes no difference
_UNITS = {ONE, (-1, 1)}


class Shapes:
    """Numbers the shapes of one hand, and keeps which of them are one way."""

    def __init__(self, cards: Cards) -> None:
        self.of_card = {card: number for number, card in enumerate(cards, 1)} | {ZERO: NOTHING}
        self._terms: list[Terms] = [("", (), ())] * (len(cards) + 1)
        self._numbers: dict[Terms, Shape] = {}
        self._combined = defaultdict[Shape, dict[tuple[str, Shape], Shape]](dict)  # one large table would grow in jerks
        self._parents: dict[Shape, Shape] = {}
        self._values: dict[Shape, Value] = {
            shape: Fraction(*card) if card[1] > 1 else card[0] for card, shape in self.of_card.items()
        }
        self._bare: dict[Shape, set[Shape]] = {}

    def combined(self, left: Shape, sign: str, right: Shape) -> Shape:
        if (shape := self._combined[left].get((sign, right))) is None:
            shape = self._combined[left][sign, right] = self._combine(left, sign, right)
        return shape

    def _combine(self, left: Shape, sign: str, right: Shape) -> Shape:
        if sign in "*/":
            kind, outside, flips_left, flips_right = "*", 1 if left * right > 0 else -1, False, sign == "/"
        elif left and right:
            kind, outside, flips_left, flips_right = "+", 1, left < 0, (right < 0) != (sign == "-")
        else:
            return left + right if sign == "+" else left - right
        its_kind, a, b = self._terms[abs(left)]
        if its_kind != kind:
            a, b = (abs(left),), ()
        its_kind, c, d = self._terms[abs(right)]
        if its_kind != kind:
            c, d = (abs(right),), ()
        if flips_left:
            a, b = b, a
        if flips_right:
            c, d = d, c
        direct, inverse = tuple(sorted(a + c)), tuple(sorted(b + d))
        if kind == "+" and direct < inverse:
            outside, direct, inverse = -1, inverse, direct
        number = self._numbers.setdefault(terms := (kind, direct, inverse), len(self._terms))
        if number == len(self._terms):
            self._terms.append(terms)
        return outside * number

    def core(self, left: Shape, a: Number, sign: str, right: Shape, b: Number) -> Shape:
        """Of a step that is not worth 0, from the core and the value of each side.

        A factor of −1 is dropped too, as its minus can always be moved elsewhere.
        """
        if sign in "*/":
            if b in _UNITS and not (sign == "*" and a in _UNITS and abs(right) < abs(left)):
                return left * b[0]
            if sign == "*" and a in _UNITS:
                return right * a[0]
        return self._combined[left].get((sign, right)) or self.combined(left, sign, right)

    def core_of(self, form: Form) -> Shape:
        if not (form.parts and form.value):
            return self.of_card[number_of(form.value)]
        (left, right), (a, b) = map(self.core_of, form.parts), (number_of(part.value) for part in form.parts)
        return self.core(left, a, form.operator, right, b)

    def way_of(self, core: Shape) -> Shape:
        """Once `link` or `file_under_bare` has run, this is the same for every core of one way."""
        core, parents = abs(core), self._parents
        while core in parents:
            above = parents[core]
            parents[core] = parents.get(above, above)  # so that the next walk is shorter
            core = above
        return core

    def link(self, search: Search, parts: list[Cards], target: Number) -> None:
        """The search may leave out only negatives, as a chain can pass through forms that the rules do not allow."""
        known: Pairs = {((card,), card): {(shape, shape)} for card, shape in self.of_card.items()}
        for cards in parts:
            for shape, core in self._pairs(search, tuple(sorted(cards)), target, known):
                if shape != core and (one := self.way_of(shape)) != (other := self.way_of(core)):
                    self._parents[one] = other
        for large in known, self._combined:  # freed all at once, either would hold up the window's thread
            while large:
                large.popitem()

    def _pairs(self, search: Search, cards: Cards, value: Number, known: Pairs) -> set[tuple[Shape, Shape]]:
        """The shape and the core of every form with no negative step, as any other can be rearranged into one."""
        if (pairs := known.get((cards, value))) is not None:
            return pairs
        pairs = known[cards, value] = set()
        for left, a, sign, right, b, _ in search.steps(cards, value):
            if value == ZERO and sign in "*/":
                pairs.add((NOTHING, NOTHING))
            elif a[0] >= 0 and b[0] >= 0:
                search.check()
                rights = self._pairs(search, right, b, known)
                for shape, core in self._pairs(search, left, a, known):
                    for other, other_core in rights:
                        whole = self.combined(shape, sign, other)
                        pairs.add((whole, self.core(core, a, sign, other_core, b) if value[0] else NOTHING))
                        if a == b == ONE and sign == "*":  # then either side is idle
                            pairs |= {(whole, core), (whole, other_core)}
        return pairs

    def file_under_bare(self, cores: Iterable[Shape], first: Callable[[set[Shape]], Shape]) -> None:
        """`first` chooses among the bare shapes that a core can be reduced to, if there are several."""
        for core in cores:
            if core not in (bare := self._reduced(core)):
                self._parents[core] = first(bare) if len(bare) > 1 else min(bare)

    def _signed(self, shape: Shape) -> list[tuple[Shape, int]]:
        """Its terms, each with 1 if it is added or multiplied by, and otherwise −1."""
        _, direct, inverse = self._terms[shape]
        return [(term, 1) for term in direct] + [(term, -1) for term in inverse]

    def _worth(self, kind: str, terms: Sequence[tuple[Shape, int]]) -> Value:
        for term, _ in terms:
            if term not in self._values:
                self._values[term] = self._worth(self._terms[term][0], self._signed(term))
        if kind == "+":
            return sum(self._values[term] * way for term, way in terms)
        above, below = (prod(self._values[term] for term, way in terms if way == side) for side in (1, -1))
        return calculate(above, "/", below)

    def _built(self, kind: str, terms: Sequence[tuple[Shape, int]]) -> Shape:
        (shape, way), *rest = sorted(terms, key=lambda term: -term[1])
        shape *= way
        for term, way in rest:
            shape = self.combined(shape, ("+-" if kind == "+" else "*/")[way < 0], term)
        return shape

    def _without_an_idle_part(self, shape: Shape) -> Iterator[Shape]:
        kind, terms = self._terms[shape][0], self._signed(shape)
        for size in range(1, len(terms)):
            for dropped in combinations(range(len(terms)), size):
                worth = self._worth(kind, [terms[at] for at in dropped])
                if abs(worth) == (kind == "*"):
                    rest = [term for at, term in enumerate(terms) if at not in dropped]
                    if kind == "+" or rest[0][1] > 0:  # or else nothing is left to divide
                        yield self._built(kind, rest) * (int(worth) or 1)
        for at, (term, way) in enumerate(terms):
            for less in self._without_an_idle_part(term):
                yield self._built(kind, [*terms[:at], (less, way), *terms[at + 1 :]])

    def _reduced(self, shape: Shape) -> set[Shape]:
        """Every bare shape that is left by dropping idle parts, whatever its sign."""
        if shape not in self._bare:
            smaller = {abs(less) for less in self._without_an_idle_part(shape)}
            self._bare[shape] = {bare for less in smaller for bare in self._reduced(less)} or {shape}
        return self._bare[shape]
