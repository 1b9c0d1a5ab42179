from datetime import date, timedelta

from game.play.days import Days


def test_the_streak(hands, progress):
    days, today = Days(hands, progress), date(2030, 3, 1)
    for ago in 1, 2, 4:
        days.clear(today - timedelta(ago), True)
    for ago in 2, 3:
        days.clear(today - timedelta(ago), False)
    assert [days.streak(today + timedelta(later)) for later in (-1, 0, 1)] == [2, 2, 0]
