from datetime import date, timedelta
from statistics import median
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.arrooow.play.puzzle import BoardPuzzle
from game.play.daily import Daily
from game.play.stages import Stages
from game.store.progress import Progress
from game.ten.play.puzzle import HandPuzzle
from game.ten.rules.dealing.daily import daily_hand
from game.ten.rules.solving.answers import solve
from tests.support import open_one, take_a_hint, win

MONDAY = date(2028, 2, 28)
LEAP_DAY, WEDNESDAY = MONDAY + timedelta(1), MONDAY + timedelta(2)


def test_a_date_keeps_its_hand_in_every_release():
    days = date(2030, 1, 7), date(2030, 1, 12), date(2030, 1, 13), LEAP_DAY
    assert list(map(daily_hand, days)) == [(7, 6, 7, 3), (8, 4, 8, 3), (6, 4, 6, 9), (1, 3, 4, 3)]


def test_the_daily_hand_is_easy_on_monday_and_hard_at_the_weekend_and_does_not_repeat_soon():
    hands = [daily_hand(MONDAY + timedelta(later)) for later in range(210)]
    monday, _, wednesday, _, _, saturday, sunday = (
        median(solve(one).ease for one in hands[day::7]) for day in range(7)
    )
    assert monday > 2 * wednesday > 4 * saturday > 8 * sunday and len(set(hands)) == 210


def cleared(daily):
    days = {day: daily.days.cleared(day) for day in (MONDAY, LEAP_DAY, WEDNESDAY)}
    return {day: counts for day, counts in days.items() if counts is not None}


class Visitor:
    """Plays the daily puzzle of either kind, with a clock that the test sets."""

    def __init__(self, kind, path, workers, settle):
        self.today, self.mode = MONDAY, None
        self._kind, self._path, self._workers, self._settle = kind, path, workers, settle
        self.progress = Progress(path)

    def come(self, today, anew=False):
        self.today = today
        if anew or not self.mode:
            self.progress.file.close()
            self.progress = Progress(self._path)
            context = SimpleNamespace(progress=self.progress, workers=self._workers, today=lambda: self.today)
            self.mode = Daily(self._kind(self.progress, self._workers, context.today), context, None)
        self.mode.enter()
        self._settle()
        return self.mode

    def play(self, moves=99):
        self._settle()
        win(self.mode.attempt, moves)


@pytest.fixture(params=[BoardPuzzle, HandPuzzle])
def visitor(request, tmp_path, workers, settle):
    visitor = Visitor(request.param, tmp_path / "save", workers, settle)
    yield visitor
    visitor.progress.file.close()


def test_a_streak_runs_through_29_february(visitor):
    for day in MONDAY, LEAP_DAY, WEDNESDAY:
        assert visitor.come(day).day == day
        visitor.play()
    assert visitor.come(WEDNESDAY, anew=True).streak == 3


@pytest.mark.parametrize("anew", [False, True], ids=["left open", "closed"])
def test_a_game_begun_before_midnight_is_kept_and_counts_for_its_own_day(visitor, anew):
    visitor.come(MONDAY)
    visitor.play(1)
    daily = visitor.come(LEAP_DAY, anew)
    assert (daily.day, len(visitor.mode.attempt.history.moves)) == (MONDAY, 1)
    daily.open(LEAP_DAY)
    visitor.play(2)
    daily = visitor.come(LEAP_DAY, anew)
    daily.open(MONDAY)
    assert len(visitor.mode.attempt.history.moves) == 1
    visitor.play()
    assert (cleared(daily), daily.streak) == ({MONDAY: True}, 1)


def test_an_earlier_day_is_cleared_but_adds_nothing_to_the_streak(visitor):
    visitor.come(MONDAY)  # looked at, but not begun
    visitor.come(LEAP_DAY).open(MONDAY)
    visitor.play()
    daily = visitor.come(LEAP_DAY, anew=True)
    assert (daily.day, cleared(daily), daily.streak) == (LEAP_DAY, {MONDAY: False}, 0)


def test_a_clock_that_goes_back_loses_nothing_and_counts_nothing_twice(visitor):
    """A flight to the west does the same to the local date."""
    for day in MONDAY, LEAP_DAY:
        visitor.come(day)
        visitor.play()
    daily = visitor.come(MONDAY)
    assert (daily.day, daily.streak) == (MONDAY, 1) and visitor.mode.attempt.history.moves
    assert visitor.come(LEAP_DAY, anew=True).streak == 2


def test_a_game_that_the_solver_finished_gives_way_to_the_next_day(visitor, settle):
    visitor.come(MONDAY)
    visitor.mode.attempt.watch()
    settle()
    visitor.mode.attempt.replay.advance(99)
    daily = visitor.come(LEAP_DAY, anew=True)
    assert (daily.day, cleared(daily)) == (LEAP_DAY, {})


def test_the_day_counts_once_the_player_has_won_it_but_the_solver_has_left_it_one_star(visitor, settle):
    daily = visitor.come(MONDAY)
    daily.attempt.watch()
    settle()
    daily.attempt.replay.advance(99)
    assert daily.attempt.is_won and daily.streak == 0
    daily.attempt.restart()
    visitor.play()
    again = visitor.come(MONDAY, anew=True)
    assert (again.streak, again.attempt.stars, again.stars_won) == (1, 1, 1)


@pytest.mark.parametrize(("is_hinted", "stars"), [(False, "★★★"), (True, "★☆☆")])
def test_the_line_to_share_has_the_stars_that_were_earned(puzzle, context, settle, is_hinted, stars):
    daily = Daily(puzzle, context, Mock())
    daily.enter()
    settle()
    if is_hinted:
        take_a_hint(daily.attempt)
        settle()
    assert not daily.choices()[-1].enabled
    win(daily.attempt)
    daily.choices()[-1].run()
    assert context.copied[0].endswith(stars)


@pytest.mark.parametrize("meanwhile", ["restart", "another day", "another mode"])
def test_the_stars_and_the_line_to_share_count_all_the_help_of_that_day(puzzle, context, settle, meanwhile):
    daily, helped = Daily(puzzle, context, Mock()), Stages(puzzle, context, Mock(), Mock())
    daily.enter()
    settle()
    open_one(helped, daily.attempt.level)
    take_a_hint((helped if meanwhile == "another mode" else daily).attempt)
    settle()
    if meanwhile == "another day":
        for day in MONDAY, context.today():
            daily.open(day)
            settle()
    daily.attempt.restart()
    win(daily.attempt)
    daily.choices()[-1].run()
    assert daily.attempt.stars == 1 and context.copied[0].endswith("★☆☆")
