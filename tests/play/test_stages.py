from tests.support import position


def test_the_game_in_progress_comes_back_with_its_history(start):
    player = start(11)
    player.tap(8, 15)
    two_taps = position(player)
    player.press("z")
    title = player.title
    for opening in None, 11:
        player = start(opening)
        assert player.title == title
    player.press("y")
    assert position(player) == two_taps


def test_an_unfinished_board_waits_while_another_is_played(start):
    player = start(11)
    player.tap(8)
    left = position(player)
    player.press("f2", "right", "enter")
    player = start()
    player.press("f2", "left", "enter")
    assert position(player) == left
