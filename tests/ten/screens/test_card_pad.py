import re

import pytest

from tests.ten.screens.support import values


def test_cards_of_the_24_game_are_read_alike_in_solve_and_in_a_game(player):
    player.press("g", *"1234")
    assert player.title.startswith("1 2 3 4 - ")
    player.press("escape", *"12 3 4 10")
    assert player.title.startswith("12 3 4 10 - ")
    player.press("f3")
    player.write("1234")
    assert values(player) == list("1234")


def test_countdowns_cards_are_one_click_or_typed_with_spaces(player):
    player.click("Countdown")
    for card in 25, 50, 75, 100, 3, 6:
        player.click(str(card))
    assert player.title == "25 50 75 100 3 6 - 2 ways - Countdown - Make 952"
    player.click("Done")
    player.press(*"3 6 25 50 75 100")
    assert player.title == "3 6 25 50 75 100 - 2 ways - Countdown - Make 952"
    player.press("backspace", *"10")
    player.click("Target")
    for digit in "813":
        player.click(digit)
    assert player.title.startswith("3 6 25 50 75 10 - ") and player.title.endswith("Make 813")
    for label in "25", "50", "75", "100", "3", "6", "9", "5", "3":
        player.click(label)
    assert player.title.startswith("25 50 75 100 3 6 - ") and player.title.endswith("Make 953")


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


@pytest.mark.parametrize(
    ("game", "keys", "cards", "target"),
    [
        ("Countdown", "25 50 75 100 3 6 953", "25 50 75 100 3 6", 953),
        ("Countdown", "3 6 25 50 75 100 101", "3 6 25 50 75 100", 101),
        ("Countdown", "25 50 75 100 3 6 953 1 1 2 2 3 10 120", "1 1 2 2 3 10", 120),
        ("Krypto", "2 8 14 18 23 7", "2 8 14 18 23", 7),
        ("Krypto", "2 8 14 18 1=17 1 2 3 4 5 15", "1 2 3 4 5", 15),
    ],
)
def test_the_number_after_the_last_card_is_the_target(player, game, keys, cards, target):
    player.click(game)
    player.press(*keys)
    assert player.title.startswith(f"{cards} - ") and player.title.endswith(f"Make {target}")
