"""A plain ten-puzzle solver that shares nothing with the game's.

It builds every tree in fractions, and tells formulas apart by their value at fixed points.
A tree is the index of a card, or (left, operator, right).
"""

import ast
import operator
from fractions import Fraction
from itertools import permutations

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_NODES = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_POINTS = (104_729, 1_299_709, 15_485_863, 179_424_673)


def trees(order):
    if len(order) == 1:
        return list(order)
    cuts = range(1, len(order))
    return [(a, op, b) for cut in cuts for a in trees(order[:cut]) for b in trees(order[cut:]) for op in "+-*/"]


def value(tree, cards):
    if isinstance(tree, int):
        return Fraction(cards[tree])
    return OPERATIONS[tree[1]](value(tree[0], cards), value(tree[2], cards))


def outcome(tree, cards):
    try:
        return value(tree, cards)
    except ZeroDivisionError:
        return None


def with_cards(tree, cards):
    return cards[tree] if isinstance(tree, int) else (with_cards(tree[0], cards), tree[1], with_cards(tree[2], cards))


def signs(tree):
    return set() if isinstance(tree, int) else {tree[1]} | signs(tree[0]) | signs(tree[2])


def parse(text):
    """An expression as a tree of cards, by Python's own grammar."""

    def convert(node):
        if isinstance(node, ast.Constant):
            return node.value
        return convert(node.left), _NODES[type(node.op)], convert(node.right)

    return convert(ast.parse(text, mode="eval").body)


def without_an_idle_part(tree, cards):
    if not isinstance(tree, int):
        left, op, right = tree
        idle = 0 if op in "+-" else 1
        if value(right, cards) == idle:
            yield left
        if value(left, cards) == idle and op in "+*":
            yield right
        yield from ((less, op, right) for less in without_an_idle_part(left, cards))
        yield from ((left, op, less) for less in without_an_idle_part(right, cards))


def ways(cards, target):
    """The ways, each a set of trees of cards; and the number of RPN strings."""
    orders = list(permutations(range(4)))
    swaps = [order for order in orders if [cards[index] for index in order] == list(cards)]
    answers = [tree for order in orders for tree in trees(order) if outcome(tree, cards) == target]
    parents = {}

    def root(tree):
        key = min(value(tree, [_POINTS[index] for index in swap]) for swap in swaps)
        while key in parents:
            key = parents[key]
        return key

    def link(tree):
        for less in without_an_idle_part(tree, cards):
            if root(tree) != root(less):
                parents[root(tree)] = root(less)
            link(less)

    groups = {}
    for tree in answers:
        link(tree)
    for tree in answers:
        groups.setdefault(root(tree), set()).add(with_cards(tree, cards))
    return {frozenset(group) for group in groups.values()}, len(answers)
