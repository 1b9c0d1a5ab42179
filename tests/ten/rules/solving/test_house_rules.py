import ast
import math
import re
from collections import Counter
from fractions import Fraction

import pytest

from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.reading.deals import read_deal
from game.ten.rules.solving.house_rules import RUNGS, house_answer
from tests.support import table
from tests.ten import reference
from tests.ten.cases import sample


def by_house_rules(node):
    """A tree's value, where `x!` has been written as `x.f`."""
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    if isinstance(node, ast.Attribute):
        whole = by_house_rules(node.value)
        assert whole in range(10)
        return Fraction(math.factorial(int(whole)))
    if isinstance(node, ast.Call):
        root = math.isqrt(int(square := by_house_rules(node.args[0])))
        assert root**2 == square
        return Fraction(root)
    a, b = by_house_rules(node.left), by_house_rules(node.right)
    if isinstance(node.op, ast.Pow):
        assert b in range(21) and (a or b)
        return a ** int(b)
    return reference.OPERATIONS[reference.SIGNS[type(node.op)]](a, b)


def test_each_hand_with_no_way_has_its_lowest_house_rule():
    cases = table("house-rules.tsv")
    one_of_each_rung = {case["rule"]: case for case in cases}.values()
    for case in [*one_of_each_rung, *sample(cases, 30)]:
        rule, text = house_answer(read_deal(case["hand"]).hand, PLAIN) or ("", "")
        assert rule == case["rule"]
        if rule:
            tree = ast.parse(text.replace("^", "**").replace("!", " .f"), mode="eval").body
            assert by_house_rules(tree) == 10 and sorted(re.findall(r"\d", text)) == list(case["hand"])
            assert not any(sign in text for sign in ["^", "sqrt", "!"][RUNGS.index(rule) :])
    assert Counter(bool(case["rule"]) for case in cases) == {True: 161, False: 2}


@pytest.mark.parametrize(
    ("hand", "rules"),
    [((1, 1, 1), PLAIN), ((1, 1, 1, 13), PLAIN), ((1, 1, 1, 1), Rules(11)), ((1, 1, 1, 1), Rules(whole=True))],
)
def test_house_rules_are_for_the_plain_puzzle_alone(hand, rules):
    assert house_answer(hand, rules) is None
