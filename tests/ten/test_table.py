from functools import partial, reduce

import pytest

from game.common import InputError
from game.ten.answers import solve
from game.ten.hand import Rules, looks_like_hand, read_hand, read_target, spaced
from game.ten.table import Merge, lay, merge, result, route
from tests.support import table


@pytest.mark.parametrize("text", ["1158", "1 1 5 8", "1,1,5,8", "11-58", "１１５８", " [1, 1, 5, 8]\n", "1、1、5、8"])
def test_a_hand_as_people_write_it(text):
    assert read_hand(text) == (1, 1, 5, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("115", "4 cards, not 3"),
        ("11580", "4 cards, not 5"),
        ("1 2 13", "4 cards, not 3"),
        ("1 2 3 14", "14 is not a card"),
        ("11x8", "'x' is not a digit"),
        ("1.5 2 3", "'.' is not a digit"),
        ("・19", "4 cards, not 2"),
        ("1 -2 3 4", "negative"),
        ("1" * 5000, "more than 200"),
    ],
)
def test_a_bad_hand_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_hand(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *((case["text"], case["cards"]) for case in table("written-hands.tsv")),
        *[("42KA", "4 2 13 1"), ("10JQK", "10 11 12 13"), ("Ａ♠ 5♥ 10♦ k♣", "1 5 10 13"), ("〈1 1 5 8〉", "1 1 5 8")],
        *[("・1-23", "0 1 2 3"), ("･･ ･7", "0 0 0 7"), ("1・1・5・8", "1 1 5 8"), ("11ー58", "1 1 5 8")],
    ],
)
def test_hands_as_people_post_them(text, cards):
    assert (spaced(read_hand(text)), looks_like_hand(text)) == (cards, True)


def test_targets():
    assert [read_target(text) for text in ("1", "9,999", "２４")] == [1, 9999, 24]
    for text in "0", "10000", "2.5", "-3", "":
        with pytest.raises(InputError, match="from 1 to 9,999"):
            read_target(text)


@pytest.mark.parametrize("in_order", [False, True])
@pytest.mark.parametrize("hand", [(2, 3, 4, 8), (2, 2, 2, 2), (5, 5, 1, 1), (2, 3, 2, 3)])
def test_every_form_can_be_played_out_from_any_step(hand, in_order):
    play = partial(merge, rules=Rules(in_order=in_order))
    for form in solve(hand, Rules(in_order=in_order)).forms:
        cards = lay(hand)
        for _ in range(3):
            moves = route(cards, form, in_order)
            assert result(reduce(play, moves, cards)) == form
            cards = play(cards, moves[0])


def test_refused_merges():
    with pytest.raises(InputError, match="divided by zero"):
        merge(lay((1, 0, 2, 3)), Merge(0, "/", 1))
    with pytest.raises(InputError, match="keep their order"):
        merge(lay((1, 0, 2, 3)), Merge(0, "+", 2), Rules(in_order=True))
    for sign in "-/":
        with pytest.raises(InputError, match="Whole numbers only"):
            merge(lay((1, 0, 2, 3)), Merge(0, sign, 2), Rules(whole=True))
