import pytest

from game.arrooow.rules.reading.sketch import sketched
from tests.support import BOARD


def test_the_three_forms_of_a_text():
    assert sketched("Ann: ↑,→,T // easy") == ("Ann: ↑,→,T // easy", "Ann: ↑ → T ## easy", "Ann: u r u ## easy")


@pytest.mark.parametrize(
    ("text", "spaced"),
    [
        pytest.param("u,r|d_l: u", "u r d l: u", id="separator"),
        pytest.param(f'b,"{BOARD}"', f"b :{BOARD}:", id="long quote"),
        pytest.param("^^^^^^\n^^^^^", "      \n^^^^^", id="ruled line"),
        pytest.param("<board><v>", "       <v>", id="tag"),
        pytest.param(f"<{BOARD}>", f" {BOARD} ", id="bracket at a board"),
        pytest.param("Ann -> u", "Ann    u", id="pointer"),
        pytest.param("> rudul", "  rudul", id="reply mark"),
        pytest.param(f">{BOARD[1:]}", f">{BOARD[1:]}", id="a word of 25"),
    ],
)
def test_what_is_a_cell_and_what_is_punctuation(text, spaced):
    assert sketched(text).spaced == spaced
