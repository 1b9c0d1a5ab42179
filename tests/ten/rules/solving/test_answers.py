from fractions import Fraction
from itertools import combinations, product

import pytest

from game.ten.rules.expression import cards_of, equation, pretty, rpn, steps
from game.ten.rules.hand import PLAIN, TWENTY_FOUR, Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.nearest import in_another_order, nearest
from game.ten.rules.solving.solver import form_count
from tests.support import every_form, table
from tests.ten import reference


@pytest.fixture(scope="module")
def book():
    return {hand: solve(hand) for hand in PLAIN.hands()}


def test_the_three_counts_of_every_hand(book):
    for answers, case in zip(book.values(), table("ten-hands.tsv"), strict=True):
        summary = answers.figures()
        assert "".join(map(str, summary.cards)) == case["hand"]
        assert summary[2:5] == (int(case["ways"]), int(case["forms"]), int(case["rpn_count"]))


def test_the_known_totals(book):
    assert sum(bool(answers.ways) for answers in book.values()) == 552
    assert sum(len(answers.ways) for answers in book.values()) == 1446
    assert sum(answers.form_count for answers in book.values()) == 36_545
    assert sum(bool(book[hand].ways) for hand in combinations(range(1, 10), 4)) == 126
    tickets = list(product(range(10), repeat=4))
    assert sum(bool(book[tuple(sorted(ticket))].ways) for ticket in tickets) == 8147
    assert sum(bool(form_count(ticket, Rules(in_order=True))) for ticket in tickets) == 5878


def test_the_24_game():
    counts = [len(solve(hand, TWENTY_FOUR).ways) for hand in TWENTY_FOUR.hands()]
    assert (len(counts), sum(map(bool, counts)), sum(counts)) == (1820, 1362, 3017)


@pytest.mark.parametrize(
    ("hand", "one", "other", "is_same"),
    [
        ((1, 2, 3, 4), "3*4*1-2", "(3*4-2)/1", True),
        ((2, 5, 7, 7), "2*5+7-7", "2*5*7/7", True),
        ((2, 5, 7, 7), "(7-2)*(7-5)", "(2-7)*(5-7)", True),
        ((0, 2, 5, 7), "2*5+0*7", "(2-0/7)*5", True),
        ((2, 2, 2, 2), "(2+2)*2+2", "2*2*2+2", False),
    ],
)
def test_what_counts_as_the_same_way(book, hand, one, other, is_same):
    way_of = {form.text: index for index, way in enumerate(book[hand].ways) for form in way.forms()}
    assert (way_of[one] == way_of[other]) == is_same


def test_one_over_a_part_makes_a_way_of_its_own():
    assert len(solve((1, 2, 2, 5), Rules(2)).ways) == len(reference.ways((1, 2, 2, 5), 2)) == 6


def test_the_most_natural_form_and_the_simplest_way_come_first(book):
    def cost(form):
        values = [step.value for step in steps(form)]
        signs = max({"+": 0, "-": 0, "*": 1, "/": 2}[step.operator] for step in steps(form))
        return any(value % 1 for value in values), min(values) < 0, signs, form.text.count("(")

    for answers in book.values():
        costs = [cost(way.form) for way in answers.ways]
        assert costs == sorted(min(map(cost, way.forms())) for way in answers.ways)


@pytest.mark.parametrize("text", ["1+9+0+0", "4+6+9-9", "2*5+7-7", "2*5+0*7", "5+7-2+0", "3*4-2*1"])
def test_idle_parts_come_last(book, text):
    assert text in [way.form.text for way in book[tuple(sorted(map(int, text[::2])))].ways]


def test_whole_numbers_only():
    solved = [solve(hand, Rules(whole=True)) for hand in PLAIN.hands()]
    forms = [form for answers in solved for form in every_form(answers)]
    assert (sum(bool(a.ways) for a in solved), sum(len(a.ways) for a in solved), len(forms)) == (548, 1368, 26_984)
    assert nearest((1, 1, 5, 9), Rules(whole=True)).value == 9


def test_forms_have_no_spare_brackets(book):
    for form in every_form(book[1, 2, 3, 4]):
        opened = []
        for index, letter in enumerate(form.text):
            opened += [index] * (letter == "(")
            if letter == ")":
                first = opened.pop()
                bare = form.text[:first] + form.text[first + 1 : index] + form.text[index + 1 :]
                assert reference.parse(bare) != reference.parse(form.text)


def test_notations(book):
    (form,) = every_form(book[1, 1, 5, 8])
    assert (pretty(form), rpn(form)) == ("8 ÷ (1 − 1 ÷ 5)", "8 1 1 5 / - /")
    assert list(map(equation, steps(form))) == ["1 ÷ 5 = 1/5", "1 − 1/5 = 4/5", "8 ÷ (4/5) = 10"]


@pytest.mark.parametrize(("hand", "value"), [((1, 1, 5, 9), Fraction(49, 5)), ((0, 0, 0, 0), 0), ((1, 1, 1, 1), 4)])
def test_the_nearest_value(hand, value):
    assert nearest(hand, PLAIN).value == value


def test_there_is_no_nearest_value_if_nothing_can_be_made():
    assert nearest((0, 0, 0, 0), Rules(signs="/")) is None


def test_whether_another_order_works():
    assert cards_of(in_another_order((1, 1, 5, 8), Rules(in_order=True))) == (8, 1, 1, 5)
    assert in_another_order((1, 1, 5, 8), Rules(in_order=True, whole=True)) is None
    assert in_another_order((1, 1, 1, 1), Rules(in_order=True)) is None
