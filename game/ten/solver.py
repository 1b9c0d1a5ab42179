"""Every form of a hand that makes a target, in exact arithmetic.

The values of two and three cards are worked out once and shared between hands. The last step is then
run backwards: given one side and the target, only one value will do for the other.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from game.ten.expression import OPERATORS, Form, Value, awkwardness, calculate, card, join
from game.ten.hand import Hand, Rules

# How a value is made: cards and their value, an operator, and the other cards and their value.
Recipe = tuple[Hand, Value, str, Hand, Value]


def _splits(cards: Hand, in_order: bool) -> list[tuple[Hand, Hand]]:
    """Each way to share the cards between a left and a right side."""
    sizes = range(1, len(cards))
    if in_order:
        return [(cards[:size], cards[size:]) for size in sizes]
    splits = set()
    for size in sizes:
        splits |= set(zip(combinations(cards, size), [*combinations(cards, len(cards) - size)][::-1], strict=True))
    return sorted(splits)


def _recipes(cards: Hand, in_order: bool) -> dict[Value, list[Recipe]]:
    """Every value that the cards make, with each last step that makes it."""
    if len(cards) == 1:
        return {cards[0]: []}
    recipes = defaultdict(list)
    for left, right in _splits(cards, in_order):
        for a, operator, b in product(_known(left, in_order), OPERATORS, _known(right, in_order)):
            if b or operator != "/":
                recipes[calculate(a, operator, b)].append((left, a, operator, right, b))
    return dict(recipes)


_known = lru_cache(maxsize=1024)(_recipes)


def _build(recipe: Recipe, value: Value, in_order: bool) -> list[Form]:
    left, a, operator, right, b = recipe
    sides = product(_forms(left, a, in_order), _forms(right, b, in_order))
    return [join(first, operator, second, value) for first, second in sides]


@lru_cache(maxsize=8192)
def _forms(cards: Hand, value: Value, in_order: bool) -> list[Form]:
    if len(cards) == 1:
        return [card(cards[0])]
    return [form for recipe in _known(cards, in_order)[value] for form in _build(recipe, value, in_order)]


@lru_cache(maxsize=4096)
def _partners(known: Value, on_left: bool, target: int) -> list[tuple[str, Value]]:
    """Each operator, with the value that the other side needs to make the target. The target is not 0."""
    partners = [("+", target - known), ("-", known - target if on_left else known + target)]
    if known:
        divided = calculate(known, "/", target) if on_left else calculate(known, "*", target)
        partners += [("*", calculate(target, "/", known)), ("/", divided)]
    return partners


def _last_steps(hand: Hand, target: int, in_order: bool) -> Iterator[Recipe]:
    for left, right in _splits(hand, in_order):
        on_left = len(left) <= len(right)
        few, many = (left, right) if on_left else (right, left)
        possible = _known(many, in_order)
        for known in _known(few, in_order):
            for operator, needed in _partners(known, on_left, target):
                if needed in possible:
                    a, b = (known, needed) if on_left else (needed, known)
                    yield left, a, operator, right, b


def find_forms(hand: Hand, target: int, in_order: bool = False) -> list[Form]:
    """Every expression tree that makes the target, equal cards not told apart."""
    cards = hand if in_order else tuple(sorted(hand))
    return [form for recipe in _last_steps(cards, target, in_order) for form in _build(recipe, target, in_order)]


def allowed_forms(hand: Hand, rules: Rules) -> list[Form]:
    forms = find_forms(hand, rules.target, rules.in_order)
    return list(filter(rules.allows, forms)) if rules.whole or rules.signs != OPERATORS else forms


def nearest(hand: Hand, rules: Rules) -> Form | None:
    """The most natural form of the value closest to the target; the lower one, in a tie.

    It is None if the rules let the cards make nothing at all, as with 0 0 0 0 and only division.
    """
    recipes = _recipes(rules.standard(hand), rules.in_order)
    for value in sorted(recipes, key=lambda value: (abs(value - rules.target), value)):
        forms = (form for recipe in recipes[value] for form in _build(recipe, value, rules.in_order))
        if best := min(filter(rules.allows, forms), key=awkwardness, default=None):
            return best
    return None


def in_another_order(hand: Hand, rules: Rules) -> Form | None:
    """For a hand with no way: the most natural answer that it would have, if its cards could change places."""
    return min(allowed_forms(hand, rules._replace(in_order=False)), key=awkwardness, default=None)
