from fractions import Fraction
from random import Random

import pytest

from game.ten.rules.expression import cards_of
from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.solving.nearest import in_another_order, nearest
from tests.ten import reference
from tests.ten.cases import random_case
from tools import plain


@pytest.mark.parametrize(("hand", "value"), [((1, 1, 5, 9), Fraction(49, 5)), ((0, 0, 0, 0), 0), ((1, 1, 1, 1), 4)])
def test_the_nearest_value(hand, value):
    assert nearest(hand, PLAIN).value == value


def test_there_is_no_nearest_value_if_nothing_can_be_made():
    assert nearest((0, 0, 0, 0), Rules(signs="/")) is None


def test_whether_another_order_works():
    assert cards_of(in_another_order((1, 1, 5, 8), Rules(in_order=True))) == (8, 1, 1, 5)
    assert in_another_order((1, 1, 5, 8), Rules(in_order=True, whole=True)) is None
    assert in_another_order((1, 1, 1, 1), Rules(in_order=True)) is None


@pytest.mark.parametrize("seed", [8, 11, *range(9, 40, 3), *range(10, 40, 3)])
def test_the_nearest_value_is_the_nearest_of_all(seed):
    hand, each = random_case(seed)
    parts = reference.parts_of(hand)
    made = [(value, trees) for part in parts for value, trees in plain.forms_by_value(part).items()]
    for rules in each:
        rules = rules._replace(target=Random(seed).choice([7, 11, 97, 640]))
        by_distance = sorted(made, key=lambda pair: (abs(pair[0] - rules.target), pair[0]))
        allowed = (value for value, trees in by_distance if any(reference.allows(tree, hand, rules) for tree in trees))
        found = nearest(hand, rules)
        assert (found and found.value) == next(allowed, None)
        assert not found or reference.allows(reference.parse(found.text), hand, rules)
