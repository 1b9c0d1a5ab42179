from itertools import islice
from random import Random

import pytest

from game.ten.rules.answers import solve
from game.ten.rules.dealing import deal, rating
from game.ten.rules.difficulty import DIFFICULTIES
from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.timed import timed_hands


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_deal_has_its_difficulty(difficulty):
    assert solve(deal(difficulty, PLAIN, Random(1), lambda hand: False).hand).difficulty == difficulty


def test_a_deal_prefers_a_hand_not_yet_played():
    assert sorted(deal("expert", PLAIN, Random(1), lambda hand: hand != (1, 3, 3, 7)).hand) == [1, 3, 3, 7]
    assert deal("easy", Rules(6561), Random(1), lambda hand: False).hand == (9, 9, 9, 9)
    assert deal("easy", Rules(9999), Random(1), lambda hand: False) is None


def test_deals_do_not_lean_on_zeros_or_repeats():
    """Of all the easy hands, more than two in five have a zero, and two in three have a repeat."""
    hands = [deal("easy", PLAIN, Random(seed), lambda hand: False).hand for seed in range(100)]
    assert 0 < sum(0 in hand for hand in hands) < 20
    assert 0 < sum(len(set(hand)) < 4 for hand in hands) < 55


def test_a_timed_run_gets_harder_and_one_hand_in_six_has_no_way():
    first_with_no_way = set()
    for seed in range(8):
        ratings = [rating(hand, PLAIN) for hand in islice(timed_hands(Random(seed)), 37)]
        bands = [DIFFICULTIES.index(name) for name in ratings if name]
        assert (ratings[0], ratings.count(None), set(bands)) == ("easy", 6, {0, 1, 2, 3})
        assert bands == sorted(bands)
        first_with_no_way.add(ratings.index(None))
    assert len(first_with_no_way) > 2


def test_a_timed_run_never_ends_and_repeats_no_hand_while_a_solvable_one_is_left():
    hands = [PLAIN.standard(hand) for hand in islice(timed_hands(Random(1)), 700)]
    assert (len(hands), len(set(hands[:662]))) == (700, 662)
