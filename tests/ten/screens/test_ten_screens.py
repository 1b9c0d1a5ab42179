import pygame
import pytest

from game.base.keys import FASTER, SLOWER
from game.ten.rules.expression import pretty
from game.ten.rules.solving.answers import solve
from game.ten.screens.table_view import card_rect
from game.ui.kit.layout import FIELD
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
    assert "form" not in player.read() and "RPN" not in player.read()
    player.click("Details")
    assert "92 forms · 92 in RPN" in player.read()
    assert "2 × 3 = 6 6 + 8 = 14 14 − 4 = 10" in player.read()
    player.press("1")
    for digit in "158":
        player.click(digit)
    assert player.title == "1 1 5 8 - 1 way - Make 10"
    player.paste("11-59")
    assert player.title == "1 1 5 9 - no way - Make 10"
    assert "closest you can get is 49/5" in player.read()
    player.paste("12x4")
    assert "'x' is not a digit" in player.read()
    player.paste("Dear Bart, do bring the blue table and a bottle of something.")
    assert "No cards were found" in player.read() and player.title.startswith("1 1 5 9")


def test_a_way_opens_to_its_forms_and_the_list_is_copied(start, monkeypatch):
    player, copied = start((9, 9, 9, 9)), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("ctrl+c")
    player.press("e")
    player.click((1048, 191))
    player.press("ctrl+c")
    assert copied[0] == "(9 × 9 + 9) ÷ 9"
    assert copied[1].split("\n")[1:] == ["    (9 × 9 + 9) ÷ 9\t9 9 × 9 + 9 ÷", "    (9 + 9 × 9) ÷ 9\t9 9 9 × + 9 ÷"]


def test_h_plays_the_selected_way(start):
    player = start((2, 3, 4, 8))
    player.press("down", "h")
    player.wait(1.1)
    assert sorted(values(player)) == ["3", "6", "8"]
    player.press(".", ".")
    assert values(player) == ["10"]
    player.press(",", "h")
    assert values(player) == list("2348")


def click(player, *steps):
    for step in steps:
        player.click(card_rect(step).center if isinstance(step, int) else step)


def test_times_and_divide_come_first_and_nothing_is_played_before_enter(player):
    player.write("2348")
    player.press(*"2+3*8/4")
    player.wait(3)
    assert values(player) == list("2348") and "2+3*8/4" in player.read()
    player.press("enter")
    assert player.title == "2 3 4 8 - makes 8 - Make 10"
    player.write("(2+3)*8/4")
    assert player.title == "2 3 4 8 - found 1 of 13 ways - Make 10"


def test_clicking_the_new_card_goes_on_from_it(player):
    player.write("2348")
    click(player, 0, "+", 1, 1, "×", 3)
    assert values(player) == ["4", "40"]


def test_the_box_can_be_edited(player):
    player.write("1158")
    player.press(*"8(1-1/66", "backspace", "backspace", *"5)", "home", "right", *"/z", "left", "delete", "end")
    player.paste(" = 10\n")
    assert "8/(1-1/5)= 10" in player.read() and values(player) == list("1158")
    player.press("enter")
    assert player.title == "1 1 5 8 - found 1 of 1 way - Make 10"


def test_keys_keep_their_meanings_only_while_the_box_is_empty(player):
    player.write("2348", "8/4")
    player.press(*"2znh", "tab", "tab")
    assert values(player) == list("232") and "2znh" in player.read()
    player.press(*["backspace"] * 9)
    assert values(player) == list("232")
    player.press("z")
    assert values(player) == list("2348")


def test_clicks_go_into_a_box_that_has_text(player):
    player.write("2348")
    player.press("(")
    click(player, 0, "+", 1)
    player.press(")")
    click(player, "×", 3, "÷", 2)
    assert "(2+3)×8÷4" in player.read()
    player.click("Work it out")
    assert values(player) == ["10"]


@pytest.mark.parametrize(
    ("typed", "cause"), [("8/(1-1", "not closed"), ("8+7", "no card 7"), ("5+8/(1-1)", "by zero"), ("1", "one card")]
)
def test_a_faulty_formula_stays_in_the_box(player, typed, cause):
    player.write("1158", typed)
    assert cause in player.read() and player.app.screen.box.text == typed
    assert values(player) == list("1158")


def test_a_paste_past_the_limit_is_refused_whole(player):
    player.write("1158")
    player.press("8")
    player.paste("+1" * 100)
    assert "more than 200" in player.read() and player.app.screen.box.text == "8"


