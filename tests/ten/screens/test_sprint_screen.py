import pygame
import pytest

from game.ten.rules.expression import pretty
from game.ten.rules.hand import TWENTY_FOUR, spaced
from game.ten.rules.solving.answers import solve
from game.ten.screens.table_view import card_rect
from game.ui.kit import sound
from tests.support import position
from tests.ten.screens.support import pass_time


@pytest.fixture
def player(start):
    player = start()
    player.press("tab", "f9", "enter")
    return player


def hand(player):
    return player.place.attempt.hand


def answer(player):
    ways = solve(*player.place.attempt.level).ways
    player.write(ways[0].form.text) if ways else player.press("n")
    return bool(ways)


def missed_by(player):
    return [hand.question for hand in player.place.run.played if not hand.outcome.scores]


def test_right_answers_and_right_calls_score_and_cost_no_time(player):
    solvable = [answer(player) for _ in range(19)]
    assert solvable.count(False) == 3 and player.title.endswith("Score 19 - Make 10") and "3:00" in player.read()


def test_a_wrong_answer_does_not_score(player):
    dealt = hand(player)
    player.write("*".join(map(str, dealt)))
    assert hand(player) == dealt and "not 10" in player.read() and "Score 0" in player.title


def test_a_wrong_call_and_a_skip_cost_time_and_the_end_answers_them(player):
    answer(player)
    while not solve(*player.place.attempt.level).ways:
        answer(player)
    called = hand(player)
    player.click("No way")
    assert "2:40" in player.read() and "there is a way" in player.read()
    player.click("Skip")
    assert "2:30" in player.read()
    player.send([], 149)
    assert "0:01" in player.read()
    player.send([], 1)
    assert "A new best! You missed these 3 hands" in player.read()
    assert f"{spaced(called)} {pretty(solve(called).ways[0].form)}" in player.read()


@pytest.mark.parametrize("is_closed", [False, True])
def test_the_best_is_kept_and_a_worse_run_leaves_it(player, start, is_closed):
    answer(player)
    answer(player)
    player.send([], 180)
    player = start() if is_closed else player
    pass_time(player, 2)
    player.press("r")
    answer(player)
    player.send([], 180)
    assert "Best 2" in player.read() and "Time is up" in player.read() and "new best" not in player.read()


def test_a_run_comes_back_after_quitting_with_its_clock_stopped(player, start):
    answer(player)
    player.press("s")
    player.write("+".join(map(str, hand(player)[:2])))
    player.send([], 20)
    table, missed = position(player), missed_by(player)
    player = start()
    player.send([], 30)
    assert player.title == "Timed run - Paused - Score 1 - Make 10" and "2:30" in player.read()
    player.press("enter")
    assert position(player) == table
    player.send([], 150)
    assert "A new best!" in player.read() and missed_by(player)[:1] == missed


@pytest.mark.parametrize("keys", [["f1", "f1"], ["f5", "f9"], ["tab", "tab"], ["f6", "escape"], ["f2", "escape"], None])
def test_leaving_stops_the_clock_and_hides_the_cards(player, keys):
    dealt = hand(player)
    player.press(keys[0]) if keys else player.send([pygame.Event(pygame.WINDOWFOCUSLOST)])
    player.send([], 30)
    player.press(*(keys or [])[1:])
    player.send([], 30)
    player.press("n", "s")
    assert player.title == "Timed run - Paused - Score 0 - Make 10"
    assert "3:00" in player.read() and spaced(dealt) not in player.read()
    player.press("space")
    player.send([], 5)
    assert spaced(dealt) in player.title and "2:55" in player.read()


def test_it_first_plays_endlesss_game_under_that_games_own_rules_and_keeps_a_best_for_each(start):
    player = start()
    player.press("tab", "f3", "g", "v", "/", "enter", "f9", "enter")
    assert player.place.attempt.rules == TWENTY_FOUR and player.title.endswith("Score 0 - The 24 game - Make 24")
    answer(player)
    player.send([], 180)
    pass_time(player, 2)
    player.press("r", "space")
    assert "Best 1" in player.read()
    player.press("space")
    player.send([], 180)
    player.click("Krypto")
    assert "Best" not in player.read() and player.title == "Timed run - Krypto"
    player.click("Start")
    assert len(hand(player)) == 5 and answer(player) and "Score 1" in player.title
    assert not {"Easy", "Countdown"} & {button.label for button in player.app.buttons}


def test_a_second_click_on_pause_resumes_and_a_late_click_starts_nothing(player):
    dealt, pause = hand(player), next(button.rect for button in player.app.buttons if button.label == "Pause")
    for edge in pause.move(2, 0).midleft, pause.move(-2, 0).midright:
        player.click(edge)
        player.click(edge)
        assert (hand(player), not player.place.is_ticking) == (dealt, False)
    player.send([], 180)
    player.click(pause.center)
    assert "Time is up" in player.read()


def test_an_answer_that_is_typed_but_not_entered_when_the_time_is_up_counts(player):
    player.press(*solve(hand(player)).ways[0].form.text)
    player.send([], 180)
    player.wait(0.1)
    assert "Score 1" in player.title
    assert "A new best" in player.read() and "You missed none" in player.read()


def test_only_the_end_of_a_run_guards_against_late_keys(player):
    player.press("s", "space", "r")
    assert not player.place.run.played
    player.send([], 180)
    player.press("r")
    assert "Time is up" in player.read()


def test_each_hand_that_ends_makes_one_sound(player, monkeypatch):
    tunes = []
    monkeypatch.setattr(player.app.context.speaker, "play", tunes.append)
    player.press("s", "f5", "f9", "space")
    player.send([], 180)
    assert tunes == [sound.REFUSE, sound.STUCK]


def test_a_paused_run_gives_way_to_another_game_and_is_still_there_afterwards(player):
    answer(player)
    player.press("space")
    player.click("Countdown")
    assert player.title == "Timed run - Countdown"
    player.click("Make 10")
    assert player.title == "Timed run - Paused - Score 1 - Make 10"


def test_a_paused_hand_takes_no_clicks_or_typing(player):
    player.press("space")
    player.click(card_rect(0).center)
    player.press("7")
    assert player.place.attempt.selection.first is None and player.app.screen.box.is_empty
