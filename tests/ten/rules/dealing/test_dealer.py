from collections import Counter
from itertools import count
from math import prod
from random import Random
from unittest.mock import patch

import pytest

from game.ten.rules.dealing.dealer import deal, draw
from game.ten.rules.dealing.difficulty import DIFFICULTIES, ease
from game.ten.rules.hand import COUNTDOWN, GAMES, KRYPTO, LARGE_CARDS, PILES, PLAIN, TWENTY_FOUR, Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.solver import form_count
from tests.ten.cases import in_a_sweep, sample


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
        (Rules(size=6, signs="*", highest=5), True),
        (Rules(11, size=6, signs="*", highest=5), False),
        (Rules(size=5, signs="-", in_order=True, whole=True, highest=13), True),
        (KRYPTO._replace(signs="*"), True),
        (Rules(11, size=6, signs="*"), False),
        (COUNTDOWN._replace(signs="+", large=0, size=3), False),
        *in_a_sweep(
            (Rules(9973, size=6), False),
            (Rules(size=6, signs="*"), True),
            (COUNTDOWN._replace(signs="+", large=0), False),
        ),
    ],
)
def test_there_is_no_deal_only_if_the_rules_have_none(rules, has_a_game):
    for seed in sample(range(2), 1):
        dealt = deal(["hard"], rules, Random(seed))
        assert len(dealt) == (1 if has_a_game else 0)
        assert all(form_count(*one) > 0 for one in dealt)


def test_the_dealer_settles_for_another_band_long_before_it_has_tried_every_hand():
    rules = Rules(size=5, highest=13, signs="+-")
    tried = count()

    def check():
        assert next(tried) < 20_000

    with patch("game.ten.rules.dealing.dealer.difficulty_of", lambda ease, *_: "easy"):  # so that no hand is expert
        assert len(deal(["expert"], rules, Random(1), check=check)) == 1


@pytest.mark.parametrize(
    "rules", [KRYPTO._replace(signs="*"), Rules(1999, size=5, highest=7)], ids=["Krypto", "digits"]
)
def test_where_few_hands_can_be_won_the_rest_are_never_rated(rules):
    with patch("game.ten.rules.dealing.dealer.ease", wraps=ease) as rating:
        deal(["hard"], rules, Random(1))
    assert rating.call_count < 150


@pytest.mark.parametrize(
    "rules", [KRYPTO._replace(signs="*", size=3), COUNTDOWN._replace(signs="+", size=3, large=1)], ids=["*", "+"]
)
def test_every_deal_that_can_be_won_is_found_and_each_could_be_drawn(rules):
    pile = Counter(PILES[rules.game])
    expected = set()
    for hand in rules.hands():
        if rules.game == KRYPTO.game and Counter([*hand, prod(hand)]) <= pile:
            expected.add((hand, prod(hand)))
        elif rules.game == COUNTDOWN.game and Counter(hand) <= pile and hand[1] <= 10 and hand[2] == 100:
            expected |= {(hand, 100 + more) for more in (hand[0], hand[1], hand[0] + hand[1])}
    dealt = deal(["easy"] * 500, rules, Random(1))
    assert sorted((tuple(sorted(one.hand)), one.rules.target) for one in dealt) == sorted(expected)


def test_every_hand_of_four_cards_is_tried_for_a_band():
    dealt = deal(["expert"], TWENTY_FOUR, Random(1), lambda one: one.hand == (3, 3, 8, 8) or ease(*one) < 1.5)
    assert [solve(*one).difficulty for one in dealt] == ["expert"]


def test_deals_do_not_lean_on_zeros_or_repeats():
    hands = [deal(["easy"], PLAIN, Random(seed))[0].hand for seed in range(100)]
    assert 0 < sum(0 in hand for hand in hands) < 20
    assert 0 < sum(len(set(hand)) < 4 for hand in hands) < 70


@pytest.mark.parametrize("large", range(5))
def test_countdown_draws_as_the_programme_does(large):
    rng = Random(large)
    for hand, rules in (draw(COUNTDOWN._replace(large=large), rng) for _ in range(200)):
        assert len(hand) == 6 and 101 <= rules.target <= 999 and len({*hand} & {*LARGE_CARDS}) == large
        assert all(copies <= (2 if card <= 10 else 1) for card, copies in Counter(hand).items())


def test_krypto_deals_its_cards_and_target_from_the_real_deck():
    rng, most = Random(1), Counter()
    for hand, rules in (draw(KRYPTO, rng) for _ in range(60_000)):
        most |= Counter([*hand, rules.target])
    assert [most[card] for card in range(1, 26)] == [3] * 6 + [4] * 4 + [2] * 7 + [1] * 8
