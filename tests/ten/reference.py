"""A plain ten-puzzle solver that shares nothing with the game's.

It lists every tree in fractions, and tells formulas apart by their value at fixed points.
A tree is a card, or (left, sign, right).
"""

import ast
import operator
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

from tools.plain import list_forms

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_POINTS = (104_729, 1_299_709, 15_485_863, 179_424_673, 2_038_074_743, 22_801_763_489)
_PRIME = 2**89 - 1


@cache
def value(tree):
    if isinstance(tree, int):
        return Fraction(tree)
    left, sign, right = tree
    return OPERATIONS[sign](value(left), value(right))


def leaves(tree):
    if isinstance(tree, int):
        return (tree,)
    left, _, right = tree
    return leaves(left) + leaves(right)


def steps(tree):
    if isinstance(tree, int):
        return []
    left, _, right = tree
    return [*steps(left), *steps(right), tree]


def allows(tree, hand, rules):
    """Whether a tree keeps to the rules, whatever its value."""
    cards = leaves(tree)
    if not rules.any_cards and len(cards) != len(hand):
        return False
    if rules.in_order and cards not in combinations(hand, len(cards)):
        return False
    if any(sign not in rules.signs for _, sign, _ in steps(tree)):
        return False
    return not rules.whole or all(made >= 0 and made.denominator == 1 for made in map(value, steps(tree)))


def parts_of(hand):
    """Every different choice of one or more of its cards."""
    return {part for size in range(1, len(hand) + 1) for part in combinations(sorted(hand), size)}


def parse(text):
    """An expression as a tree, by Python's own grammar."""

    def convert(node):
        if isinstance(node, ast.Constant):
            return node.value
        return convert(node.left), SIGNS[type(node.op)], convert(node.right)

    return convert(ast.parse(text, mode="eval").body)


def without_an_idle_part(tree):
    if not isinstance(tree, int):
        left, op, right = tree
        idle = 0 if op in "+-" else 1
        if value(right) == idle:
            yield left
        if value(left) == idle and op in "+*":
            yield right
        yield from ((less, op, right) for less in without_an_idle_part(left))
        yield from ((left, op, less) for less in without_an_idle_part(right))


def _at_points(tree, points):
    """Its value as a numerator and a denominator, if each card takes the next of its own points."""
    if isinstance(tree, int):
        return points[tree].pop(), 1
    left, sign, right = tree
    a, b = _at_points(left, points)
    c, d = _at_points(right, points)
    if sign == "+":
        return a * d + c * b, b * d
    if sign == "-":
        return a * d - c * b, b * d
    if sign == "*":
        return a * c, b * d
    return a * d, b * c


def _formula_of(hand):
    """A function that gives the same for two trees just if they are rearrangements."""
    swaps_of_equals = [order for order in permutations(range(len(hand))) if tuple(hand[at] for at in order) == hand]

    def residue(tree, swap):
        points = {card: [] for card in hand}
        for at in swap:
            points[hand[at]].append(_POINTS[at])
        numerator, denominator = _at_points(tree, points)
        return numerator * pow(denominator, -1, _PRIME) % _PRIME

    @cache
    def key(tree):
        return min(residue(tree, swap) for swap in swaps_of_equals)

    return key


def with_spare_cards(hand, target):
    """Each tree, with the formulas that it can be reduced to and that have no idle part however they are arranged."""
    answers = [tree for part in parts_of(hand) for tree in list_forms(part, target)]
    key = _formula_of(hand)
    smaller = {}
    for tree in answers:
        smaller.setdefault(key(tree), set()).update(map(key, without_an_idle_part(tree)))

    @cache
    def bare(formula):
        if not smaller[formula]:
            return frozenset([formula])
        return frozenset().union(*map(bare, smaller[formula]))

    return {tree: bare(key(tree)) for tree in answers}


def ways(hand, target):
    """Each is a set of trees."""
    answers = list_forms(tuple(sorted(hand)), target)
    key = _formula_of(hand)
    parents = {}

    def root(tree):
        found = key(tree)
        while found in parents:
            found = parents[found]
        return found

    @cache
    def link(tree):
        for less in without_an_idle_part(tree):
            if root(tree) != root(less):
                parents[root(tree)] = root(less)
            link(less)

    groups = {}
    for tree in answers:
        link(tree)
    for tree in answers:
        groups.setdefault(root(tree), set()).add(tree)
    value.cache_clear()
    return {frozenset(group) for group in groups.values()}
