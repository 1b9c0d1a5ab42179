import pygame
import pytest

from game.ten.answers import solve
from game.ui.ten.table_view import card_rect
from tests.support import position


@pytest.fixture
def player(start):
    player = start()
    player.press("tab")
    return player


def values(player):
    return [str(form.value) for form in position(player) if form]


def test_typing_a_hand(player):
    player.press(*"2349", "backspace", "8")
    assert player.title == "2 3 4 8 - 13 ways - Make 10"
    assert "92 forms" in player.read()
    assert "2 × 3 = 6 6 + 8 = 14 14 − 4 = 10" in player.read()
    player.press("1")
    for digit in "158":
        player.click(digit)
    assert player.title == "1 1 5 8 - 1 way - Make 10"
    player.paste("11-59")
    assert player.title == "1 1 5 9 - no way - Make 10"
    assert "nearest value is 49/5" in player.read()
    player.paste("12x4")
    assert "'x' is not a digit" in player.read()
    assert player.title.startswith("1 1 5 9")


def test_a_way_opens_to_its_forms_and_the_list_is_copied(start, monkeypatch):
    player, copied = start((9, 9, 9, 9)), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("ctrl+c")
    player.click((1048, 207))
    player.press("r", "ctrl+c")
    assert copied[0] == "(9 × 9 + 9) ÷ 9"
    assert copied[1].split("\n") == ["9 9 × 9 + 9 ÷", "    9 9 × 9 + 9 ÷", "    9 9 9 × + 9 ÷"]


def test_h_plays_the_selected_way(start):
    player = start((2, 3, 4, 8))
    player.press("down", "h")
    player.wait(1.1)
    assert sorted(values(player)) == ["4", "5", "8"]
    player.press(".", ".")
    assert values(player) == ["10"]
    player.press(",", "h")
    assert values(player) == list("2348")


def test_the_table_accepts_an_answer_that_floats_would_miss(player):
    player.press(*"1245", "enter", *"4/5", *"1-4/5", *"2/1/5")
    assert player.title == "1 2 4 5 - found 1 of 5 ways - Make 10"
    assert "2 ÷ (1 − 4 ÷ 5) = 10" in player.read()


def test_playing_by_mouse_and_finding_ways(start):
    player = start((2, 3, 4, 8))
    player.click("Play this hand")
    assert "8 − 4" not in player.read()
    for step in 0, "×", 1, "+", 3, "−", 2:
        player.click(card_rect(step).center if isinstance(step, int) else step)
    assert "You found 1 of 13 ways" in player.read()
    player.click("Find another way")
    player.press(*"8-4", *"3*2", *"+4")
    assert "already found It is the same way as 2 × 3 + 8 − 4" in player.read()
    player.press("r", *"8/4")
    player = start()
    assert values(player) == list("232")
    player.press("left", "left", "enter", "+", "left", "enter", *"*2")
    assert "You found 2 of 13 ways" in player.read()


@pytest.mark.parametrize(
    ("hand", "keys", "left"),
    [
        ("1346", [*"3*4", *"6+12"], ["1", "18"]),
        ("1346", [*"3*4", *"6+1", "enter"], ["7", "12"]),
        ("1346", [*"3*4", *"6+1", *"-12"], ["-5"]),
        ("1346", [*"3*4", *"12-1"], ["11", "6"]),
        ("1346", [*"1-3", *"4*-2"], ["-8", "6"]),
        ("1346", [*"1-3", *"-4"], ["-6", "6"]),
        ("5555", [*"5+5", *"5-5"], ["10", "0"]),
        ("2348", [*"2+x3"], ["6", "4", "8"]),
    ],
)
def test_cards_are_typed_by_their_values(player, hand, keys, left):
    player.press(*hand, "enter", *keys)
    assert values(player) == left


@pytest.mark.parametrize(
    ("hand", "answer"),
    [("1245", "2/(1-4/5)"), ("1234", "1*4+2*3"), ("2348", "(8*4-2)/3"), ("2348", "2*3+(8-4)"), ("1199", "(1+1/9)*9")],
)
def test_a_whole_answer_may_be_typed_or_pasted(player, hand, answer):
    player.press(*hand, "enter", *answer)
    assert [form.text for form in position(player) if form] == [answer]
    player.press("r")
    player.paste(f" {answer.replace('*', ' × ').replace('/', ' ÷ ')} = 10")
    assert "already found" in player.read()


