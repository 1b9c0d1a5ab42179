import pytest

from game.ten.rules.solving.answers import solve
from game.ten.rules.table import Merge, lay, merge, places, route
from game.ten.rules.teaching.hints import hints
from game.ten.rules.teaching.plans import plan
from tests.support import every_form
from tests.ten.cases import SEEDS, random_case


@pytest.mark.parametrize("seed", SEEDS)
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
