import pytest

from game.ten.play import rounds
from game.ten.rules.hand import COUNTDOWN, LARGE_CARDS, Deal
from game.ten.screens.table_view import card_rect
from game.ui.kit import sound
from tests.ten.screens.support import pass_time

CARDS = "25 50 75 100 3 6"
EXACT = "((100+6)*3*75-50)/25"
BEST_STEP = "927 + 25 = 952"


@pytest.fixture
def player(start):
    player = start()
    player.press("tab", "f9")
    player.click("Countdown")
    return player


@pytest.fixture
def famous(monkeypatch):
    monkeypatch.setattr(rounds, "draw", lambda rules, rng: Deal((25, 50, 75, 100, 3, 6), COUNTDOWN))


def labels(player):
    return [button.label for button in player.app.buttons if button.rect and button.enabled]


def test_the_player_chooses_the_clock_and_the_large_cards(player):
    player.click("2 minutes")
    player.click("3")
    player.click("Start now")
    assert len({*player.place.attempt.hand} & {*LARGE_CARDS}) == 3
    assert "2:00" in player.read() and "Practice" in player.read()


def test_the_opening_keeps_the_target_back_and_loses_no_key_once_it_shows(player, famous):
    player.press("4", "4")
    pass_time(player, 2.5)
    assert CARDS in player.read() and "952" not in player.read() + player.title
    pass_time(player, 1)
    assert "952" in player.read() and "0:30" not in player.read()
    player.write("100+3")
    assert "0:30" in player.read() and "Declare 103" in labels(player)


def test_a_click_on_a_card_cuts_the_opening_short(player, famous):
    player.press("4")
    pass_time(player, 3.5)
    player.click(card_rect(3, 6).center)
    assert player.place.attempt.selection.first == 3


def test_the_buzzer_holds_the_cards_and_the_target_until_the_answer_is_asked_for(player, start, famous):
    player.press("4", "enter")
    assert not any("Declare" in label for label in labels(player))
    player.send([], 30)
    player.press("enter")  # it was meant for the round
    pass_time(player, 12)
    for shown in player.read(), (player := start()).read():
        assert f"{CARDS} Time’s up" in shown and "952" in shown and "Target 952: nothing made" in shown
        assert "÷" not in shown
    pass_time(player, 2)
    player.click("Show the best answer")
    player.press(*"hhhh")
    assert BEST_STEP in player.read() and "It could be done" in player.read()


def test_an_exact_answer_is_celebrated_with_its_own_working(player, famous, monkeypatch):
    tunes = []
    player.press("4", "enter", *EXACT)
    monkeypatch.setattr(player.app.context.speaker, "play", tunes.append)
    player.send([], 30)
    pass_time(player, 12)
    assert "23800 ÷ 25 = 952 10 points!" in player.read() and BEST_STEP not in player.read()
    assert tunes == [sound.FANFARE]


def test_the_last_round_has_its_own_result_before_the_score(player, famous):
    for _ in range(3):
        player.press("4", "enter", "s", "n")
    player.press("4", "enter")
    player.write("(3+6)*100+50")
    player.click("Declare 950")
    assert "950 7 points" in player.read() and "new best" not in player.read()
    player.click("Final score")
    assert "Score 7" in player.read() and "A new best!" in player.read()
    assert "952 (3 + 6) × 100 + 50 = 950 7 points" in player.read()
    player.click("Start again")
    assert "Best 7" in player.read() and "30 seconds" in labels(player)


def test_a_pause_puts_the_box_away_and_keeps_what_was_in_it(player, famous):
    player.press("4", "enter", *"100+")
    player.click("Pause")
    assert CARDS in player.read() and "100+" not in player.read() and "does not count" in player.read()
    player.click("Resume")
    player.write("3")
    assert "Declare 103" in labels(player)


def test_a_round_that_cannot_be_won_says_so_only_at_the_end_and_outlasts_quitting(player, start, monkeypatch):
    monkeypatch.setattr(rounds, "draw", lambda rules, rng: Deal((1, 3, 7, 10, 25, 50), rules._replace(target=831)))
    player.press("2", "enter")
    player.write("(50+25+7+1)*10")
    player.send([], 10)
    player = start()
    player.send([], 60)
    assert "831 Paused 0:20" in player.read()
    player.press("enter")
    player.click("Declare 830")
    assert "You made 830, 1 away" in player.read() and "could not" not in player.read()
    player.press("h")
    assert "It could not be done" in player.read()


