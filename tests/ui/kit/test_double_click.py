from tests.support import BOARD, pack, win


def test_skip_and_no_way_act_on_one_hand(player):
    player.press("tab", "f9", "enter")
    player.click("Skip", times=2)
    player.click("No way", times=3)
    assert len(player.place.run.played) == 2


def test_a_double_click_on_hint_takes_only_the_first(start):
    player = start(pack(BOARD))
    player.click("Hint", times=2)
    assert len(player.place.attempt.hints) == 1


def test_a_double_click_on_a_stage_does_not_tap_the_board_that_it_opens(player):
    player.press("f2")
    player.click((90, 190), times=2)
    assert player.title.startswith("Stage 1 - 25 arrows")


def test_buttons_that_step_along_take_every_click(start):
    player = start(pack(BOARD))
    win(player.place.attempt, 3)
    player.send([])
    player.click("Undo", times=2)
    assert len(player.place.attempt.history.moves) == 1
    player.press("tab")
    player.click("9", times=4)
    assert player.title.startswith("9 9 9 9")
