import pytest

from game.base.common import InputError
from game.ten.rules.hand import GAMES, spaced
from game.ten.rules.reading.deals import looks_like_hand, read_deal
from tests.support import WRITTEN_DEALS, table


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
        ("11x8", "'x' is not a card"),
        ("1.5 2 3", "whole number"),
        ("D543", "'D' is not a card"),
        ("O1158", "'O' is not a card"),
        ("\t1\t5\t8", "missing"),
        ("3 4 7 8\t10", "a card or a target"),
        ('10,"3 4 7 8"', "a card or a label"),
        ("Cards: 6 11 3 8 5 Score: 19", "'Score' is not a card"),
        ("24 from 3388", "24 may be a label"),
        ("T 2348", "T may be a label"),
        ("Ten 2348", "T may be a label"),
        ("1-2 3 4", "whole number"),
        ("12.34", "whole number"),
        ("six 234", "'six' is not"),
        ("6 11 3 8 5 Krypto 19", "'Krypto' is not a card"),
        ("6 11 3 8 5 : 19 20", "':' is not"),
        ("1/5/24: 1158", "':' is not"),
        ("2² 3 4 5", "Powers"),
        ("Q1 2 3 4 8", "Q1 may be a label"),
        ("24: 3 3 8 8", "':' is not"),
        *((f"3, 3, 8, 8 {end}", "a card or a target") for end in ("(24)", "| 24", "; 24")),
        (",1,5,8", "missing"),
        ("1 2 3 = 2 4", "'=' is not"),
        ("1 2 3 = 2.5", "'=' is not"),
        ("Target 5: 1 2 3 = 6", "one target"),
        ("1 2 3 = 0", "from 1 to 9,999"),
        ("levels/1234", "'levels' is not a card"),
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
        *(
            {"text": text, "cards": [2, 12, 3, 8, 5], "target": 17}
            for text in (
                "2, 12, 3, 8, 5: 17",
                "[2 Q 3 8 5]：17.",
                "Krypto: 2 12 3 8 5 : 17",
                "Objective card = 17\nPlaying cards: 2 12 3 8 5",
                "The cards are 2, 12, 3, 8 and 5. The target number is 17.",
                "Use 2 12 3 8 5 to reach 17",
            )
        ),
        *(
            {"text": text, "cards": [1, 2, 3, 4]}
            for text in ("Round 2 cards: 1 2 3 4", "Today's puzzle: 1234", "Hand:\t1\t2\t3\t4\t", "\t1 2 3 4")
        ),
        {"text": "3 8 6 2 9 50 | 412", "cards": [3, 8, 6, 2, 9, 50], "target": 412},
        {"text": "6 11 3 8 5 19", "cards": [6, 11, 3, 8, 5, 19]},
        {"text": "12. 11-58", "cards": [1, 1, 5, 8]},
        {"text": "Q1: 2348", "cards": [2, 3, 4, 8]},
        *({"text": text, "cards": [1, 2, 3, 4]} for text in ("1. 2. 3. 4.", "(1) (2) (3) (4)", "①②③④", "1/2/3/4")),
    ],
    ids=lambda case: case["text"],
)
def test_deals_as_people_write_them(case):
    rules = GAMES[case.get("game", "make-10")]
    if "refused" in case:
        with pytest.raises(InputError):
            read_deal(case["text"], rules)
    else:
        assert looks_like_hand(case["text"])
        assert read_deal(case["text"], rules) == (tuple(case["cards"]), case.get("target"))
