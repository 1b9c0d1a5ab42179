from datetime import date

from game.arrooow.rules.dealing import daily_board
from tests.support import position


def test_the_calendar_opens_earlier_days_but_not_later_ones(player):
    player.press("f4", "d", "right", "down", "enter")
    assert position(player) == daily_board(player.today)
    player.press("d", "pageup", "left", "enter")
    assert position(player) == daily_board(date(2029, 12, 6))
    player.click("Today")
    assert position(player) == daily_board(player.today)
