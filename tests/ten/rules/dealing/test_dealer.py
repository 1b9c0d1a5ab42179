from collections import Counter
from random import Random

import pytest

from game.ten.rules.dealing.dealer import deal, draw
from game.ten.rules.dealing.difficulty import DIFFICULTIES
from game.ten.rules.dealing.timed import next_batch, points
from game.ten.rules.hand import COUNTDOWN, GAMES, KRYPTO, LARGE_CARDS, PLAIN, Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.solver import form_count


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_game_has_deals_of_every_difficulty(rules):
    assert [solve(*one).difficulty for one in deal(DIFFICULTIES, rules, Random(1))] == list(DIFFICULTIES)


def test_a_deal_prefers_a_hand_not_yet_played_and_one_that_needs_a_step():
    assert sorted(deal(["expert"], PLAIN, Random(1), lambda one: one.hand != (1, 3, 3, 7))[0].hand) == [1, 3, 3, 7]
    assert not any(5 in one.hand for one in deal(["easy"] * 20, Rules(5, any_cards=True), Random(1)))


@pytest.mark.parametrize(
    ("rules", "has_a_game"),
    [
        (Rules(6561), True),
        (Rules(9999), False),
        (Rules(size=5, signs="+"), True),
        (Rules(size=6, signs="*"), True),
        (Rules(11, size=6, signs="*"), False),
        (Rules(size=5, signs="-", in_order=True, whole=True, highest=13), True),
        (KRYPTO._replace(signs="*", size=4), True),
        (COUNTDOWN._replace(signs="+", large=0), False),
    ],
)
def test_there_is_no_deal_only_if_the_rules_have_none(rules, has_a_game):
    for seed in range(2):
        assert [form_count(*one) > 0 for one in deal(["hard"], rules, Random(seed))] == [True] * has_a_game


def test_deals_do_not_lean_on_zeros_or_repeats():
    hands = [deal(["easy"], PLAIN, Random(seed))[0].hand for seed in range(100)]
    assert 0 < sum(0 in hand for hand in hands) < 20
    assert 0 < sum(len(set(hand)) < 4 for hand in hands) < 55


@pytest.mark.parametrize("large", range(5))
def test_countdown_draws_as_the_programme_does(large):
    rng = Random(large)
    for hand, rules in (draw(COUNTDOWN._replace(large=large), rng) for _ in range(200)):
        assert len(hand) == 6 and 101 <= rules.target <= 999 and len({*hand} & {*LARGE_CARDS}) == large
        assert all(count <= (2 if card <= 10 else 1) for card, count in Counter(hand).items())


def test_krypto_deals_its_cards_and_target_from_the_real_deck():
    rng, most = Random(1), Counter()
    for hand, rules in (draw(KRYPTO, rng) for _ in range(60_000)):
        most |= Counter([*hand, rules.target])
    assert [most[card] for card in range(1, 26)] == [3] * 6 + [4] * 4 + [2] * 7 + [1] * 8


@pytest.mark.parametrize("rules", [PLAIN, GAMES["24"]])
def test_a_timed_run_gets_harder_repeats_nothing_and_has_no_way_once_in_six(rules):
    first_with_no_way = set()
    for rng in map(Random, range(5)):
        asked = []
        for _ in range(5):
            asked += next_batch(asked, rules, rng)
        ratings = [solve(*one.deal).difficulty for one in asked]
        bands = [DIFFICULTIES.index(name) for name in ratings if name]
        assert (ratings[0], ratings.count(None), set(bands), bands) == ("easy", 5, {0, 1, 2, 3}, sorted(bands))
        assert [one.is_exact for one in asked] == list(map(bool, ratings))
        assert len({tuple(sorted(one.deal.hand)) for one in asked}) == 30
        first_with_no_way.add(ratings.index(None))
    assert len(first_with_no_way) > 1


def test_countdowns_points():
    assert [points(500 + off, 500) for off in (0, 1, -5, 6, -10, 11)] == [10, 7, 7, 5, 5, 0]
