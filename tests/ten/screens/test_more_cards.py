import re

import pytest

from game.ten.play.settings import RULES
from game.ten.rules.hand import COUNTDOWN, LARGE_CARDS, PLAIN, Deal
from game.ten.rules.solving.answers import solve
from game.ten.screens.table_view import card_rect
from tests.support import position

FAMOUS = 25, 50, 75, 100, 3, 6


@pytest.fixture
def player(start):
    player = start()
    player.press("tab")
    for key in "f3", "f5":
        player.press(key)
        player.click("Countdown")
    return player


def test_countdowns_cards_are_one_click_or_typed_with_spaces(player):
    for card in FAMOUS:
        player.click(str(card))
    assert player.title == "25 50 75 100 3 6 - 2 ways - Countdown - Make 952"
    player.press(*"3 6 25 50 75 100")
    assert player.title == "3 6 25 50 75 100 - 2 ways - Countdown - Make 952"
    player.press("backspace", *"10")
    player.click("Target")
    for digit in "813":
        player.click(digit)
    assert player.title.startswith("3 6 25 50 75 10 - ") and player.title.endswith("Make 813")


def test_a_pasted_hand_of_another_size_is_solved_and_four_digits_still_are(start):
    player = start()
    player.paste("12345")
    assert player.title == "1 2 3 4 5 - 71 ways - Make 10"
    player.press("backspace", "6")
    assert player.title.startswith("1 2 3 4 6 - ")
    player.press(*"2348")
    assert player.title == "2 3 4 8 - 13 ways - Make 10"
    for text, cause in ("1234567", "3 to 6 cards"), ("1 2 101", "0 to 100"):
        player.paste(text)
        assert cause in player.read() and player.title.startswith("2 3 4 8")


@pytest.mark.parametrize("keys", [[*"12345+"], [*"1234+5"], [*"+12345"], [*"12345", "5 digits"]])
def test_a_five_digit_ticket_takes_one_more_key_or_click(start, keys):
    player = start()
    player.press("tab")
    for key in keys:
        player.press(key) if len(key) == 1 else player.click(key)
    assert player.title == "1 2 3 4 5 - 71 ways - Make 10"
    player.press(*"23481158")
    assert player.title == "1 1 5 8 - 1 way - Make 10"


@pytest.mark.parametrize("left", ["12345+", "12345", "123"])
def test_cards_left_from_other_rules_do_not_swallow_what_is_typed(start, left):
    player = start()
    player.press("tab", *left)
    player.click("Countdown")
    player.press(*"25 75 100 8 2 7 = 613")
    assert re.fullmatch(r"25 75 100 8 2 7 - \d+ ways? - Countdown - Make 613", player.title)


def test_a_pasted_or_typed_deal_brings_its_target_and_its_game_and_leaves_endless_alone(start):
    player = start()
    player.paste("10, 75, 3, 3, 8, 2. Target: 517.")
    assert player.title.endswith("Countdown - Make 517")
    player.press("enter")
    player.write("3 3 8 8 = 24")
    assert player.title == "3 3 8 8 - 4 cards left - The 24 game - Make 24"
    player.press("n")
    assert player.title.endswith("4 cards left - Make 10")


def test_each_game_keeps_its_own_wins(player):
    player.press("f3")
    player.write(player.place.attempt.answers.ways[0].form.text)
    player.press("enter")
    assert "Won 1" in player.read()
    player.click("Make 10")
    assert "Won" not in player.read()
    player.click("Countdown")
    assert "Won 1" in player.read()


def test_a_thousand_ways_are_listed_and_a_large_way_opens_to_its_first_forms(start):
    player = start((1, 2, 3, 4, 5, 6))
    player.press("e", "right")
    assert "1,149 ways" in player.read() and "1,000 of 32,314" in player.read() and "RPN" not in player.read()


def test_a_deal_is_won_without_its_spare_cards_and_the_next_has_its_own_target(player):
    player.press("f3", "v", "l", "enter")
    targets = set()
    for _ in range(3):
        attempt = player.place.attempt
        assert len({*attempt.hand} & {*LARGE_CARDS}) == 3 and player.title.endswith(f"Make {attempt.rules.target}")
        player.write(solve(attempt.hand, attempt.rules).ways[0].form.text)
        assert "found 1 of" in player.title
        targets.add(attempt.rules.target)
        player.press("enter")
    assert len(targets) == 3


def test_a_near_miss_is_told_how_far_off_it_is(player):
    player.press(*"25 50 75 100 3 6", "enter")
    for step in 4, "+", 5, "×", 3, "+", 1:
        player.click(card_rect(step, 6).center if isinstance(step, int) else step)
    assert "The closest so far is 950" in player.read()
    player.click("Stop here")
    assert (
        "950 is 2 away from 952 On TV's Countdown, that scores 7 points" in player.read()
        and not player.place.attempt.stars
    )
    player.press("h")
    player.wait(12)
    assert player.place.attempt.answer.value == 952


def test_a_typed_number_is_not_taken_for_three_cards(player):
    player.press("f3")
    dealt = player.place.attempt.hand
    player.write("952")
    assert player.place.attempt.hand == dealt and "no card 952" in player.read()


def test_a_card_that_is_the_target_is_an_answer(start):
    player = start(Deal((1, 2, 5, 10), PLAIN._replace(any_cards=True, whole=True)))
    player.press("enter")
    player.write("10", "2*5")
    assert player.title == "1 2 5 10 - found 2 of 4 ways - Make 10"


def test_following_the_hints_wins(player):
    player.press("f3")
    attempt = player.place.attempt
    for _ in range(5):
        if attempt.answer:
            break
        while attempt.next_hint or not attempt.hints:
            player.press("?")
        player.write(attempt.hints[-1].sentence.removeprefix("Try ").removesuffix("."))
    assert attempt.stars == 1


@pytest.mark.parametrize("keys", ["v", "gv", "ggvnn", "ggvnnnao"])
def test_a_game_under_way_comes_back(player, start, keys):
    player.press("f3", *keys, "enter", "h", ".")
    rules, table = player.place.attempt.rules, position(player)
    player = start()
    assert (player.place.attempt.rules, position(player)) == (rules, table) and None in table


def test_all_hands_stays_with_four_cards(player):
    player.press("f7")
    assert player.title == "All hands - 552 of 715 solvable - Make 10" and player.progress[RULES] == COUNTDOWN
    player.press(*"1158", "o")
    assert player.title == "1 1 5 8 - 1 way - Make 10"


def test_a_house_rule_is_shown_as_outside_the_rules_and_is_never_right(start):
    player = start((1, 1, 1, 1))
    assert "Outside the rules, with joined digits 11 − 1 × 1" in player.read()
    player.press("f3")
    player.write("1111", "11-1*1")
    assert not player.place.attempt.is_won
