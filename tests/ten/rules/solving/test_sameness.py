import pytest

from game.ten.rules.hand import Rules
from game.ten.rules.reading.marking import answer_of
from game.ten.rules.solving.answers import solve
from tests.ten import reference
from tests.ten.cases import book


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
def test_what_counts_as_the_same_way(hand, one, other, is_same):
    way_of = {form.text: index for index, way in enumerate(book()[hand].ways) for form in way.forms()}
    assert (way_of[one] == way_of[other]) == is_same


def test_one_over_a_part_makes_a_way_of_its_own():
    assert len(solve((1, 2, 2, 5), Rules(2)).ways) == len(reference.ways((1, 2, 2, 5), 2)) == 6


def test_with_spare_cards_no_way_is_hidden_under_another():
    hand = 9, 1, 3, 2
    rules = Rules(any_cards=True)
    answers = solve(hand, rules)
    texts = "9+1", "9+3-2", "9+1*(3-2)", "(9+3-2)*1"
    ways = [answers.ways[answers.way_of(answer_of(text, hand, rules))].form.text for text in texts]
    assert ways == ["1+9", "3+9-2", "1+9", "3+9-2"]
