import pytest

from game.base.keys import FASTER, SLOWER
from game.ten.rules.dealing.stages import stages
from game.ten.rules.hand import COUNTDOWN, LARGE_CARDS, PLAIN, Deal
from game.ten.rules.solving.answers import solve
from game.ten.screens.table_view import TITLE, card_rect
from game.ui.kit.layout import FIELD
from tests.support import position
from tests.ten.screens.support import click, pass_time, play_hand, values


def deal_countdown(player):
    """In Endless, at the difficulty that is commonest, and so the quickest to deal."""
    player.press("f3")
    click(player, "Expert", "Countdown")


def test_a_refused_subtraction_is_not_taken_for_a_number_plate(player):
    player.press("f3", "g", "v", "w", "enter")
    player.write("10 12 3 4", "10-12")
    player.press("escape")
    player.write("12/13")
    assert values(player) == ["10", "12", "3", "4"]


def test_the_solver_lists_every_way_as_it_plays(player):
    play_hand(player, "1245")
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


def test_the_solvers_answer_is_not_the_players(player):
    player.press(*"2348", "p", "h", *"...", "r", "z", "z")
    player.write("14-4")
    assert player.title == "2 3 4 8 - found 0 of 13 ways - Make 10"
    player.write("", "2*3+8-4")
    assert player.title == "2 3 4 8 - found 1 of 13 ways - Make 10"


def test_dealing_at_each_difficulty(player):
    player.press("f3")
    for level in "easy", "medium", "hard", "expert":
        assert solve(player.app.screen.attempt.hand).difficulty == level
        player.press("d")
    player.click("Hard")
    assert solve(player.app.screen.attempt.hand).difficulty == "hard"


def test_a_hint_leads_to_a_way_not_yet_found(start):
    player = start((2, 3, 4, 8))
    player.press("p", *"???")
    first = player.read().partition("Try ")[2][:9]
    player.press(*"2*3+8-4", "enter", "r", *"???")
    assert first == "2 × 3 = 6" != player.read().partition("Try ")[2][:9]


def test_no_difficulty_is_lit_for_a_hand_of_another(player):
    player.press("f3")
    for cards, lit in ("3478", []), ("1159", []), ("1234", ["Easy"]):
        player.write(cards)
        assert [button.label for button in player.app.buttons if button.look == "chosen" and button.rect] == lit


def test_the_speed_buttons_are_not_on_the_table(player):
    player.press(*"2348", "h")
    for keys in [], ["p", "h"]:
        player.press(*keys)
        speeds = [button for button in player.app.buttons if button.key in (SLOWER, FASTER)]
        assert len(speeds) == 2 and not any(button.rect.colliderect(FIELD) for button in speeds)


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
    assert "5 / 120" in player.read()


def test_a_stage_that_is_opened_again_hides_the_answer_until_it_is_won_again(start):
    player = start()
    player.press("tab", "f2", "enter")
    player.write("1+1+4+4")
    player.press("enter", "f2", "home", "enter")
    assert "Stage 1" in player.read() and "1 + 1 + 4 + 4" not in player.read()
    player.write("4+4+1+1")
    pass_time(player, 1)
    assert "1 + 1 + 4 + 4" in player.read()


def test_each_game_keeps_its_own_wins(player):
    deal_countdown(player)
    player.write(player.place.attempt.answers.ways[0].form.text)
    player.press("enter")
    assert "Won 1" in player.read()
    player.click("Make 10")
    assert "Won" not in player.read()
    player.click("Countdown")
    assert "Won 1" in player.read()


def test_a_deal_is_won_without_its_spare_cards_and_the_next_has_its_own_target(player):
    deal_countdown(player)
    player.press("v", "l", "enter")
    targets = set()
    for _ in range(3):
        attempt = player.place.attempt
        assert len({*attempt.hand} & {*LARGE_CARDS}) == 3 and player.title.endswith(f"Make {attempt.rules.target}")
        player.write(solve(attempt.hand, attempt.rules).ways[0].form.text)
        assert "found 1 of" in player.title
        targets.add(attempt.rules.target)
        player.press("enter")
    assert len(targets) == 3


