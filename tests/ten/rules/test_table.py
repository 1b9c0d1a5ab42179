from functools import partial, reduce

import pytest

from game.base.common import InputError
from game.ten.rules.hand import Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.table import Merge, lay, merge, result, route
from tests.support import every_form


@pytest.mark.parametrize("in_order", [False, True])
@pytest.mark.parametrize("hand", [(2, 3, 4, 8), (2, 2, 2, 2), (5, 5, 1, 1), (2, 3, 2, 3)])
def test_every_form_can_be_played_out_from_any_step(hand, in_order):
    play = partial(merge, rules=Rules(in_order=in_order))
    for form in every_form(solve(hand, Rules(in_order=in_order))):
        cards = lay(hand)
        for _ in range(3):
            moves = route(cards, form, Rules(in_order=in_order))
            assert result(reduce(play, moves, cards)) == form
            cards = play(cards, moves[0])


def test_refused_merges():
    with pytest.raises(InputError, match="divide by zero"):
        merge(lay((1, 0, 2, 3)), Merge(0, "/", 1))
    with pytest.raises(InputError, match="keep their order"):
        merge(lay((1, 0, 2, 3)), Merge(0, "+", 2), Rules(in_order=True))
    with pytest.raises(InputError, match=r"Only these signs may be used: \+ −"):
        merge(lay((1, 0, 2, 3)), Merge(0, "*", 2), Rules(signs="+-"))
    for sign in "-/":
        with pytest.raises(InputError, match="Whole numbers only"):
            merge(lay((1, 0, 2, 3)), Merge(0, sign, 2), Rules(whole=True))
