"""All that is known of a hand: its ways, its three counts and its difficulty."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, islice
from math import factorial, prod
from typing import NamedTuple, cast

from game.ten.rules.dealing.difficulty import difficulty_of, ease
from game.ten.rules.expression import Form, Value, awkwardness
from game.ten.rules.hand import HAND_SIZE, PLAIN, Hand, Rules
from game.ten.rules.solving.bundles import Bundle, bundles_of
from game.ten.rules.solving.sameness import Shape, Shapes
from game.ten.rules.solving.solver import Check, Limits, Search, cards_in, limits_of, number_of, parts_in_play

_MOST_SORTED = 10_000  # more than any way of four cards has


class Way(NamedTuple):
    form: Form  # the most natural
    form_count: int
    bundles: list[Bundle]  # the more natural first

    def each_form(self, most: int | None = None) -> Iterator[Form]:
        """The way's forms, the most natural first. Past a few thousand they come unsorted, so that few are held."""
        yield self.form
        others = self._other_forms()
        if most is not None:
            others = islice(others, most - 1)
        yield from sorted(islice(others, _MOST_SORTED), key=awkwardness)
        yield from others

    def _other_forms(self) -> Iterator[Form]:
        for bundle in self.bundles:
            for form in bundle.forms():
                if form.text != self.form.text:
                    yield form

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
        return difficulty_of(self.ease, self.rules, self.hand)

    @property
    def _is_four_cards(self) -> bool:
        return len(self.hand) == HAND_SIZE and not self.rules.any_cards

    def forms_shown(self, way: Way, is_every_form: bool = False) -> list[Form]:
        """The forms to show of a way. Unless all are asked for, a hand that may have very many shows only the first."""
        return way.forms(None if is_every_form or self._is_four_cards else 1)

    def way_of(self, answer: Form) -> int:
        """The index of the way of an answer that keeps to the rules."""
        return self.index_of_way[self.shapes.way_of(self.shapes.core_of(answer))]

    def _rpn_count(self) -> int | None:
        """RPN strings tell equal cards apart, which matters only if the cards may change places."""
        if not self._is_four_cards:
            return None
        if self.rules.in_order:
            return self.form_count
        swaps = prod(factorial(repeats) for repeats in Counter(self.hand).values())
        return self.form_count * swaps

    def figures(self) -> HandFigures:
        return HandFigures(
            cards=self.hand,
            target=self.rules.target,
            way_count=len(self.ways),
            form_count=self.form_count,
            rpn_count=self._rpn_count(),
            difficulty=self.difficulty,
            example=self.ways[0].form.text if self.ways else None,
        )


def way_from(bundles: list[Bundle], target: Value) -> Way:
    """The way that holds these bundles. It sorts them, and writes out a form only for those that tie for first."""
    bundles.sort(key=Bundle.outline)
    runs_of_one_outline = groupby(bundles, Bundle.outline)
    _, tied_for_first = next(runs_of_one_outline)
    contenders = [bundle.best(target) for bundle in tied_for_first]
    most_natural = min(contenders, key=awkwardness)
    form_count = sum(bundle.count for bundle in bundles)
    return Way(most_natural, form_count, bundles)


def _by_core(bundles: list[Bundle]) -> dict[Shape, list[Bundle]]:
    groups = defaultdict(list)
    for bundle in bundles:
        groups[abs(bundle.core)].append(bundle)  # a minus before a core makes no difference to its way
    return groups


def _by_way(bundles: list[Bundle], shapes: Shapes) -> dict[Shape, list[Bundle]]:
    groups = defaultdict(list)
    for bundle in bundles:
        groups[shapes.way_of(bundle.core)].append(bundle)
    return groups


def _group_for_spare_cards(shapes: Shapes, by_core: dict[Shape, list[Bundle]], target: Value) -> None:
    """Nobody needs an idle part when cards may be left out, so each core goes under an answer that has none."""

    def most_natural(cores: set[Shape]) -> Shape:
        """Of the answers that a core can be cut down to, the one that a person would write."""
        allowed = [core for core in cores if core in by_core]
        if not allowed:  # The rules allow none, as when the cards keep their order.
            return min(cores)  # Any will do, so long as it is always the same.
        return min(allowed, key=lambda core: awkwardness(way_from(by_core[core], target).form))

    shapes.file_under_bare(by_core, most_natural)


def _search_for_links(search: Search, check: Check) -> Search:
    """Two allowed forms may be linked through one that the rules do not allow, so this search ignores the rules.

    If the one that found the forms had no limits, it has done the work already. A new one can leave out negative
    steps, as every shape has a form with none.
    """
    if search.limits == Limits():
        return search
    return Search(Limits(no_negatives=True), check)


def solve(hand: tuple[Value, ...], rules: Rules = PLAIN, check: Check = lambda: None) -> Answers:
    """Every way to make the target. `check` is called often, and may raise to give up.

    The forms are found in bundles. Each bundle has a core, which is its formula without order, brackets or idle parts,
    and `shapes` is then told which cores are the same way. `bundles.py` and `sameness.py` each open with an example.

    The cards that are left in a game are solved as a hand too, so they may be fractions or negative.
    """
    parts = parts_in_play(hand, rules)
    target = number_of(rules.target)
    search = Search(limits_of(rules), check)
    shapes = Shapes(cards_in(hand, rules))
    bundles = bundles_of(parts, target, search, shapes)

    by_core = _by_core(bundles)
    if rules.any_cards:
        _group_for_spare_cards(shapes, by_core, rules.target)
    elif len(by_core) > 1:
        shapes.link(_search_for_links(search, check), parts, target)

    ways = [way_from(group, rules.target) for group in _by_way(bundles, shapes).values()]
    ways.sort(key=lambda way: awkwardness(way.form))
    index_of_way = {shapes.way_of(way.bundles[0].core): index for index, way in enumerate(ways)}
    return Answers(cast(Hand, hand), rules, ways, shapes, index_of_way, ease(hand, rules, search))


def every_hand(rules: Rules, difficulty: str | None = None) -> Iterator[Answers]:
    """Each hand of four cards, or those of one difficulty. Rating one is quicker than solving it."""
    for hand in rules.hands():
        if not difficulty or difficulty_of(ease(hand, rules), rules, hand) == difficulty:
            yield solve(hand, rules)
