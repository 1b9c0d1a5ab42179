import threading
import time
from datetime import date
from random import Random

from game.arrooow.analysis import Analysis
from game.arrooow.difficulty import difficulty_of
from game.play import board_modes
from game.play.board_modes import ChosenMode, DailyMode, EndlessMode
from tests.support import BOARD, OTHER


def clear(attempt):
    for cell in Analysis(attempt.board).shortest(attempt.history.position):
        attempt.tap(cell)


def test_an_unfinished_board_is_put_aside_and_a_cleared_one_is_not(progress, workers, settle):
    mode = ChosenMode(progress, workers)
    mode.open_loose("", BOARD)
    mode.attempt.tap(0)
    mode.open_loose("", OTHER)
    clear(mode.attempt)
    for board, moves in (BOARD, [0]), (OTHER, []):
        mode.open_loose("", board)
        assert mode.attempt.history.moves == moves
    settle()
    assert progress.stars(OTHER) == 3


def test_a_late_par_does_not_bring_an_old_attempt_back(progress, workers, settle):
    mode = ChosenMode(progress, workers)
    mode.open_loose("", OTHER)
    clear(mode.attempt)
    mode.open_loose("", BOARD)
    workers.solver.drop(mode.attempt._analysis)  # so that the old attempt is the last to report
    settle()
    again = ChosenMode(progress, workers)
    again.enter()
    assert again.attempt.board == BOARD


def test_endless_has_no_attempt_until_a_board_of_the_chosen_difficulty_is_dealt(progress, workers, settle):
    mode = EndlessMode(progress, workers, Random(1))
    mode.enter()
    mode.choose("easy")
    assert mode.attempt is None
    settle()
    assert difficulty_of(mode.attempt.analysis.start.win_chance) == "easy"
    first = mode.attempt
    mode.choose("easy")
    assert mode.attempt is first


def test_a_search_for_a_difficulty_that_was_left_is_given_up(progress, workers, settle, monkeypatch):
    started, finished = threading.Event(), []

    def search(difficulty, rng, check):
        started.set()
        for _ in range(1000 * (difficulty == "medium")):
            time.sleep(0.005)
            check()
        finished.append(difficulty)
        return BOARD

    monkeypatch.setattr(board_modes, "generate", search)
    mode = EndlessMode(progress, workers, Random(1))
    mode.enter()
    started.wait()
    mode.choose("easy")
    settle()
    assert set(finished) == {"easy"}


def test_only_a_clear_with_a_star_counts_for_the_day(progress, workers, settle):
    mode = DailyMode(progress, workers, lambda: date(2030, 1, 7))
    mode.enter()
    settle()
    mode.attempt.watch()
    settle()
    mode.attempt.replay.advance(99)
    assert mode.attempt.is_cleared and mode.daily.streak == 0
    mode.attempt.restart()
    clear(mode.attempt)
    assert mode.daily.streak == 1


def test_a_daily_game_under_way_is_there_after_midnight(progress, workers, settle):
    mode = DailyMode(progress, workers, lambda: date(2030, 1, 7))
    mode.enter()
    settle()
    mode.attempt.tap(mode.attempt.analysis.best_tap(mode.attempt.board))
    next_day = DailyMode(progress, workers, lambda: date(2030, 1, 8))
    next_day.enter()
    assert next_day.attempt.history.position == mode.attempt.history.position
