from functools import reduce
from itertools import product

import pytest

from game.base.common import InputError
from game.ten.rules.hand import COUNTDOWN, KRYPTO, PLAIN, TWENTY_FOUR, spaced
from game.ten.rules.reading.deals import read_deal
from game.ten.rules.reading.typed import Typed


def typed(keys, rules):
    return reduce(lambda so_far, key: so_far.pressed(key, rules), keys, Typed(rules.size))


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("12", (12,)),
        ("123", (1, 2, 3)),
        ("1234", (1, 2, 3, 4)),
        ("12345", (5,)),
        ("12 3", (12, 3)),
        ("10 10", (10, 10)),
        ("12 13", (1, 2, 1, 3)),
        ("12 13 ", (12, 13)),
        ("1 2 3 1", (1, 2, 3, 1)),
        ("1 2 3 1 ", (1, 2, 3, 1)),
        ("tjqk", (10, 11, 12, 13)),
    ],
)
def test_cards_typed_a_key_at_a_time(keys, cards):
    assert typed(keys, TWENTY_FOUR).cards == cards


@pytest.mark.parametrize("rules", [PLAIN, TWENTY_FOUR, TWENTY_FOUR._replace(size=3), COUNTDOWN, KRYPTO])
def test_typed_keys_agree_with_the_reader(rules):
    for hand in product(
        [card for card in (0, 1, 2, 10, 12, 25, 100) if card in rules.deck][:: 1 + rules.size // 6], repeat=rules.size
    ):
        assert typed(spaced(hand), rules).cards == hand
    for keys in map("".join, product("012 K" if rules.size == 4 else "012 ", repeat=5)):
        try:
            found = typed(keys, rules)
        except InputError:
            continue
        assert not found.is_whole or (found.cards == read_deal(found.keys).hand and set(found.cards) <= set(rules.deck))
