from itertools import product

import pytest

from game.ten.rules.hand import COUNTDOWN, PLAIN
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.house_rules import house_answer
from game.ten.rules.solving.nearest import nearest
from game.ten.rules.solving.solver import form_count, limits_of, number_of, partners, whole_partners
from tools import plain


def test_a_search_can_be_given_up():
    def check():
        raise TimeoutError

    for search in solve, nearest, form_count, house_answer:
        with pytest.raises(TimeoutError):
            search((1, 1, 1, 1), PLAIN, check)


def test_the_plain_version_of_countdown_lists_as_many_forms_as_are_counted():
    hand = 2, 2, 3, 25, 50
    assert len(plain.list_countdown_forms(hand, 150)) == form_count(hand, COUNTDOWN._replace(target=150)) > 0


def test_the_whole_partners_are_those_of_all_the_partners_that_whole_numbers_allow():
    whole = limits_of(COUNTDOWN)
    numbers = [number_of(value) for value in range(13)]
    for case in product(numbers, (True, False), numbers):
        assert whole_partners(*case) == [(sign, other) for sign, other in partners(*case) if whole.allow(other)]
