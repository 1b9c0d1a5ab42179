"""All that is known of a hand: its ways, its three counts and its difficulty."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, islice
from math import factorial, prod
from typing import NamedTuple, cast

from game.ten.rules.dealing.difficulty import difficulty_of, ease
from game.ten.rules.expression import Form, Value, awkwardness
from game.ten.rules.hand import HAND_SIZE, PLAIN, Hand, Rules
from game.ten.rules.solving.bundles import Bundle, bundles_of
from game.ten.rules.solving.sameness import Shape, Shapes
from game.ten.rules.solving.solver import Limits, Search, limits_of, parts_in_play

_MOST_SORTED = 10_000  # more than any way of four cards has


class Way(NamedTuple):
    form: Form  # the most natural
    form_count: int
    bundles: list[Bundle]  # the more natural first

    def each_form(self, most: int | None = None) -> Iterator[Form]:
        """The most natural first. Past the first few thousand they come unsorted, so that they need not all be held."""
        others = (form for bundle in self.bundles for form in bundle.forms() if form.text != self.form.text)
        others_wanted = islice(others, most and most - 1)
        return chain([self.form], sorted(islice(others_wanted, _MOST_SORTED), key=awkwardness), others_wanted)

    def forms(self, most: int | None = None) -> list[Form]:
        return list(self.each_form(most))


class HandFigures(NamedTuple):
    """As the API, the JSON and the CSV give them."""

    cards: Hand
    target: int
    way_count: int
    form_count: int
    rpn_count: int | None
    difficulty: str | None
    example: str | None


class Answers(NamedTuple):
    hand: Hand
    rules: Rules
    ways: list[Way]  # the most natural first
    shapes: Shapes
    index_of_way: dict[Shape, int]
    ease: float

    @property
    def form_count(self) -> int:
        return sum(way.form_count for way in self.ways)

    @property
    def difficulty(self) -> str | None:
        return difficulty_of(self.ease)

    @property
    def _is_four_cards(self) -> bool:
        return len(self.hand) == HAND_SIZE and not self.rules.any_cards

    def forms_shown(self, way: Way, is_every_form: bool = False) -> list[Form]:
        """Unless all are asked for, a hand that may have very many shows only the first."""
        return way.forms(None if is_every_form or self._is_four_cards else 1)

    def way_of(self, answer: Form) -> int:
        """The index of the way of an answer that keeps to the rules."""
        return self.index_of_way[self.shapes.way_of(self.shapes.core_of(answer))]

    def figures(self) -> HandFigures:
        # RPN strings tell equal cards apart, which matters only if the cards may change places.
        swaps = 1 if self.rules.in_order else prod(map(factorial, Counter(self.hand).values()))
        counts = (
            len(self.ways),
            self.form_count,
            self.form_count * swaps if self._is_four_cards else None,
        )
        example = self.ways[0].form.text if self.ways else None
        return HandFigures(self.hand, self.rules.target, *counts, self.difficulty, example)


def way_from(bundles: list[Bundle], target: Value) -> Way:
    bundles.sort(key=Bundle.outline)
    best = min((bundle.best(target) for bundle in bundles if bundle.outline() == bundles[0].outline()), key=awkwardness)
    return Way(best, sum(bundle.count for bundle in bundles), bundles)


def solve(hand: tuple[Value, ...], rules: Rules = PLAIN, check: Callable[[], None] = lambda: None) -> Answers:
    """Every way to make the target. `check` is called often, and may raise to give up.

    The cards that are left in a game are solved as a hand too, so they may be fractions or negative.
    """
    parts, search, target = parts_in_play(hand, rules), Search(limits_of(rules), check), (rules.target, 1)
    shapes = Shapes(parts[-1])
    bundles = bundles_of(parts, target, search, shapes)

    def grouped() -> dict[Shape, list[Bundle]]:
        groups = defaultdict(list)
        for bundle in bundles:
            groups[shapes.way_of(bundle.core)].append(bundle)
        return groups

    def first(cores: set[Shape]) -> Shape:
        """The rules may allow no form of a bare shape, as when it would need the cards in another order."""
        allowed = [core for core in cores if core in by_core]
        return min(
            allowed, key=lambda core: awkwardness(way_from(by_core[core], rules.target).form), default=min(cores)
        )

    by_core = grouped()
    if rules.any_cards:
        shapes.file_under_bare(by_core, first)
    elif len(by_core) > 1:
        shapes.link(search if search.limits == Limits() else Search(Limits(no_negatives=True), check), parts, target)
    ways = sorted(
        (way_from(group, rules.target) for group in grouped().values()), key=lambda way: awkwardness(way.form)
    )
    indexes = {shapes.way_of(way.bundles[0].core): index for index, way in enumerate(ways)}
    return Answers(cast(Hand, hand), rules, ways, shapes, indexes, ease(hand, rules, search))


def every_hand(rules: Rules, difficulty: str | None = None) -> Iterator[Answers]:
    """Each hand of four cards, or those of one difficulty. Rating one is quicker than solving it."""
    hands = (hand for hand in rules.hands() if not difficulty or difficulty_of(ease(hand, rules)) == difficulty)
    return (solve(hand, rules) for hand in hands)