def test_a_typed_number_is_not_taken_for_three_cards(player):
    player.open(Deal((25, 50, 75, 100, 3, 6), COUNTDOWN))
    player.press("p")
    dealt = player.place.attempt.hand
    player.write("952")
    assert player.place.attempt.hand == dealt and "no card 952" in player.read()


def test_a_card_that_is_the_target_is_an_answer(start):
    player = start(Deal((1, 2, 5, 10), PLAIN._replace(any_cards=True, whole=True)))
    player.press("p")
    player.write("10", "2*5")
    assert player.title == "1 2 5 10 - found 2 of 4 ways - Make 10"


def test_following_the_hints_wins(player):
    deal_countdown(player)
    attempt = player.place.attempt
    for _ in range(5):
        if attempt.answer:
            break
        while attempt.next_hint or not attempt.hints:
            player.press("?")
        player.write(attempt.hints[-1].sentence.removeprefix("Try ").removesuffix("."))
    assert attempt.stars == 2


@pytest.mark.parametrize(
    ("labels", "keys"), [(["Expert", "Countdown"], "v"), (["Krypto"], "v"), ([], "vn"), ([], "vnnnao")]
)
def test_a_game_under_way_comes_back(player, start, labels, keys):
    player.press("f3")
    click(player, *labels)
    player.press(*keys, "enter", "h", ".")
    rules, table = player.place.attempt.rules, position(player)
    player = start()
    assert (player.place.attempt.rules, position(player)) == (rules, table) and None in table


def test_a_second_click_on_undo_undoes_another_move(player):
    play_hand(player, "2348", "8/4", "2+3")
    spot = next(button.rect for button in player.app.buttons if button.label == "Undo").move(-9, 0).midright
    player.click(spot)
    player.click(spot)
    assert player.title == "2 3 4 8 - 4 cards left - Make 10"


def test_a_second_way_that_is_found_after_seeing_them_all_has_three_stars(player):
    player.press("f4")
    player.write("1+1+2+6")
    player.press("h")
    player.write("6*2-1-1")
    assert player.place.attempt.is_won and player.place.attempt.stars == 3


def test_a_win_shows_the_whole_formula_and_a_place_for_each_way(player):
    play_hand(player, "2348", "(3*4+8)/2")
    player.wait(2)
    assert "(3 × 4 + 8) ÷ 2 = 10" in " ".join(player.read().split()) and player.read().count("?") == 12
    player.click("Show them all")
    assert "?" not in player.read() and "found 1 of 13" in player.title and player.place.attempt.stars == 3


def test_a_win_after_a_look_at_the_solver_counts_as_a_way_found(player):
    play_hand(player, "1158")
    player.press("h", "escape")
    player.write("8/(1-1/5)")
    player.wait(2)
    assert "found 1 of 1" in player.title and "1 ÷ 5 = 1/5" in player.read() and "with help" in player.read()


def test_a_stages_first_win_is_not_told_that_it_was_found_before(player):
    hand = "".join(map(str, stages()[0].level.hand))
    play_hand(player, hand, "+".join(hand))
    player.press("f2", "enter")
    player.write("+".join(hand))
    player.wait(2)
    assert "Stage 1" in player.read() and "the only way" in player.read() and "before" not in player.read()


@pytest.mark.parametrize(
    ("cards", "answer", "trick"), [("2544", "2*5+4-4", "Cancel out"), ("3451", "3*5-4-1", "Overshoot")]
)
def test_a_trick_is_named(player, cards, answer, trick):
    play_hand(player, cards, answer)
    player.wait(2)
    assert f"Your trick: {trick}" in player.read()


def test_a_10_with_a_card_to_spare_is_told_to_use_it(player):
    play_hand(player, "2348", "2*3+4")
    player.press("?")
    assert "The 8 has to be used too" in player.read() and "out of reach" not in player.read()


def test_the_title_opens_the_menu_of_games_and_a_click_elsewhere_closes_it(player):
    player.press("f3")
    dealt = player.title
    player.click(TITLE.center)
    assert "Krypto" in player.read() and "Change rules" in player.read()
    player.click(card_rect(0).center)
    assert "Krypto" not in player.read() and player.title == dealt


def test_undoing_a_restart_does_not_undo_the_help_that_came_after_it(player):
    play_hand(player, "2348", "2*3")
    player.press("r", "?", "z")
    assert (values(player), player.place.attempt.stars) == (["6", "4", "8"], 2)