def test_own_cards_are_played_without_an_answer_shown(player):
    player.click("Hide answers")
    click(player, *"1158")
    assert "Yes Can these cards make 10?" in player.read() and "÷" not in player.read()
    player.press(*"1159")
    assert "No Can these" in player.read() and "49/5" not in player.read()
    player.press(*"1158", "enter")
    assert "These cards can make 10" in player.read() and "÷ 5" not in player.read()
    player.write("11-59")
    assert (player.title, "cannot make 10" in player.read()) == ("1 1 5 9 - 4 cards left - Make 10", True)
    player.press("?", "h")
    assert "closest you can get is 49/5" in player.read()


def test_a_refused_subtraction_is_not_taken_for_a_number_plate(player):
    player.press("f3", "g", "v", "w", "enter")
    player.write("10 12 3 4", "10-12")
    player.press("escape")
    player.write("12/13")
    assert values(player) == ["10", "12", "3", "4"]


def test_the_solver_lists_every_way_as_it_plays(player):
    player.write("1245")
    assert "÷" not in player.read().replace("× ÷", "")
    player.press("h")
    assert "2 ÷ (1 − 4 ÷ 5)" in player.read()


def test_playing_by_mouse_and_finding_ways(start):
    player = start((2, 3, 4, 8))
    player.click("Play this hand")
    assert "8 − 4" not in player.read()
    click(player, 0, "×", 1, "+", 3, "−", 2)
    assert "You found" not in player.read()
    player.wait(0.5)
    assert "You found 1 of 13 ways" in player.read()
    player.click("Find another way")
    player.write("8-4", "3*2", "+4")
    player.wait(0.5)
    assert "found it before It counts as the same way as 2 × 3 + 8 − 4" in player.read()
    player.press("r")
    player.write("8/4")
    player = start()
    assert values(player) == list("232")
    player.write("(2+3)*2")
    player.wait(0.5)
    assert "You found 2 of 13 ways" in player.read()


def test_hints_and_h(player):
    player.write("1158", "1+1")
    player.press("?")
    assert "10 is out of reach from here" in player.read()
    player.press("z")
    for told in "Go through a fraction.", "Make 4/5 from just these cards: 1, 1, 5.", "Try 1 ÷ 5 = 1/5":
        assert told not in player.read()
        player.press("?")
        assert told in player.read()
    player.press("y", "h")
    player.wait(1.5)
    assert "went back 1 step" in player.read()
    player.press("+")
    player.wait(1.5)
    assert player.title == "1 1 5 8 - found 0 of 1 way - Make 10"


def test_the_solvers_answer_is_not_the_players(player):
    player.press(*"2348", "enter", "h", *"...", "r", "z", "z")
    player.write("14-4")
    assert player.title == "2 3 4 8 - found 0 of 13 ways - Make 10"
    player.write("", "2*3+8-4")
    assert player.title == "2 3 4 8 - found 1 of 13 ways - Make 10"


def test_looking_at_other_hands_leaves_the_round_and_the_rules_alone(player):
    player.press(*"2348", "enter", *"8/4", "enter", "f5", "enter", "f5")
    player.paste("1 2 3 13")
    assert player.title.startswith("1 2 3 13 - ")
    player.press(*"1158")
    assert player.title.startswith("1 1 5 8 - ")
    player.press("f3")
    assert values(player) == list("232")


def test_dealing_at_each_difficulty(player):
    player.press("f3")
    for level in "easy", "medium", "hard", "expert":
        assert solve(player.app.screen.attempt.hand).difficulty == level
        player.press("d")
    player.click("Hard")
    assert solve(player.app.screen.attempt.hand).difficulty == "hard"


def test_all_hands(player):
    player.write("1158", "8/(1-1/5)")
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
    assert "2 3 4 8 13 ways Easy" in player.read()
    player.press(*"9511", "o")
    assert player.title == "1 1 5 9 - no way - Make 10"


def test_whole_numbers_only_keeps_the_ways_found_without_it(player):
    player.write("1245", "2/(1-4/5)")
    player.press("f5", "v", "w", "enter", "enter")
    player.write("4/5")
    assert "Whole numbers only" in player.read() and "ways to find" in player.read() and "found" not in player.read()
    player.press("escape", "f5", "v", "w", "enter", "enter")
    assert "found 1 of 5 ways" in player.read()


def test_other_rules(start):
    player = start()
    player.press("tab", "g", *"1 11 2 13")
    assert player.title.startswith("1 11 2 13 - ")
    player.press(*"3388")
    assert player.title == "3 3 8 8 - 1 way - The 24 game - Make 24"
    player.press("f3", "v", *"99999", "enter")
    assert "No game was found" in player.read()
    player.press("f5", *"ggg", "v", "o", "enter", *"1158")
    assert start().title == "1 1 5 8 - no way - Make 10"
    player = start((8, 1, 1, 5))
    player.press("enter", *"8+5", "enter")
    assert "The cards keep their order" in player.read()
    player.press("escape", "h")
    player.wait(4)
    assert values(player) == ["10"]


