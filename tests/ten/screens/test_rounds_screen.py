import pytest

from game.ten.play import rounds
from game.ten.rules.hand import COUNTDOWN, LARGE_CARDS, Deal
from game.ten.rules.solving.answers import solve
from tests.ten.screens.support import pass_time


@pytest.fixture
def player(start):
    player = start()
    player.press("tab", "f9")
    player.click("Countdown")
    return player


def hand(player):
    return player.place.attempt.hand


def test_countdown_is_four_rounds_with_the_large_cards_chosen_and_the_best_answer_played(player, monkeypatch):
    famous = Deal((25, 50, 75, 100, 3, 6), COUNTDOWN)
    player.click("3")
    assert len({*hand(player)} & {*LARGE_CARDS}) == 3 and ":30" in player.read()
    player.send([], 30)
    monkeypatch.setattr(rounds, "draw", lambda rules, rng: famous)
    for working, told in [
        (["(3+6)*100+50", "-25"], "You made 950: 7 points"),
        (["(3+6)*100+25", "r", "3+6"], "You made 925: 0 points"),
        (["((100+6)*3*75-50)/25"], "The shortest answer is"),
    ]:
        player.press("4")
        assert not player.place.attempt  # the key may have been meant for the round that has just ended
        pass_time(player, 2)
        player.press("4")
        for line in working:
            if len(line) > 1:
                player.write(line)
            else:
                player.press(line)
        assert "way" not in player.read()
        if player.place.attempt:
            player.send([], 30)
        assert told in player.read()
    pass_time(player, 12)
    assert "927 + 25 = 952" in player.read() and "Score 17" in player.read() and "A new best!" in player.read()


def test_a_round_that_cannot_be_won_does_not_say_so_until_it_is_over_and_can_be_paused(player, start, monkeypatch):
    monkeypatch.setattr(rounds, "draw", lambda rules, rng: Deal((1, 3, 7, 10, 25, 50), rules._replace(target=831)))
    player.click("2")
    player.write("(50+25+7+1)*10")
    player.send([], 10)
    player.click("Pause")
    player.send([], 60)
    assert "831 :20" in player.read() and "830" in player.read() and "could not" not in player.read()
    player = start()
    player.press("enter")
    player.click("Declare 830")
    assert "You made 830: 7 points It could not be done" in player.read()


def test_an_exact_answer_left_in_the_box_ends_the_round_on_the_screen_too(player):
    player.press("2")
    player.press(*solve(*player.place.attempt.level).ways[0].form.text)
    player.send([], 29.5)
    assert player.send([], 1) and "10 points" in player.read()
