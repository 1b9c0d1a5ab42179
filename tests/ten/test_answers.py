import os
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from pathlib import Path

import pytest

from game.ten.rules.answers import solve
from game.ten.rules.difficulty import DIFFICULTIES, FITTED, ease
from game.ten.rules.expression import cards_of, equation, pretty, rpn, steps
from game.ten.rules.hand import PLAIN, TWENTY_FOUR, Rules
from game.ten.rules.nearest import in_another_order, nearest
from game.ten.rules.solver import form_count
from tests.support import ROOT, every_form, table
from tests.ten import reference
from tools import fit_difficulty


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


def test_ease_is_a_sum_over_every_winning_order_of_steps():
    def orders(cards, weight=1.0, has_fraction=False):
        if len(cards) == 1:
            return weight * (FITTED.fraction if has_fraction else 1) * (cards[0] == 10)
        total = 0
        for (i, a), (j, b) in permutations(enumerate(cards), 2):
            rest = [card for k, card in enumerate(cards) if k not in (i, j)]
            for sign in "+-*/" if b else "+-*":
                value, idle = reference.OPERATIONS[sign](a, b), 0 if sign in "+-" else 1
                step = FITTED.idle if b == idle or (a == idle and sign in "+*") else 1
                step *= float(1 + abs(value)) ** -FITTED.size if rest else 1
                total += orders([*rest, value], weight * step, has_fraction or value.denominator > 1)
        return total

    for hand in (2, 3, 4, 8), (1, 1, 5, 8), (0, 0, 1, 9), (2, 5, 7, 7), (1, 1, 5, 9):
        assert ease(hand, PLAIN) == pytest.approx(orders(list(map(Fraction, hand))), abs=1e-8)


def test_the_hands_that_need_a_fraction_are_the_hardest_and_every_band_can_be_dealt_from(book):
    ranking = hardest_first(book)
    hardest = {"".join(map(str, summary.cards)) for summary in ranking[:4]}
    assert hardest == {case["hand"] for case in table("ten-hands.tsv") if case["needs_fraction"] == "1"}
    bands = [DIFFICULTIES.index(summary.difficulty) for summary in ranking]
    assert bands == sorted(bands, reverse=True) and min(Counter(bands).values()) >= 30 and len(set(bands)) == 4


def test_difficulty_follows_how_people_fare_on_hands_it_was_not_fitted_to():
    if not (path := os.environ.get("ARROOOW_SOLVE_RATES")):
        pytest.skip("the record of the 24 game is not bundled; ARROOOW_SOLVE_RATES names its table")
    records = fit_difficulty.read_records(Path(path))
    weights = fit_difficulty.fit(records[::2])
    assert weights[1:] == pytest.approx(FITTED[1:], rel=0.25)
    assert fit_difficulty.spearman(records[1::2], weights._replace(fraction=FITTED.fraction)) >= 0.85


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


def test_difficulty_weighs_sizes_against_the_target():
    assert solve((10, 7, 8, 9), Rules(5040)).difficulty == "easy"
    assert solve((3, 3, 8, 8), TWENTY_FOUR).difficulty == "expert"


def test_the_manual_names_the_ten_hardest_hands(book):
    manual = (ROOT / "docs" / "make-10.md").read_text(encoding="utf-8")
    for rank, summary in enumerate(hardest_first(book)[:10], 1):
        assert f"| {rank} | {''.join(map(str, summary.cards))} |" in manual


def hardest_first(book):
    ranked = sorted((answers.ease, answers.hand) for answers in book.values() if answers.ways)
    return [book[hand].figures() for _, hand in ranked]
