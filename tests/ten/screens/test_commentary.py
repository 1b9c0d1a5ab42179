from game.ten.screens.table_view import card_rect
from tests.ten.screens.support import pass_time, play_hand


def test_hints_and_h(player):
    play_hand(player, "1158", "1+1")
    player.press("?")
    assert "10 is out of reach from here" in player.read()
    player.press("z")
    for told in "Go through a fraction.", "Make 4/5 from just these cards: 1, 1, 5.", "Try 1 ÷ 5 = 1/5":
        assert told not in player.read()
        player.press("?")
        assert told in player.read()
    player.press("y", "h")
    pass_time(player, 1.5)
    assert "went back 1 step" in player.read()
    player.press("+")
    pass_time(player, 1.5)
    assert player.title == "1 1 5 8 - found 0 of 1 way - Make 10"


def test_a_stage_keeps_its_lesson_and_its_hints_and_names_the_trick_that_won(start):
    player = start()
    player.press("tab", "f2", "right", "right", "enter", "?")
    assert player.place.attempt.stars == 2
    player.press("?", "?")
    player.write("8+1+1")
    for kept in "That is 10, but every card must be used", "Multiplying by 1 changes", "Lose a spare card", "last step":
        assert kept in player.read()
    assert "Try" not in player.read()
    player.write("/1")
    pass_time(player, 1)
    assert "Your trick: Lose a spare" in player.read()


def test_a_near_miss_is_told_how_far_off_it_is(player):
    player.click("Countdown")
    player.press(*"25 50 75 100 3 6", "p")
    for step in 4, "+", 5, "×", 3, "+", 1:
        player.click(card_rect(step, 6).center if isinstance(step, int) else step)
    assert "The closest so far is 950" in player.read()
    player.click("Stop here")
    assert (
        "950 is 2 away from 952 On TV's Countdown, that scores 7 points" in player.read()
        and not player.place.attempt.best_stars
    )
    player.press("h")
    pass_time(player, 12)
    assert player.place.attempt.answer.value == 952


def test_how_to_play_is_told_until_three_hands_have_been_won(player):
    player.press("f3")
    for cards in "1234", "1144", "2233":
        player.write(cards)
        assert "click a card" in player.read()
        player.write("+".join(cards))
    for keys in ["n"], ["f9", "enter"]:
        player.press(*keys)
        assert "click a card" not in player.read()
