"""Three to six cards under every rule, the nearest value, and house rules."""

import ast
import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from game.ten.rules.expression import awkwardness
from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.reading.deals import read_deal
from game.ten.rules.reading.marking import answer_of, mark
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.house_rules import RUNGS, house_answer
from game.ten.rules.solving.nearest import nearest
from game.ten.rules.solving.solver import form_count
from game.ten.rules.table import Merge, lay, merge, places, route
from game.ten.rules.teaching.hints import hints
from game.ten.rules.teaching.plans import plan
from tests.support import every_form, table
from tests.ten import reference
from tools import plain


@pytest.mark.parametrize("case", [*table("more-cards.tsv"), *table("spare-cards.tsv")], ids=lambda case: case["cards"])
def test_the_known_counts(case):
    rules = Rules(int(case["target"]), whole="--whole" in case["flags"], any_cards="--any-cards" in case["flags"])
    answers = solve(hand := read_deal(case["cards"]).hand, rules)
    assert (len(answers.ways), answers.form_count) == (int(case["ways"]), int(case["forms"]))
    if case.get("nearest"):
        assert nearest(hand, rules).value == int(case["nearest"])


def random_case(seed):
    """Six cards repeat, or the plain solver would take a minute."""
    rng, size = Random(seed), 3 + seed % 4 if seed < 8 else 3 + seed % 3
    hand = rng.sample(range(7), 2) * 3 if size == 6 else rng.choices(range(rng.choice([4, 8, 26])), k=size)
    if size == 5:
        hand[0] = hand[4]
    some_signs = "".join(sorted(rng.sample("+-*/", rng.randint(1, 3)), key="+-*/".index))
    target = rng.choice([1, 2, 6, 10, 24] if size < 6 else [19, 28])
    each_rule = [{}, {"whole": True}, {"in_order": True}, {"signs": some_signs}]
    each_rule.append({name: value for rule in rng.sample(each_rule[1:], 2) for name, value in rule.items()})
    return tuple(hand), [Rules(target, any_cards=flag, **rule) for flag in (False, True) for rule in each_rule]


@pytest.mark.parametrize("seed", range(32))
def test_every_rule_agrees_with_the_plain_solver(seed):
    hand, each = random_case(seed)
    every_way, reduced = reference.ways(hand, each[0].target), reference.with_spare_cards(hand, each[0].target)
    for rules in each:
        answers = solve(hand, rules)
        listed = [way.forms() for way in answers.ways]
        trees = [frozenset(reference.parse(form.text) for form in way) for way in listed]
        if rules.any_cards:
            assert {tree for way in trees for tree in way} == {
                one for one in reduced if reference.allows(one, hand, rules)
            }
            bare = [frozenset.intersection(*map(reduced.get, way)) for way in trees]
            own = [reduced[reference.parse(way[0].text)] for way in listed]
            assert all(bare) and (rules.in_order or (own == bare and len(set(own)) == sum(map(len, own)) == len(own)))
        else:
            allowed = (frozenset(tree for tree in way if reference.allows(tree, hand, rules)) for way in every_way)
            assert set(trees) == set(filter(None, allowed))
        assert [len(forms) for forms in listed] == [way.form_count for way in answers.ways]
        assert answers.form_count == form_count(hand, rules)
        for index, forms in enumerate(listed):
            assert forms[0] == min(forms, key=awkwardness) and {answers.way_of(form) for form in forms} == {index}
            assert route(lay(hand), forms[0], rules) is not None and mark(forms[-1].text, hand, rules).right


@pytest.mark.parametrize("seed", [8, 11, *range(9, 40, 3), *range(10, 40, 3)])
def test_the_nearest_value_is_the_nearest_of_all(seed):
    hand, each = random_case(seed)
    parts = {part for size in range(len(hand)) for part in combinations(sorted(hand), size + 1)}
    made = [(value, trees) for part in parts for value, trees in plain.forms_by_value(part).items()]
    for rules in each:
        rules = rules._replace(target=Random(seed).choice([7, 11, 97, 640]))
        by_distance = sorted(made, key=lambda pair: (abs(pair[0] - rules.target), pair[0]))
        allowed = (value for value, trees in by_distance if any(reference.allows(tree, hand, rules) for tree in trees))
        found = nearest(hand, rules)
        assert (found and found.value) == next(allowed, None)
        assert not found or reference.allows(reference.parse(found.text), hand, rules)


def test_a_way_with_too_many_forms_to_sort_still_lists_each_once():
    way = max(solve((0, 1, 1, 2, 5, 5), Rules(50)).ways, key=lambda way: way.form_count)
    assert len({form.text for form in way.each_form()}) == way.form_count > 10_001


def test_with_spare_cards_no_way_is_hidden_under_another():
    answers = solve(hand := (9, 1, 3, 2), rules := Rules(any_cards=True))
    texts = "9+1", "9+3-2", "9+1*(3-2)", "(9+3-2)*1"
    ways = [answers.ways[answers.way_of(answer_of(text, hand, rules))].form.text for text in texts]
    assert ways == ["1+9", "3+9-2", "1+9", "3+9-2"]


def test_the_fewest_cards_come_first():
    assert [way.form.text for way in solve((1, 2, 5, 10), Rules(whole=True, any_cards=True)).ways[:2]] == ["10", "2*5"]


def test_a_search_can_be_given_up():
    def check():
        raise TimeoutError

    for search in solve, nearest, form_count, house_answer:
        with pytest.raises(TimeoutError):
            search((1, 1, 1, 1), PLAIN, check)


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
    for case in cases:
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


@pytest.mark.parametrize("seed", range(32))
def test_after_any_merge_a_plan_wins_or_nothing_does(seed):
    hand, each = random_case(seed)
    for rules in each:
        answers, sign = solve(hand, rules), rules.signs[seed % len(rules.signs)]
        try:
            position = merge(lay(hand), Merge(0, sign, 1), rules)
        except ValueError:
            continue
        found = plan(answers, position, None, ())
        can_win = any(route(position, form, rules) is not None for form in every_form(answers))
        assert bool(found) == can_win
        if found:
            assert len({step.sentence for step in hints(position, found.moves)}) == len(hints(position, found.moves))
            for move in found.moves:
                position = merge(position, move, rules)
            assert found.goal in position and found.goal.value == rules.target
            assert rules.any_cards or len(places(position)) == 1
