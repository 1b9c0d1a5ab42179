from functools import partial, reduce
from itertools import product

import pytest

from game.base.common import InputError
from game.ten.rules.hand import (
    COUNTDOWN,
    KRYPTO,
    PLAIN,
    TWENTY_FOUR,
    Rules,
    checked_rules,
    read_signs,
    read_target,
    spaced,
)
from game.ten.rules.reading.deals import looks_like_hand, read_deal
from game.ten.rules.reading.typed import Typed
from game.ten.rules.solving.answers import solve
from game.ten.rules.table import Merge, lay, merge, result, route
from tests.support import WRITTEN_DEALS, every_form, table


@pytest.mark.parametrize("text", ["1158", "1 1 5 8", "1,1,5,8", "11-58", "１１５８", " [1, 1, 5, 8]\n", "1、1、5、8"])
def test_a_hand_as_people_write_it(text):
    assert read_deal(text).hand == (1, 1, 5, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11", "6 cards, not 2"),
        ("1158000", "6 cards, not 7"),
        ("1 2 3 4 5 6 7", "6 cards, not 7"),
        ("1 2 3 101", "101 is not a card"),
        ("11x8", "'x' is not a digit"),
        ("1.5 2 3", "whole number"),
        ("D54", "6 cards, not 2"),
        ("24 from 3388", "24 may be a label"),
        ("T 2348", "T may be a label"),
        ("Ten 2348", "T may be a label"),
        ("1-2 3 4", "whole number"),
        ("12.34", "whole number"),
        ("six 234", "'s' is not"),
        ("2² 3 4 5", "Powers"),
        ("Q1 2 3 4 8", "Q1 may be a label"),
        ("24: 3 3 8 8", "':' is not"),
        *((f"3, 3, 8, 8 {end}", "a card or a target") for end in ("(24)", "| 24", "; 24")),
        (",1,5,8", "missing"),
        ("1 2 3 = 2 4", "'=' is not"),
        ("1 2 3 = 2.5", "'=' is not"),
        ("Target 5: 1 2 3 = 6", "one target"),
        ("1 2 3 = 0", "from 1 to 9,999"),
        ("levels/1234", "'l' is not a digit"),
        ("・19", "6 cards, not 2"),
        ("1 -2 3 4", "negative"),
        ("1" * 5000, "more than 200"),
    ],
)
def test_a_bad_hand_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_deal(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *((case["text"], case["cards"]) for case in table("written-hands.tsv")),
        *[("42KA", "4 2 13 1"), ("10JQK", "10 11 12 13"), ("Ａ♠ 5♥ 10♦ k♣", "1 5 10 13"), ("〈1 1 5 8〉", "1 1 5 8")],
        *[("・1-23", "0 1 2 3"), ("･･ ･7", "0 0 0 7"), ("1・1・5・8", "1 1 5 8"), ("11ー58", "1 1 5 8")],
    ],
)
def test_hands_as_people_post_them(text, cards):
    assert (spaced(read_deal(text).hand), looks_like_hand(text)) == (cards, True)


@pytest.mark.parametrize(
    "text",
    ["D5432", "ｄ５４３２", "No. 5432", "Car D 5432", "#5432", "AB-5432", "クハ5432", "品川 500 あ 54-32", "12가 5432"],
)
def test_a_label_before_a_hand(text):
    assert (read_deal(text).hand, looks_like_hand(text)) == ((5, 4, 3, 2), True)


@pytest.mark.parametrize(
    "text", ["solve 1158", "stage1234", "D1234.txt", "d/1234", "C:1234", "urdl1234", "D" * 25 + "1234"]
)
def test_a_command_a_path_or_a_board_is_not_a_labelled_hand(text):
    assert not looks_like_hand(text)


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


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("115", (1, 1, 5)),
        ("12 345", (1, 2, 3, 4, 5)),
        ("1 2 13", (1, 2, 13)),
        ("A5432", (1, 5, 4, 3, 2)),
        ("25, 50, 100", (25, 50, 100)),
        ("・123", (0, 1, 2, 3)),
        ("10JQ", (10, 11, 12)),
    ],
)
def test_one_or_two_groups_are_digits_and_more_are_numbers(text, hand):
    assert read_deal(text).hand == hand


@pytest.mark.parametrize(
    "case",
    [
        *WRITTEN_DEALS["deals"],
        {"text": "Make 24 from 3, 3, 8 and 8.", "cards": [3, 3, 8, 8], "target": 24},
        {"text": "9 9 9 9 = 6,561", "cards": [9, 9, 9, 9], "target": 6561},
        {"text": "12. 11-58", "cards": [1, 1, 5, 8]},
        {"text": "Q1: 2348", "cards": [2, 3, 4, 8]},
        *({"text": text, "cards": [1, 2, 3, 4]} for text in ("1. 2. 3. 4.", "(1) (2) (3) (4)", "①②③④", "1/2/3/4")),
    ],
    ids=lambda case: case["text"],
)
def test_deals_as_people_write_them(case):
    assert looks_like_hand(case["text"])
    if "refused" in case:
        with pytest.raises(InputError):
            read_deal(case["text"])
    else:
        assert read_deal(case["text"]) == (tuple(case["cards"]), case.get("target"))


def test_signs():
    assert [read_signs(text) for text in ("-+", "＋ －", "÷,x", "+−×÷+")] == ["+-", "+-", "*/", "+-*/"]
    assert checked_rules(Rules(24, False, 1, 13, True)).signs == "+-*/"
    for signs in "", "+^", "=", "plus", None, ["+"]:
        with pytest.raises(InputError, match="signs are"):
            checked_rules(Rules(signs=signs))


def test_targets():
    assert [read_target(text) for text in ("1", "9,999", "２４")] == [1, 9999, 24]
    for text in "0", "10000", "2.5", "-3", "":
        with pytest.raises(InputError, match="from 1 to 9,999"):
            read_target(text)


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
