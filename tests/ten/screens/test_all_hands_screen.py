from game.ten.play.settings import RULES
from game.ten.rules.hand import COUNTDOWN
from tests.ten.screens.support import play_hand


def test_all_hands(player):
    play_hand(player, "1158", "8/(1-1/5)")
    player.press("f7", "e")
    assert player.title == "All hands - 552 of 715 solvable - Make 10"
    assert "you have solved 1" in player.read()
    player.hover((125, 125))
    assert "0 0 0 0 no way · 0 forms · 0 in RPN" in player.read()
    player.click((800, 264))
    player.click("Ways")
    assert player.title == "1 3 3 7 - 1 way - Make 10"
    player.press("f7", "pagedown", "enter")
    assert player.title == "1 1 5 8 - 4 cards left - Make 10"


def test_a_hand_is_found_on_the_map_and_the_impossible_ones_are_listed(player):
    player.press("f7", "i")
    assert "163 cannot be done" in player.read() and "0 0 0 1 no way" in player.read()
    player.press(*"8432")
    assert "2 3 4 8 13 ways Medium" in player.read()
    player.press(*"9511", "o")
    assert player.title == "1 1 5 9 - no way - Make 10"


def test_the_map_gives_way_to_the_list_when_its_squares_would_be_specks(player):
    player.press("f7")
    assert "Each square is one hand" in player.read()
    player.is_patient = False
    player.press("v", "c", "c", "o", "enter")
    assert "All 28,561 hands" in player.read() and "Too many hands for a map" in player.read()


def test_all_hands_stays_with_four_cards(player):
    player.click("Countdown")
    player.press("f7")
    assert player.title == "All hands - 552 of 715 solvable - Make 10" and player.progress[RULES] == COUNTDOWN
    player.press(*"1158", "o")
    assert player.title == "1 1 5 8 - 1 way - Make 10"
