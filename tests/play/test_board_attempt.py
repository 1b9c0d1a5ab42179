import pytest

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, legal_taps, tap
from game.play.attempt import Aid, Refusal
from game.play.board_attempt import BoardAttempt, Hint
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


@pytest.mark.parametrize("aid", ["hint", "toggle_coach", "go_back", "watch", "trace"])
def test_any_aid_leaves_one_star_until_a_restart(attempt, settle, aid):
    getattr(attempt, aid)()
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
    assert (attempt.history.position, attempt.aid, attempt.best) == (CLEARED, Aid.SOLVER, None)


def test_a_move_of_the_players_stops_the_solver_and_drops_a_reply(attempt, settle):
    attempt.watch()
    settle()
    attempt.tap(SHORTEST[0])
    assert attempt.replay is None
    attempt.hint()
    assert attempt.reply == Hint(SHORTEST[1], len(SHORTEST) - 1)
    attempt.undo()
    assert attempt.reply is None


def test_a_question_is_dropped_if_the_position_changes_first(workers, settle):
    attempt = BoardAttempt(SavedBoard(BOARD), workers.solver, lambda attempt: None)
    attempt.hint()
    assert attempt.is_searching
    attempt.tap(SHORTEST[0])
    settle()
    assert (attempt.reply, attempt.aid) == (None, Aid.NONE)


def test_a_loss_is_secret_until_asked_for_and_can_be_taken_back(attempt, settle):
    kept, mistake = lose(attempt)
    assert not attempt.is_stuck and attempt.losing_tap is None
    attempt.hint()
    assert attempt.losing_tap == len(kept) + 1
    attempt.go_back()
    settle()
    assert (attempt.history.moves, attempt.reply.mistake) == (kept, mistake)
    assert plain.dfs(tap(attempt.history.position, attempt.reply.cell)) is not None


def test_an_illegal_tap_is_refused_and_an_empty_cell_is_no_tap(attempt):
    illegal = next(cell for cell in range(25) if cell not in legal_taps(BOARD))
    assert not attempt.tap(illegal)
    assert isinstance(attempt.reply, Refusal) and not attempt.history.steps
    attempt.tap(SHORTEST[0])
    assert attempt.tap(attempt.history.position.index("."))
    assert (attempt.reply, attempt.history.moves) == (None, SHORTEST[:1])


def test_the_solver_leaves_an_unsolvable_board_alone(begin, settle):
    attempt = begin(SavedBoard(UNSOLVABLE))
    attempt.watch()
    settle()
    assert (attempt.replay, attempt.aid, attempt.par) == (None, Aid.NONE, None)


def test_the_saved_form_brings_back_the_whole_attempt(attempt, begin):
    play(attempt, SHORTEST[:1])
    attempt.restart()
    attempt.toggle_coach()
    play(attempt, SHORTEST[:2])
    attempt.undo()
    copy = begin(attempt.saved())
    assert (copy.history.moves, copy.is_coached, copy.aid) == (SHORTEST[:1], True, Aid.HINT)
    copy.redo()
    assert copy.history.moves == SHORTEST[:2]