def test_a_hint_leads_to_a_way_not_yet_found(start):
    player = start((2, 3, 4, 8))
    player.press("enter", *"???")
    first = player.read().partition("Try ")[2][:9]
    player.press(*"2*3+8-4", "enter", "r", *"???")
    assert first == "2 × 3 = 6" != player.read().partition("Try ")[2][:9]


def test_cards_of_the_24_game_are_read_alike_in_solve_and_in_a_game(player):
    player.press("g", *"1234")
    assert player.title.startswith("1 2 3 4 - ")
    player.press("escape", *"12 3 4 10")
    assert player.title.startswith("12 3 4 10 - ")
    player.press("f3")
    player.write("1234")
    assert values(player) == list("1234")


def test_a_hand_with_no_way_shows_no_steps_as_if_it_had_one(player):
    player.press(*"0000")
    assert "0 + 0 = 0" not in player.read() and "closest you can get is 0" in player.read()
    player.press("v", "o", "enter", *"1158")
    assert "In another order, they make 10 8 ÷ (1 − 1 ÷ 5)" in player.read()
    player.press("v", "+", "-", "*", "enter", *"0000", "h")
    assert player.title == "0 0 0 0 - no way - Make 10" and "closest" not in player.read()


def test_no_difficulty_is_lit_for_a_hand_of_another(player):
    player.press("f3")
    for cards, lit in ("3478", []), ("1159", []), ("1234", ["Easy"]):
        player.write(cards)
        assert [button.label for button in player.app.buttons if button.look == "chosen"] == lit


def test_the_help_and_the_table_follow_the_rules_in_force(player):
    player.press("f3", "g", "v", "o", "/", "enter", "f1")
    assert "Make 24 from the cards. Use every card once. You may use + − × and brackets. Keep the" in player.read()
    player.press("f3")
    assert "Cards in order · Signs: + − ×" in player.read()
    assert "÷" not in [button.label for button in player.app.buttons]
    player.press("f4", "f1")
    assert "Make 10 from the cards" in player.read() and "any order" in player.read()


def test_the_speed_buttons_are_not_on_the_table(player):
    player.press(*"2348", "h")
    for keys in [], ["enter", "h"]:
        player.press(*keys)
        speeds = [button for button in player.app.buttons if button.key in (SLOWER, FASTER)]
        assert len(speeds) == 2 and not any(button.rect.colliderect(FIELD) for button in speeds)


def test_the_map_gives_way_to_the_list_when_its_squares_would_be_specks(player):
    player.press("f7")
    assert "Each square is one hand" in player.read()
    player.is_patient = False
    player.press("v", "c", "c", "o", "enter")
    assert "All 28,561 hands" in player.read() and "Too many hands for a map" in player.read()


def test_stages_keep_the_plain_rules_and_earn_stars_as_arrooows_do(start):
    player = start()
    player.press("tab", "g", "f2", "enter")
    player.write("1+1=2, 4+4=8, 2+8=10")
    player.press("enter", "?")
    assert "Stage 2" in player.read() and "Only add and subtract. Just one card" in player.read()
    player.write("8+3+3-4")
    player.press("enter", "h", *"...")
    player = start()
    player.press("f2")
    assert "6 / 120" in player.read()


def test_a_stage_keeps_its_lesson_and_its_hints_and_names_the_trick_that_won(start):
    player = start()
    player.press("tab", "f2", "right", "right", "enter", "?")
    assert player.place.attempt.help_counted == 0 and "After another hint, a win today earns one star" in player.read()
    player.press("?", "?")
    player.write("8+1+1")
    for kept in "That is 10, but every card must be used", "Multiplying by 1 changes", "Lose a spare card", "last step":
        assert kept in player.read()
    assert "Try" not in player.read()
    player.write("/1")
    player.wait(1)
    assert "Your trick: Lose a spare" in player.read()


def test_a_stage_that_is_opened_again_hides_the_answer_until_it_is_won_again(start):
    player = start()
    player.press("tab", "f2", "enter")
    player.write("1+1+4+4")
    player.press("enter", "f2", "home", "enter")
    assert "Stage 1" in player.read() and "1 + 1 + 4 + 4" not in player.read()
    player.write("4+4+1+1")
    player.wait(1)
    assert "1 + 1 + 4 + 4" in player.read()


def test_pasted_working_keeps_its_lines(player):
    player.write("1379")
    player.paste("7\\times1=7\n\\frac{9}{3}=3\n3+7=10")
    player.press("enter")
    assert values(player) == ["10"]


def test_all_the_ways_of_2348_are_in_view(player):
    player.press(*"2348")
    assert all(pretty(way.form) in player.read() for way in solve((2, 3, 4, 8)).ways)