@pytest.mark.parametrize(
    ("typed", "cause"), [("8/(1-1", "not a whole sum"), ("(8+7)", "no card worth 7"), ("5+8/(1-1)", "by zero")]
)
def test_a_faulty_formula_changes_nothing(player, typed, cause):
    player.press(*"1158", "enter", *typed, "enter")
    assert cause in player.read()
    assert values(player) == list("1158")


def test_a_half_typed_value_is_taken_after_a_pause(player):
    player.press(*"1346", "enter", *"3*4", *"6+1")
    player.wait(1)
    assert values(player) == ["7", "12"]


def test_refusals_give_the_reason(player):
    player.press(*"5502", "enter", *"5/0")
    assert "divided by zero" in player.read()
    player.press("7")
    assert "no other card worth 7" in player.read()
    assert values(player) == list("5502")


def test_hints_and_h(player):
    player.press(*"1158", "enter", *"1+1", "?")
    assert "10 is out of reach from here" in player.read()
    player.press("z", "?")
    assert "Try 1 ÷ 5 = 1/5" in player.read()
    player.press("y", "h")
    player.wait(1.5)
    assert "went back 1 step" in player.read()
    player.wait(3)
    assert player.title == "1 1 5 8 - found 0 of 1 way - Make 10"


def test_the_solvers_answer_is_not_the_players(player):
    player.press(*"2348", "enter", "h", *"...", "r", "z", "z", *"14-4")
    assert player.title == "2 3 4 8 - found 0 of 13 ways - Make 10"
    player.press("enter", *"2*3+8-4")
    assert player.title == "2 3 4 8 - found 1 of 13 ways - Make 10"


def test_looking_at_other_hands_leaves_the_round_and_the_rules_alone(player):
    player.press(*"2348", "enter", *"8/4", "f2", "enter")
    player.paste("1 2 3 13")
    assert player.title.startswith("1 2 3 13 - ")
    player.press(*"1158")
    assert player.title.startswith("1 1 5 8 - ")
    player.press("f3")
    assert values(player) == list("232")


def test_a_pasted_subtraction_is_an_answer_only_if_its_cards_are_there(start):
    player = start((13, 1, 1, 1))
    player.press("enter")
    player.paste("13-1-1-1")
    assert values(player) == ["10"]
    player.paste("11-58")
    assert player.title == "1 1 5 8 - 1 way - Make 10"


def test_dealing_at_each_difficulty(player):
    player.press("f3")
    for level in "easy", "medium", "hard", "expert":
        assert solve(player.app.screen.attempt.hand).summary().difficulty == level
        player.press("d", "n")


def test_all_hands(player):
    player.press(*"1158", "enter", *"1/5", *"1-1/5", *"8/4/5", "f4")
    player.wait(0.5)
    assert player.title == "All hands - 552 of 715 solvable - Make 10"
    assert "you have solved 1" in player.read()
    player.hover((125, 115))
    assert "0 0 0 0 0 ways · 0 forms · 0 in RPN" in player.read()
    player.click((800, 280))
    player.click("Open")
    assert player.title == "3 4 7 8 - 1 way - Make 10"
    player.press("f4", "pagedown", "enter")
    assert player.title == "1 1 9 9 - 4 cards left - Make 10"


def test_variants(start):
    player = start()
    player.press("tab", "f5", "t", "enter", *"1", "space", *"11213")
    assert player.title.startswith("1 11 2 13 - ")
    player.press(*"3388")
    assert player.title == "3 3 8 8 - 1 way - Make 24"
    player.press("f5", "p", *"99999", "f3")
    assert "No hand makes 9999" in player.read()
    player.press("f5", "p", "o", "f2", *"1158")
    assert start().title == "1 1 5 8 - no way - Make 10"
    player = start((8, 1, 1, 5))
    player.press("enter", *"8+5")
    assert "keep their order" in player.read()
    player.press("h")
    player.wait(4)
    assert values(player) == ["10"]


def test_a_hint_leads_to_a_way_not_yet_found(start):
    player = start((2, 3, 4, 8))
    player.press("enter", "?")
    first = player.read().partition("Try ")[2][:9]
    player.press(*"2*3+8-4", "r", "?")
    assert first == "2 × 3 = 6" != player.read().partition("Try ")[2][:9]
