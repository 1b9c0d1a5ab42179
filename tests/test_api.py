import numpy as np
import pytest

from game import api
from tests.support import BOARD
from tools import plain

SMALL = ".........r....urlluuudluu"  # Its first solution is not its shortest.


def test_the_api_does_what_the_manual_says():
    assert len(api.solve(SMALL, True)) == plain.analyse(SMALL)[1]
    assert api.ways([3, 3, 8, 8], 24, False) == [["8/(3-8/3)"]]
    cleared = api.tap("." * 20 + "rl...", 5, 1)
    assert (api.solve(cleared), api.solve(cleared, True), api.explain(cleared).needs) == ([], [], [])
    assert api.analyze(cleared)[:4] == (0, 0, 1, 1.0)
    calls = [
        (api.tap, BOARD, "1", 1),
        (api.tap, BOARD, 1.5, 1),
        (api.tap, cleared, 1, 1),
        (api.solve, None),
        (api.ways, 7),
        (api.ways, "1234", 10, False, False, None),
        (api.worksheet, 1, None, 1, 10, False, False, (0, 9), "+-", "fr"),
        (api.generate, "easy", 7),
        *((api.worksheet, 1, None, 1, 10, False, False, cards) for cards in (13, (1, 2, 3), (1,))),
    ]
    for call, *arguments in calls:
        with pytest.raises(api.InputError):
            call(*arguments)
    with pytest.raises(api.InputError, match="'2' is not a card"):
        api.ways(["2", "3", "4", "8"])
    assert api.ways(np.array([9, 9, 9, 9])) == api.ways("9999")


def test_a_sixth_number_of_krypto_is_its_target_unless_one_is_given():
    assert api.ways("6 11 3 8 5 19", game="krypto") == api.ways([6, 11, 3, 8, 5], 19, game="krypto")
    assert api.ways("1 1 1 1 1 19", 24, game="krypto") == api.ways([1, 1, 1, 1, 1, 19], 24, game="krypto") != []
