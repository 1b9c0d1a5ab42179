from itertools import combinations, product

import pytest

from game.ten.rules.expression import awkwardness, steps
from game.ten.rules.hand import PLAIN, TWENTY_FOUR, Rules
from game.ten.rules.reading.deals import read_deal
from game.ten.rules.reading.marking import mark
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.nearest import nearest
from game.ten.rules.solving.solver import form_count
from game.ten.rules.table import lay, route
from tests.support import every_form, table
from tests.ten import reference
from tests.ten.cases import SEEDS, book, in_a_sweep, random_case, sample, solvable


def test_the_three_counts_of_every_hand():
    for answers, case in zip(book().values(), table("ten-hands.tsv"), strict=True):
        summary = answers.figures()
        assert "".join(map(str, summary.cards)) == case["hand"]
        assert summary[2:5] == (int(case["ways"]), int(case["forms"]), int(case["rpn_count"]))


def test_the_known_totals():
    assert sum(bool(answers.ways) for answers in book().values()) == 552
    assert sum(len(answers.ways) for answers in book().values()) == 1446
    assert sum(answers.form_count for answers in book().values()) == 36_545
    assert sum(bool(book()[hand].ways) for hand in combinations(range(1, 10), 4)) == 126
    tickets = list(product(range(10), repeat=4))
    assert sum(bool(book()[tuple(sorted(ticket))].ways) for ticket in tickets) == 8147
    assert sum(bool(form_count(ticket, Rules(in_order=True))) for ticket in tickets) == 5878


def test_the_24_game():
    counts = [len(solve(hand, TWENTY_FOUR).ways) for hand in TWENTY_FOUR.hands()]
    assert (len(counts), sum(map(bool, counts)), sum(counts)) == (1820, 1362, 3017)


def test_the_most_natural_form_and_the_simplest_way_come_first():
    def cost(form):
        values = [step.value for step in steps(form)]
        signs = max({"+": 0, "-": 0, "*": 1, "/": 2}[step.operator] for step in steps(form))
        return any(value % 1 for value in values), min(values) < 0, signs, form.text.count("(")

    for answers in sample(solvable(), 150):
        costs = [cost(way.form) for way in answers.ways]
        assert costs == sorted(min(map(cost, way.forms())) for way in answers.ways)


@pytest.mark.parametrize("text", ["1+9+0+0", "4+6+9-9", "2*5+7-7", "2*5+0*7", "5+7-2+0", "3*4-2*1"])
def test_idle_parts_come_last(text):
    assert text in [way.form.text for way in book()[tuple(sorted(map(int, text[::2])))].ways]


def test_whole_numbers_only():
    solved = [solve(hand, Rules(whole=True)) for hand in PLAIN.hands()]
    assert sum(bool(answers.ways) for answers in solved) == 548
    assert sum(len(answers.ways) for answers in solved) == 1368
    assert sum(answers.form_count for answers in solved) == 26_984
    assert all(len(every_form(answers)) == answers.form_count for answers in sample(solved, 50))
    assert nearest((1, 1, 5, 9), Rules(whole=True)).value == 9


COUNTED = [*table("more-cards.tsv"), *table("spare-cards.tsv")]
FEW_FORMS = [case for case in COUNTED if int(case["forms"]) < 20_000]
MANY_FORMS = [case for case in COUNTED if case not in FEW_FORMS]


@pytest.mark.parametrize("case", [*sample(FEW_FORMS, 40), *in_a_sweep(*MANY_FORMS)], ids=lambda case: case["cards"])
def test_the_known_counts(case):
    rules = Rules(int(case["target"]), whole="--whole" in case["flags"], any_cards="--any-cards" in case["flags"])
    hand = read_deal(case["cards"]).hand
    answers = solve(hand, rules)
    assert (len(answers.ways), answers.form_count) == (int(case["ways"]), int(case["forms"]))
    if case.get("nearest"):
        assert nearest(hand, rules).value == int(case["nearest"])


@pytest.mark.parametrize("seed", SEEDS)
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


def test_a_way_with_too_many_forms_to_sort_still_lists_each_once():
    way = max(solve((0, 1, 1, 2, 5, 5), Rules(50)).ways, key=lambda way: way.form_count)
    assert len({form.text for form in way.each_form()}) == way.form_count > 10_001


def test_the_fewest_cards_come_first():
    assert [way.form.text for way in solve((1, 2, 5, 10), Rules(whole=True, any_cards=True)).ways[:2]] == ["10", "2*5"]
