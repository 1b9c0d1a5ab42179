import threading

import pytest

from game.arrooow.play.attempt import Phase, SavedBoard, Show
from game.arrooow.rules.board import CLEARED, legal_taps
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.stranded import stranded
from game.play.stars import HelpUsed
from tests.support import BOARD, UNSOLVABLE
from tools import plain

ANALYSIS = Analysis(BOARD)
SHORTEST = ANALYSIS.shortest(BOARD)


@pytest.fixture
def begin(boards, settle):
    def begin(saved):
        attempt = boards.begin(saved, lambda attempt: None)
        settle()
        return attempt

    return begin


@pytest.fixture
def attempt(begin):
    return begin(SavedBoard(BOARD))


def play(attempt, cells):
    for cell in cells:
        assert attempt.tap(cell)


def lose(attempt):
    """Keeps to winning taps until there is a losing one. Returns the taps before it, and that one."""
    while not (losing := [c for c, taps in ANALYSIS.taps_needed(attempt.history.position).items() if not taps]):
        attempt.tap(ANALYSIS.best_tap(attempt.history.position))
    kept = attempt.history.moves
    attempt.tap(losing[0])
    return kept, losing[0]


@pytest.mark.parametrize("show", Show)
def test_a_look_at_any_of_the_solvers_shows_costs_one_star(attempt, settle, show):
    attempt.watch(show)
    settle()
    attempt.take_over()
    play(attempt, SHORTEST)
    assert (attempt.best_stars, attempt.fewest_taps) == (2, len(SHORTEST))


def test_the_stars_go_out_by_the_taps_made_and_not_by_whether_the_game_is_lost(attempt):
    lose(attempt)
    assert attempt.stars == 3
    attempt.restart()
    lit = []
    for row, column in plain.dfs(BOARD):
        attempt.tap(row * 5 + column - 6)
        lit.append(attempt.stars)
    assert lit == ([3] * (attempt.par - 1) + [2, 2, 1, 1, 1])[: len(lit)] and lit[-1] < 3


def test_another_show_begins_where_the_last_one_did(attempt, settle):
    play(attempt, SHORTEST[:1])
    attempt.watch()
    settle()
    attempt.replay.advance(99)
    attempt.watch(Show.SHORTEST)
    settle()
    assert (attempt.history.moves, len(attempt.replay.moves)) == (SHORTEST[:1], len(SHORTEST) - 1)


def test_the_solver_plays_the_dfs_taps_and_earns_nothing(attempt, settle):
    attempt.watch()
    settle()
    attempt.replay.advance(99)
    assert [(cell // 5 + 1, cell % 5 + 1) for cell in attempt.history.moves] == plain.dfs(BOARD)
    assert (attempt.history.position, attempt.help_used, attempt.fewest_taps) == (CLEARED, HelpUsed.SOLVER, None)


def test_a_move_of_the_players_stops_the_solver_and_drops_a_hint(attempt, settle):
    attempt.watch()
    settle()
    attempt.tap(SHORTEST[0])
    assert attempt.replay is None
    attempt.ask_hint()
    settle()
    assert len(attempt.hints) == 1
    attempt.undo()
    assert not (attempt.hints or attempt.film)


def test_a_question_is_dropped_if_the_position_changes_first(boards, settle):
    attempt = boards.begin(SavedBoard(BOARD), lambda attempt: None)
    attempt.ask_hint()
    assert attempt.phase is Phase.SEARCHING
    attempt.tap(SHORTEST[0])
    settle()
    assert (attempt.hints, attempt.help_used) == ((), HelpUsed.NONE)


def test_a_loss_is_secret_until_asked_for_and_can_be_taken_back(attempt, settle):
    kept, mistake = lose(attempt)
    assert not attempt.is_stuck and attempt.losing_tap is None
    attempt.ask_hint()
    assert attempt.losing_tap == len(kept) + 1
    attempt.show_mistake()
    settle()
    assert (attempt.history.moves, attempt.film.steps[0].chain, attempt.stars) == ([*kept, mistake], mistake, 3)


def test_an_illegal_tap_is_refused_and_an_empty_cell_is_no_tap(attempt):
    illegal = next(cell for cell in range(25) if cell not in legal_taps(BOARD))
    assert not attempt.tap(illegal)
    assert attempt.refusal and not attempt.history.steps
    attempt.tap(SHORTEST[0])
    assert attempt.tap(attempt.history.position.index("."))
    assert (attempt.refusal, attempt.history.moves) == ("", SHORTEST[:1])


def test_the_solver_leaves_an_unsolvable_board_alone(begin, settle):
    attempt = begin(SavedBoard(UNSOLVABLE))
    attempt.watch()
    settle()
    assert (attempt.replay, attempt.help_used, attempt.par) == (None, HelpUsed.NONE, None)


def test_the_saved_form_brings_back_the_whole_attempt(attempt, begin, settle):
    play(attempt, SHORTEST[:1])
    attempt.restart()
    attempt.ask_hint()
    settle()
    play(attempt, SHORTEST[:2])
    attempt.undo()
    copy = begin(attempt.saved())
    assert (copy.history.moves, copy.help_used) == (SHORTEST[:1], HelpUsed.HINT)
    copy.redo()
    assert copy.history.moves == SHORTEST[:2]


def test_an_unsolvable_board_is_explained_from_the_start(begin):
    assert set(begin(SavedBoard(UNSOLVABLE)).stranded) in plain.stranded_sets(UNSOLVABLE)


def test_an_explanation_that_is_no_longer_wanted_is_abandoned(workers):
    started, go_on, ended = threading.Event(), threading.Event(), []

    def check():
        started.set()
        go_on.wait()
        workers.solver.check()

    workers.solver.ask("topic", lambda: ended.append(stranded(UNSOLVABLE, check=check)), print)
    started.wait()
    workers.solver.drop("topic")
    go_on.set()
    workers.solver.wait()
    assert workers.solver.deliver() and not ended


def test_a_mistake_is_replayed_for_nothing(attempt, settle):
    kept, mistake = lose(attempt)
    while not attempt.is_stuck:
        attempt.tap(legal_taps(attempt.history.position)[0])
    assert attempt.phase is Phase.LOST
    attempt.show_mistake()
    settle()
    assert (attempt.history.moves, attempt.phase) == ([*kept, mistake], Phase.EXPLAINING)
    attempt.undo()
    play(attempt, ANALYSIS.shortest(attempt.history.position))
    assert attempt.is_won and attempt.help_used is HelpUsed.NONE
