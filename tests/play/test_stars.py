"""The one rule for stars, with either puzzle."""

from datetime import timedelta
from unittest.mock import Mock

import pytest

from game.play.daily import Daily
from game.play.endless import Endless
from game.play.puzzle import STAGES
from game.play.stages import Stages
from game.play.stars import HelpUsed, stars_for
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


def looked(attempt, settle):
    attempt.watch()
    settle()
    attempt.take_over()


@pytest.mark.parametrize(
    ("over_par", "by_help"), [(0, [3, 2, 0]), (1, [2, 1, 0]), (2, [2, 1, 0]), (3, [1, 1, 0]), (-4, [3, 2, 0])]
)
def test_the_rule(over_par, by_help):
    assert [stars_for(over_par, used) for used in HelpUsed] == by_help


@pytest.mark.parametrize("take_help", [hinted, looked])
def test_any_amount_of_help_takes_one_star_which_undo_does_not_give_back(stages, settle, take_help):
    attempt = stages.attempt
    win(attempt, 1)
    for _ in range(3):
        take_help(attempt, settle)
        assert attempt.stars == 2
    attempt.undo()
    win(attempt)
    assert stages.stars_won == 2


@pytest.mark.parametrize("take_help", [hinted, looked, watched])
def test_restart_begins_a_clean_game_even_before_the_first_move_and_undoing_it_brings_the_help_back(
    stages, settle, take_help
):
    attempt = stages.attempt
    assert not attempt.can_restart
    take_help(attempt, settle)
    helped = attempt.stars
    assert attempt.can_restart and helped < 3
    attempt.restart()
    assert attempt.stars == 3
    attempt.undo()
    assert attempt.stars == helped
    attempt.redo()
    win(attempt)
    assert stages.stars_won == 3


def test_help_in_a_game_that_was_undone_and_forgotten_does_not_come_back(stages, settle):
    attempt = stages.attempt
    win(attempt, 1)
    attempt.restart()
    hinted(attempt, settle)
    attempt.undo()
    attempt.restart()
    assert attempt.stars == 3


def test_a_win_earns_nothing_if_the_solver_made_one_of_its_moves_and_two_stars_once_that_is_undone(stages, settle):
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
    assert stages.stars_won == 2


def test_help_before_the_first_move_outlasts_leaving_the_stage_and_quitting(stages, puzzle, context, settle):
    hinted(stages.attempt, settle)
    stages.open(puzzle.lists()[STAGES], 0)
    again = Stages(puzzle, context, Mock(), Mock())
    again.open(puzzle.lists()[STAGES], 14)
    settle()
    win(again.attempt)
    assert again.stars_won == 2


def test_help_after_a_win_changes_nothing(stages, settle):
    attempt = stages.attempt
    win(attempt)
    attempt.watch()
    hinted(attempt, settle)
    attempt.undo()
    attempt.redo()
    assert attempt.stars == 3


def undone(attempt, settle):
    win(attempt, 1)
    attempt.undo()


def restarted(attempt, settle):
    win(attempt, 1)
    attempt.restart()


@pytest.mark.parametrize("first", [None, undone, restarted, hinted, looked])
def test_share_says_first_try_only_with_no_undo_restart_or_help(puzzle, context, settle, first):
    daily = Daily(puzzle, context, Mock())
    daily.enter()
    settle()
    if first:
        first(daily.attempt, settle)
    daily = Daily(puzzle, context, Mock())  # as after quitting
    daily.enter()
    settle()
    win(daily.attempt)
    daily.attempt.restart()
    daily.choices()[-1].run()
    assert context.copied[0].endswith("first try") == (first is None)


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
    assert share.enabled and context.copied[0] == context.copied[1] and context.copied[0].endswith("★★★, first try")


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
