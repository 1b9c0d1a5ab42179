import os
import re
import time
from datetime import date, timedelta
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.rules.dealing import daily_board
from game.base.words import speak
from game.play.daily import Daily
from game.play.stages import Stages
from game.store.progress import Progress
from game.ten.play.puzzle import HandPuzzle
from game.ten.rules.dealing.daily import daily_hand
from game.ten.rules.solving.answers import solve
from tests.support import clear, open_one, position, take_a_hint, win
from tools import plain

MONDAY = date(2028, 2, 28)
LEAP_DAY, WEDNESDAY = MONDAY + timedelta(1), MONDAY + timedelta(2)


def test_a_date_keeps_its_hand():
    days = date(2030, 1, 7), date(2030, 1, 12), date(2030, 1, 13), LEAP_DAY
    assert list(map(daily_hand, days)) == [(1, 1, 2, 6), (3, 3, 6, 1), (3, 8, 7, 1), (1, 5, 3, 0)]


def test_every_week_climbs_from_an_easy_monday_to_a_hard_weekend_and_no_hand_comes_twice_in_a_year():
    hands = [daily_hand(MONDAY + timedelta(later)) for later in range(7 * 120)]
    for monday in range(0, len(hands), 7):
        week = [solve(hand) for hand in hands[monday : monday + 7]]
        eases = [answers.ease for answers in week]
        assert eases == sorted(eases, reverse=True)
        first, second, *later = (answers.difficulty for answers in week)
        assert (first, later) == ("easy", ["medium", "medium", "hard", "hard", "expert"])
        assert second == ("easy" if sum(week[1].hand) == 10 else "medium")
    assert len({tuple(sorted(hand)) for hand in hands[:366]}) == 366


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
            self.mode = Daily(self._kind(self.progress, self._workers), context, None)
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


@pytest.mark.parametrize("visitor", [HandPuzzle], indirect=True)
def test_a_new_list_of_hands_keeps_the_days_cleared_the_streak_and_a_game_under_way(visitor, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("game.ten.play.puzzle.daily_hand", lambda day: (2, 3, 4, 8))
        visitor.come(MONDAY)
        visitor.play()
        visitor.come(LEAP_DAY)
        visitor.play(1)
    daily = visitor.come(LEAP_DAY, anew=True)
    assert (daily.attempt.hand, len(daily.attempt.history.moves), daily.streak) == ((2, 3, 4, 8), 1, 1)
    visitor.play()
    daily = visitor.come(WEDNESDAY)
    assert (daily.attempt.hand, daily.streak) == (daily_hand(WEDNESDAY), 2)
    assert cleared(daily) == {MONDAY: True, LEAP_DAY: True}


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


def test_the_day_counts_once_the_player_has_won_it_themselves(visitor, settle):
    daily = visitor.come(MONDAY)
    daily.attempt.watch()
    settle()
    daily.attempt.replay.advance(99)
    assert daily.attempt.is_won and daily.streak == 0
    daily.attempt.restart()
    visitor.play()
    again = visitor.come(MONDAY, anew=True)
    assert (again.streak, again.attempt.stars, again.stars_won) == (1, 3, 3)


@pytest.mark.parametrize(("is_hinted", "stars"), [(False, "★★★, first try"), (True, "★★☆")])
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


@pytest.mark.parametrize("meanwhile", ["another day", "another mode"])
def test_only_the_help_in_the_days_own_game_counts(puzzle, context, settle, meanwhile):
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
    win(daily.attempt)
    daily.choices()[-1].run()
    assert context.copied[0].endswith("★★☆" if meanwhile == "another day" else "★★★, first try")


def test_the_daily_board_keeps_a_streak(player):
    for streak in "1 day", "2 days":
        player.press("f4")
        assert position(player) == daily_board(player.today)
        clear(player)
        player.press("z", "y")
        player.wait(2)
        assert f"Your streak: {streak}" in player.read()
        player.today += timedelta(1)
    player.press("f4", "shift+h", *"." * 12, "r")
    assert player.place.streak == 2


def test_no_game_under_way_is_swept_off(player):
    for keys in ["f3", *"???", "enter"], ["f4", *"???", "enter"]:
        player.press(*keys)
        before = position(player)
        player.today += timedelta(1)
        player.press("2", "tab", "tab", "f2", "escape")
        assert position(player) == before


@pytest.fixture
def copied(monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    return copied


def test_the_daily_lines_to_share_give_nothing_away(player, copied):
    player.press("f4", "s")
    par = plain.analyse(position(player))[1]
    clear(player)
    player.press("s", "tab", "f4", "s")
    player.write("1+1+2+6")
    player.press("s")
    assert copied == [
        f"Arrooow 2030-01-07: {par} taps, par {par} ★★★, first try",
        "Make 10 2030-01-07: found 1 of 5 ways ★★★, first try",
    ]


@pytest.mark.parametrize("look", [["f5", *"1126", "f4"], ["h", "r"]], ids=["in Solve", "the solver"])
def test_a_daily_hand_whose_answers_were_seen_has_its_three_stars(player, copied, look):
    player.press("tab", "f4", *look)
    player.write("1+1+2+6")
    player.press("s")
    assert "★★★" in copied[0]


def test_a_window_left_open_moves_to_the_new_day_or_offers_it(player):
    player.press("f4")
    player.today += timedelta(1)
    assert player.send([]) and position(player) == daily_board(player.today)
    player.press(*"???", "enter")
    under_way, player.today = position(player), player.today + timedelta(1)
    assert player.send([]) and position(player) == under_way
    player.press("n")
    assert position(player) == daily_board(player.today)


@pytest.mark.skipif(os.name != "posix", reason="needs tzset")
def test_a_change_of_time_zone_is_a_change_of_date(player, monkeypatch):
    player.press("f4")
    seen = []
    for zone in "EAST-14", "WEST+12":
        with monkeypatch.context() as local:
            local.setenv("TZ", zone)
            time.tzset()
            player.today = date.today()
        time.tzset()
        player.is_patient = False
        player.send([])
        seen.append(player.place.day)
    assert seen[0] > seen[1] == player.today


@pytest.mark.parametrize(("puzzle", "word"), [("boards", "최단"), ("hands", "찾은 풀이")])
def test_the_line_to_share_is_all_in_the_language_of_the_moment(request, context, settle, puzzle, word):
    daily = Daily(request.getfixturevalue(puzzle), context, lambda mode: None)
    daily.enter()
    settle()
    win(daily.attempt)
    daily.attempt.restart()
    speak("ko")
    try:
        daily.choices()[-1].run()
    finally:
        speak("en")
    assert set(re.findall("[A-Za-z]+", context.copied[0])) <= {"Arrooow"} and word in context.copied[0]
