import pytest

from game.ten.rules.hand import PLAIN
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.house_rules import house_answer
from game.ten.rules.solving.nearest import nearest
from game.ten.rules.solving.solver import form_count


def test_a_search_can_be_given_up():
    def check():
        raise TimeoutError

    for search in solve, nearest, form_count, house_answer:
        with pytest.raises(TimeoutError):
            search((1, 1, 1, 1), PLAIN, check)
