import pytest

from game.ten.rules.hand import Rules
from game.ten.rules.solving.reach import Reach
from game.ten.rules.solving.solver import form_count


@pytest.mark.parametrize(
    "rules",
    [
        Rules(10),
        Rules(6561),
        Rules(24, lowest=1, highest=8),
        Rules(3, size=3),
        Rules(3, size=5, highest=4, signs="+*"),
        Rules(3, size=6, highest=3, signs="-/"),
        Rules(3, size=6, highest=3, signs="+/"),
        Rules(5, size=6, lowest=3, highest=5, signs="-*"),
        Rules(47, size=5, highest=5, whole=True),
        Rules(61, size=5, highest=5, any_cards=True),
        Rules(97, size=6, highest=3),
    ],
    ids=str,
)
def test_the_hands_that_make_a_target_are_those_for_which_the_solver_has_an_answer(rules):
    expected = {hand for hand in rules.hands() if form_count(hand, rules)}
    assert expected and Reach(rules, lambda: None).hands_that_make(rules.target) == expected
