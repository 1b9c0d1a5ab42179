import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arrooow.rules.board import CELLS, legal_taps, origins, place, settled, tap
from game.base.common import InputError
from tests.support import table
from tools import plain


def test_the_thousand_taps():
    for case in table("arrooow-taps.tsv"):
        cell = (int(case["row"]) - 1) * 5 + int(case["column"]) - 1
        if case["after"] == "illegal":
            with pytest.raises(InputError):
                tap(case["board"], cell)
        else:
            assert tap(case["board"], cell) == case["after"]


@given(st.text("urdl.", min_size=25, max_size=25))
def test_taps_agree_with_the_plain_rules(cells):
    board = settled(cells, [])
    assert [(place(cell), tap(board, cell)) for cell in legal_taps(board)] == list(plain.taps(board))


@pytest.mark.parametrize(("cell", "reason"), [(20, "off the board"), (21, "an empty cell"), (0, "no arrow")])
def test_an_illegal_tap_says_why(cell, reason):
    with pytest.raises(InputError, match=reason):
        tap("lu...".rjust(len(CELLS), "."), cell)


def test_arrows_are_followed_as_they_fall_and_slide():
    assert origins("." * 15 + ".u...rld..", [20]) == {20: 16, 21: 22}
