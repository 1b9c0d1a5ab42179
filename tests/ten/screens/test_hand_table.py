import pygame
import pytest

from game.ten.screens.table_view import card_rect
from game.ui.kit.layout import GAP
from tests.ten.screens.support import click, pass_time, play_hand, values


def test_times_and_divide_come_first_and_nothing_is_played_before_enter(player):
    play_hand(player, "2348")
    player.press(*"2+3*8/4")
    pass_time(player, 3)
    assert values(player) == list("2348") and "2+3*8/4" in player.read()
    player.press("enter")
    assert player.title == "2 3 4 8 - makes 8 - Make 10"
    player.write("(2+3)*8/4")
    assert player.title == "2 3 4 8 - found 1 of 13 ways - Make 10"


def test_clicking_the_new_card_goes_on_from_it(player):
    play_hand(player, "2348")
    click(player, 0, "+", 1, 1, "×", 3)
    assert values(player) == ["4", "40"]


def test_the_box_can_be_edited(player):
    play_hand(player, "1158")
    player.press(*"8(1-1/66", "backspace", "backspace", *"5)", "home", "right", *"/z", "left", "delete", "end")
    player.paste(" = 10\n")
    assert "8/(1-1/5)= 10" in player.read() and values(player) == list("1158")
    player.press("enter")
    assert player.title == "1 1 5 8 - found 1 of 1 way - Make 10"


def test_keys_keep_their_meanings_only_while_the_box_is_empty(player):
    play_hand(player, "2348", "8/4")
    player.press(*"2znh", "tab", "tab")
    assert values(player) == list("232") and "2znh" in player.read()
    player.press(*["backspace"] * 9)
    assert values(player) == list("232")
    player.press("z")
    assert values(player) == list("2348")


def test_clicks_go_into_a_box_that_has_text(player):
    play_hand(player, "2348")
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
    play_hand(player, "1158", typed)
    assert cause in player.read() and player.app.screen.box.text == typed
    assert values(player) == list("1158")


def test_a_paste_past_the_limit_is_refused_whole(player):
    play_hand(player, "1158")
    player.press("8")
    player.paste("+1" * 100)
    assert "more than 200" in player.read() and player.app.screen.box.text == "8"


def test_pasted_working_keeps_its_lines(player):
    play_hand(player, "1379")
    player.paste("7\\times1=7\n\\frac{9}{3}=3\n3+7=10")
    player.press("enter")
    assert values(player) == ["10"]


def test_a_pasted_row_with_a_blank_field_is_not_taken_for_a_hand(player):
    player.press("tab", "f3")
    before = player.title
    player.paste("61\t\t73\t84")
    player.press("enter")
    assert player.title == before


def offers(player):
    return {button.label: button for button in player.app.buttons if button.label[:1].isdigit()}


@pytest.mark.parametrize("is_dropped_on_the_sign", [False, True])
def test_a_card_that_is_dragged_onto_another_offers_each_sign_with_its_result(player, is_dropped_on_the_sign):
    play_hand(player, "2348")
    player.drag(*(card_rect(place).center for place in (0, 1, 2, 3)), lets_go=not is_dropped_on_the_sign)
    assert list(offers(player)) == ["2 + 8 = 10", "2 − 8 = −6", "2 × 8 = 16", "2 ÷ 8 = 1/4"]
    at = offers(player)["2 × 8 = 16"].rect.center
    if is_dropped_on_the_sign:
        player.hover(at, held=True)
        player.send([pygame.Event(pygame.MOUSEBUTTONUP, pos=player.pixel(at), button=pygame.BUTTON_LEFT)])
    else:
        player.click(at)
    assert values(player) == ["3", "4", "16"] and not offers(player)


def test_a_forbidden_sign_is_not_on_offer_and_a_card_that_is_dropped_on_the_felt_goes_back(player):
    play_hand(player, "2058")
    player.drag(card_rect(0).center, card_rect(1).center)
    assert not offers(player)["2 ÷ 0"].enabled
    player.press("escape")
    assert not offers(player)
    player.drag(card_rect(2).center, card_rect(3).center, card_rect(0).move(0, 170).center)
    assert not offers(player) and values(player) == list("2058")


def test_an_offer_to_divide_by_a_fraction_is_written_as_its_step_will_be(player):
    play_hand(player, "1245", "4/5")
    player.drag(card_rect(1).center, card_rect(3).center)
    assert "2 ÷ (4/5) = 5/2" in offers(player)


def test_no_offer_touches_the_raised_card(player):
    play_hand(player, "2348")
    player.drag(card_rect(3).center, card_rect(2).center)
    raised = card_rect(3).move(0, -GAP)
    assert offers(player) and not any(button.rect.colliderect(raised) for button in offers(player).values())
