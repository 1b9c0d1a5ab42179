import re

from game.ten.rules.dealing.stages import stage_of
from tests.ten.screens.support import click, values


def test_typing_a_hand(player):
    player.press(*"2349", "backspace", "8")
    assert player.title == "2 3 4 8 - 13 ways - Make 10"
    assert "form" not in player.read() and "RPN" not in player.read()
    player.click("Details")
    assert "92 forms · 92 in RPN" in player.read()
    assert "2 × 3 + 8 − 4 = 10" in player.read()
    player.press("1")
    for digit in "158":
        player.click(digit)
    assert player.title == "1 1 5 8 - 1 way - Make 10"
    player.paste("11-59")
    assert player.title == "1 1 5 9 - no way - Make 10"
    assert "closest you can get is 49/5" in player.read()
    player.paste("12x4")
    assert "'x' is not a card" in player.read()
    player.paste("Dear Bart, do bring the blue table and a bottle of something.")
    assert "No cards were found" in player.read() and player.title.startswith("1 1 5 9")


def test_h_plays_the_selected_way(start):
    player = start((2, 3, 4, 8))
    player.press("down", "h")
    player.wait(1.1)
    assert sorted(values(player)) == ["3", "6", "8"]
    player.press(".", ".")
    assert values(player) == ["10"]
    player.press(",", "h")
    assert values(player) == list("2348")


def test_own_cards_are_played_without_an_answer_shown(player):
    player.click("Hide answers")
    click(player, *"1158")
    assert "Yes Can these cards make 10?" in player.read() and "÷" not in player.read()
    player.press(*"1159")
    assert "No Can these" in player.read() and "49/5" not in player.read()
    player.press(*"1158", "p")
    assert player.title == "1 1 5 8 - 4 cards left - Make 10" and "÷ 5" not in player.read()
    player.write("11-59")
    assert (player.title, "cannot make 10" in player.read()) == ("1 1 5 9 - 4 cards left - Make 10", True)
    player.press("?", "h")
    assert "closest you can get is 49/5" in player.read()


def test_looking_at_other_hands_leaves_the_round_and_the_rules_alone(player):
    player.press(*"2348", "p", *"8/4", "enter", "f5", "p", "f5")
    player.paste("1 2 3 13")
    assert player.title.startswith("1 2 3 13 - ")
    player.press(*"1158")
    assert player.title.startswith("1 1 5 8 - ")
    player.press("f3")
    assert values(player) == list("232")


def test_the_example_gives_no_stage_away(player):
    example = re.search(r"Try (\d+)", player.read())[1]
    assert stage_of(tuple(map(int, example))) is None


def test_enter_shows_the_steps_and_keeps_the_answers(player):
    player.press(*"2348", "enter")
    assert player.title == "2 3 4 8 - 13 ways - Make 10" and player.place.lookup.replay