def test_a_round_with_no_clock_has_no_dial_and_no_pause_even_after_quitting(player, start, famous):
    player.click("No clock")
    player.press("4", "enter")
    player = start()
    assert "0:00" not in player.read() and "Pause" not in player.read()
    player.click("End the round")
    assert "Show the best answer" in labels(player)


def test_typing_after_the_buzzer_is_a_late_answer_and_gives_nothing_away(player, famous):
    player.press("4", "enter")
    pass_time(player, 33)
    player.write("(3+6)*100+50")
    assert "Score 7" in player.title and "Practice" in player.read() and BEST_STEP not in player.read()
    assert CARDS in player.read() and "950 is 2 away" in player.read()


@pytest.mark.parametrize("text", [f"{CARDS} = 952", f"{CARDS} 952"])
@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_class_plays_its_own_cards_against_the_clock_as_practice(player, text, is_pasted):
    if is_pasted:
        player.paste(text)
    else:
        player.click("Our own cards")
        player.press(*text)
    player.press("enter")
    pass_time(player, 5)
    assert player.place.attempt.level == Deal((25, 50, 75, 100, 3, 6), COUNTDOWN) and "Practice" in player.read()
    pass_time(player, 32)
    player.write("948")
    assert "948 is 4 away" in player.read() and CARDS in player.read() and "Score 0" in player.title


def test_own_cards_with_no_target_are_refused_and_kept(player):
    player.click("Our own cards")
    player.write(CARDS)
    assert "six cards and a target" in player.read() and player.app.screen.box.text == CARDS


def test_the_answer_comes_a_line_at_a_time_and_its_formula_last(player, famous):
    player.press("4", "enter", "s", "h")
    for lines in range(1, 6):
        assert player.read().count(" = ") == lines and "(" not in player.read() and CARDS in player.read()
        player.click(card_rect(0, 6).center) if lines % 2 else player.press("space")
    assert "(" in player.read() and labels(player)[0] == "Next round"


def test_a_refused_method_and_escape_leave_the_round_finished(player, famous):
    player.press("4", "enter", "s")
    player.write("948", "100+100")
    assert "That does not work" in player.read() and "4 away" not in player.read()
    player.press("escape", "escape")
    assert "Next round" in labels(player) and not player.place.attempt and "4 away" not in player.read()


def test_an_answer_that_was_revealed_before_quitting_does_not_score(player, start, famous):
    player.press("4", "enter", "s", "h")
    player = start()
    player.write(EXACT)
    assert "Exactly right!" in player.read() and "Score 0" in player.title


def test_typing_on_through_the_buzzer_does_not_make_the_run_practice(player, famous):
    player.press("4", "enter")
    pass_time(player, 30.25)
    for key in "100+3", "*6", "+5", "0":
        player.press(*key)
        pass_time(player, 1)
    assert "Time’s up" in player.read() and "Practice" not in player.read()


@pytest.mark.parametrize(("step", "fault"), [("75/50", "gives a fraction."), ("3-6", "goes below 0.")])
def test_a_step_that_is_not_whole_is_told_which_way(player, famous, step, fault):
    player.press("4", "enter")
    player.write(step)
    assert fault in player.read()


def test_a_round_that_is_ended_early_does_not_say_that_time_is_up(player, famous):
    player.press("4", "enter", "s")
    assert "No number was made" in player.read() and "Time’s up" not in player.read()


@pytest.mark.parametrize("first", [[*EXACT, "enter"], ["s", "h"]], ids=["an exact answer", "the reveal"])
def test_working_can_still_be_checked_and_its_enter_does_not_leave_the_round(player, famous, first):
    player.press("4", "enter", *first)
    player.write("100+3")
    assert "103 is 849 away" in player.read() and "Round 1 of 4" in player.read()


def test_an_answer_that_is_copied_after_the_reveal_is_checked_but_does_not_score(player, famous):
    player.press("4", "enter")
    player.write("(3+6)*100+50")
    player.press("s", "h")
    player.write(EXACT)
    assert "Exactly right!" in player.read() and "no longer scores" in player.read()
    assert "Score 7" in player.title and "Practice" not in player.read()
    player.click("Next round")
    player.press("4", "enter")
    player.write(EXACT)
    assert "Score 17" in player.title
