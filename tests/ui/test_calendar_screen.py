from datetime import date

import pytest

from game.arrooow.rules.dealing import daily_board
from tests.support import position
from tests.ui.looking import written_on


def test_the_calendar_opens_earlier_days_but_not_later_ones(player):
    player.press("f4", "d", "right", "down", "enter")
    assert position(player) == daily_board(player.today)
    player.press("d", "pageup", "left", "enter")
    assert position(player) == daily_board(date(2029, 12, 6))
    player.click("Today")
    assert position(player) == daily_board(player.today)


@pytest.mark.parametrize(("language", "days"), [("en", "Mon Tue"), ("ja", "日 月"), ("ko", "일 월")])
def test_the_week_starts_as_the_language_has_it(start, language, days):
    player = start(language=language)
    player.press("f4", "d")
    seen = dict(written_on(player))
    first, second = (seen[day].centerx for day in days.split())
    assert first < second and min(seen[str(day)].centerx for day in range(1, 8)) == pytest.approx(first, abs=2)
    assert seen["7"].centerx == pytest.approx(first if language == "en" else second, abs=2)  # which is a Monday


def test_a_click_opens_an_earlier_day_but_not_a_later_one(player):
    player.press("f4", "d")
    seen = dict(written_on(player))
    calendar = player.app.screen
    player.click(seen["20"].center)
    assert player.app.screen is calendar
    player.click(seen["3"].center)
    assert position(player) == daily_board(date(2030, 1, 3))
