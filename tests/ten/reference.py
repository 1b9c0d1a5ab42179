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
    return Fraction(tree) if isinstance(tree, int) else OPERATIONS[tree[1]](value(tree[0]), value(tree[2]))


def leaves(tree):
    return (tree,) if isinstance(tree, int) else leaves(tree[0]) + leaves(tree[2])


def steps(tree):
    return [] if isinstance(tree, int) else [*steps(tree[0]), *steps(tree[2]), tree]


def allows(tree, hand, rules):
    cards = leaves(tree)
    return (
        (rules.any_cards or len(cards) == len(hand))
        and (not rules.in_order or cards in combinations(hand, len(cards)))
        and all(step[1] in rules.signs for step in steps(tree))
        and not (rules.whole and any(value(step) < 0 or value(step).denominator > 1 for step in steps(tree)))
    )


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
    """As a numerator and a denominator. Each card takes the next of its own points."""
    if isinstance(tree, int):
        return points[tree].pop(), 1
    (a, b), (c, d) = _at_points(tree[0], points), _at_points(tree[2], points)
    return {"+": (a * d + c * b, b * d), "-": (a * d - c * b, b * d), "*": (a * c, b * d), "/": (a * d, b * c)}[tree[1]]


def _formula_of(hand):
    """A function that gives the same for two trees just if they are rearrangements."""
    swaps = [order for order in permutations(range(len(hand))) if tuple(hand[at] for at in order) == hand]

    @cache
    def key(tree):
        each = ({card: [_POINTS[at] for at in swap if hand[at] == card] for card in hand} for swap in swaps)
        return min(a * pow(b, -1, _PRIME) % _PRIME for a, b in (_at_points(tree, points) for points in each))

    return key


def with_spare_cards(hand, target):
    """Each tree, with the formulas that it can be reduced to and that have no idle part however they are arranged."""
    parts = {part for size in range(len(hand)) for part in combinations(sorted(hand), size + 1)}
    answers, key, smaller = [tree for part in parts for tree in list_forms(part, target)], _formula_of(hand), {}
    for tree in answers:
        smaller.setdefault(key(tree), set()).update(map(key, without_an_idle_part(tree)))

    @cache
    def bare(formula):
        return frozenset().union(*map(bare, smaller[formula])) or frozenset([formula])

    return {tree: bare(key(tree)) for tree in answers}


def ways(hand, target):
    """Each is a set of trees."""
    answers, key, parents = list_forms(tuple(sorted(hand)), target), _formula_of(hand), {}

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
