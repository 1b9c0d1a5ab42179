import threading
from random import Random

import pytest

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, legal_taps, origins, tap
from game.arrooow.reasons import stranded
from game.play.attempt import HelpUsed
from game.play.board_attempt import BoardAttempt, HintLevel
from game.store.saved import SavedBoard
from tests.support import BOARD, UNSOLVABLE
from tools import plain

ANALYSIS = Analysis(BOARD)
SHORTEST = ANALYSIS.shortest(BOARD)


@pytest.fixture
def begin(workers, settle):
    def begin(saved):
        attempt = BoardAttempt(saved, workers.solver, lambda attempt: None)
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


@pytest.mark.parametrize("ask", ["ask_hint", "toggle_coach", "watch", "trace"])
def test_any_help_leaves_one_star_until_a_restart(attempt, settle, ask):
    getattr(attempt, ask)()
    settle()
    attempt.take_over()
    play(attempt, SHORTEST)
    assert attempt.stars == 1
    attempt.restart()
    play(attempt, SHORTEST)
    assert attempt.best == (3, len(SHORTEST))


def test_the_coach_called_after_a_clear_costs_nothing_until_a_tap_is_undone(attempt):
    play(attempt, SHORTEST)
    attempt.toggle_coach()
    assert attempt.stars == 3
    attempt.undo()
    attempt.redo()
    assert attempt.stars == 1


def test_the_solver_plays_the_dfs_taps_and_earns_nothing(attempt, settle):
    attempt.watch()
    settle()
    attempt.replay.advance(99)
    assert [(cell // 5 + 1, cell % 5 + 1) for cell in attempt.history.moves] == plain.dfs(BOARD)
    assert (attempt.history.position, attempt.help_used, attempt.best) == (CLEARED, HelpUsed.SOLVER, None)


def test_a_move_of_the_players_stops_the_solver_and_drops_a_hint(attempt, settle):
    attempt.watch()
    settle()
    attempt.tap(SHORTEST[0])
    assert attempt.replay is None
    attempt.ask_hint()
    settle()
    assert attempt.hint[:2] == (SHORTEST[1], len(SHORTEST) - 1)
    attempt.undo()
    assert attempt.hint is None


def test_a_question_is_dropped_if_the_position_changes_first(workers, settle):
    attempt = BoardAttempt(SavedBoard(BOARD), workers.solver, lambda attempt: None)
    attempt.ask_hint()
    assert attempt.is_searching
    attempt.tap(SHORTEST[0])
    settle()
    assert (attempt.hint, attempt.help_used) == (None, HelpUsed.NONE)


def test_a_loss_is_secret_until_asked_for_and_can_be_taken_back(attempt, settle):
    kept, mistake = lose(attempt)
    assert not attempt.is_stuck and attempt.losing_tap is None
    attempt.ask_hint()
    assert attempt.losing_tap == len(kept) + 1
    attempt.go_back()
    settle()
    assert (attempt.history.moves, attempt.hint.mistake) == (kept, mistake)
    assert plain.dfs(tap(attempt.history.position, attempt.hint.cell)) is not None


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


def test_the_saved_form_brings_back_the_whole_attempt(attempt, begin):
    play(attempt, SHORTEST[:1])
    attempt.restart()
    attempt.toggle_coach()
    play(attempt, SHORTEST[:2])
    attempt.undo()
    copy = begin(attempt.saved())
    assert (copy.history.moves, copy.is_coached, copy.help_used) == (SHORTEST[:1], True, HelpUsed.HINT)
    copy.redo()
    assert copy.history.moves == SHORTEST[:2]


def stranded_now(attempt):
    began = origins(attempt.level, attempt.history.moves)
    return {cell for cell in began if began[cell] in attempt.marked}


@pytest.mark.parametrize("seed", range(8))
def test_a_loss_is_explained_only_once_it_is_told_and_b_marks_the_same_arrows(attempt, settle, seed):
    rng = Random(seed)
    while ANALYSIS[attempt.history.position].solutions:
        attempt.restart() if attempt.is_won else attempt.tap(rng.choice(legal_taps(attempt.history.position)))
    settle()
    assert bool(attempt.marked) == attempt.is_stuck
    attempt.toggle_coach()
    settle()
    first = attempt.marked
    assert stranded_now(attempt) in plain.stranded_sets(attempt.history.position)
    while not attempt.is_stuck:
        attempt.tap(rng.choice(legal_taps(attempt.history.position)))
        settle()
        assert stranded_now(attempt) in plain.stranded_sets(attempt.history.position)
    assert attempt.marked <= first
    attempt.go_back()
    settle()
    assert attempt.marked == first and len(stranded_now(attempt)) == len(first)
    attempt.restart()
    assert not attempt.marked


def test_an_unsolvable_board_is_explained_from_the_start(begin):
    assert set(begin(SavedBoard(UNSOLVABLE)).marked) in plain.stranded_sets(UNSOLVABLE)


def test_hints_come_in_steps_and_start_again_after_a_tap(attempt, settle):
    for told in HintLevel.IDEA, HintLevel.COLUMN, HintLevel.TAP, HintLevel.TAP:
        attempt.ask_hint()
        settle()
        assert attempt.hint.level is told
    attempt.tap(attempt.hint.cell)
    attempt.ask_hint()
    settle()
    assert attempt.hint.level is HintLevel.IDEA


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
