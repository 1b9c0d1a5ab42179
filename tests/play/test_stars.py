"""The one rule for stars, with either puzzle."""

from datetime import timedelta
from unittest.mock import Mock

import pytest

from game.play.daily import Daily
from game.play.endless import Endless
from game.play.puzzle import STAGES
from game.play.stages import Stages
from tests.support import BOARD, OTHER, take_a_hint, win


@pytest.fixture
def stages(puzzle, context, settle):
    mode = Stages(puzzle, context, Mock(), Mock())
    mode.open(puzzle.lists()[STAGES], 14)
    settle()
    return mode


def hinted(attempt, settle):
    take_a_hint(attempt)
    settle()


def watched(attempt, settle):
    attempt.watch()
    settle()
    attempt.replay.advance(99)


def tomorrow(context):
    day = context.today() + timedelta(1)
    context.today = lambda: day


@pytest.mark.parametrize("take_help", [hinted, watched])
def test_help_leaves_one_star_for_the_rest_of_the_day_whatever_is_restarted(stages, context, settle, take_help):
    take_help(stages.attempt, settle)
    stages.attempt.restart()
    win(stages.attempt)
    assert stages.stars_won == 1
    stages.open(*stages.spot)
    win(stages.attempt)
    settle()
    assert stages.stars_won == 1
    tomorrow(context)
    stages.attempt.restart()
    win(stages.attempt)
    assert stages.stars_won == 3


def test_the_first_hint_is_free(stages, settle):
    stages.attempt.ask_hint()
    settle()
    assert stages.attempt.hints
    win(stages.attempt)
    assert stages.stars_won == 3


def test_a_win_earns_nothing_if_the_solver_made_one_of_its_moves_and_one_star_once_that_is_undone(stages, settle):
    attempt = stages.attempt
    attempt.watch()
    settle()
    attempt.replay.step(1)
    attempt.undo()
    attempt.redo()
    win(attempt)
    assert (attempt.is_won, stages.stars_won) == (True, 0)
    while attempt.history.can_undo:
        attempt.undo()
    win(attempt)
    assert stages.stars_won == 1


def test_a_move_made_with_help_is_not_washed_by_midnight_or_by_quitting(stages, puzzle, context, settle):
    hinted(stages.attempt, settle)
    win(stages.attempt, 1)
    tomorrow(context)
    again = Stages(puzzle, context, Mock(), Mock())
    again.enter()
    settle()
    win(again.attempt)
    assert again.stars_won == 1


def test_nothing_after_a_win_lowers_a_days_stars_or_takes_its_line_to_share(puzzle, context, settle):
    daily = Daily(puzzle, context, Mock())
    daily.enter()
    settle()
    win(daily.attempt)
    daily.choices()[-1].run()
    daily.attempt.watch()
    settle()
    assert daily.attempt.stars == 3
    daily.attempt.restart()
    watched(daily.attempt, settle)
    daily = Daily(puzzle, context, Mock())
    daily.enter()
    share = daily.choices()[-1]
    share.run()
    assert share.enabled and context.copied[0] == context.copied[1] and context.copied[0].endswith("★★★")


def test_stars_stay_where_they_were_won(puzzle, context, settle, monkeypatch):
    first, second, third = (stage.level for stage in puzzle.stages()[:3])
    endless, stages, daily = (
        Endless(puzzle, context),
        Stages(puzzle, context, Mock(), Mock()),
        Daily(puzzle, context, 0),
    )
    endless.open(first)
    win(endless.attempt)
    stages.open(puzzle.lists()[STAGES], 1)
    win(stages.attempt)
    settle()
    monkeypatch.setattr(puzzle, "of_the_day", lambda day: second if day == context.today() else third)
    daily.enter()
    settle()
    assert daily.stars_won == 0
    daily.open(context.today() - timedelta(1))
    win(daily.attempt)
    settle()
    assert daily.stars_won == 3
    assert [puzzle.stars.won_in(STAGES, level) for level in (first, second, third)] == [0, 3, 0]


def test_a_board_in_two_packs_has_its_own_stars_in_each(boards, context, settle):
    one = boards.packs.make("One", [("", BOARD)])
    other = boards.packs.make("Other", [("", BOARD), ("", OTHER)])
    mode = Stages(boards, context, Mock(), Mock())
    mode.open(boards.lists()[one], 0)
    win(mode.attempt)
    mode.open(boards.lists()[other], 0)
    settle()
    assert [boards.stars.won_in(key, BOARD) for key in (one, other, STAGES)] == [3, 0, 0]


def test_a_clear_gets_its_stars_though_the_player_left_before_par_was_known(boards, context, workers, settle):
    mode = Stages(boards, context, Mock(), Mock())
    mode.open(boards.lists()[STAGES], 14)
    workers.attend("Stages")
    win(mode.attempt)
    workers.attend("elsewhere")
    settle()
    assert mode.stars_won == 3
