from tests.ten.screens.support import play_hand


def test_a_hand_with_no_way_shows_no_steps_as_if_it_had_one(player):
    player.press(*"0000")
    assert "0 + 0 = 0" not in player.read() and "closest you can get is 0" in player.read()
    player.press("v", "o", "enter", *"1158")
    assert "In another order, they make 10 8 ÷ (1 − 1 ÷ 5)" in player.read()
    player.press("v", "+", "-", "*", "enter", *"0000", "h")
    assert player.title == "0 0 0 0 - no way - Make 10" and "closest" not in player.read()


def test_a_house_rule_is_shown_as_outside_the_rules_and_is_never_right(start):
    player = start((1, 1, 1, 1))
    assert "Outside the rules, with joined digits 11 − 1 × 1" in player.read()
    player.press("f3")
    play_hand(player, "1111", "11-1*1")
    assert not player.place.attempt.is_won
