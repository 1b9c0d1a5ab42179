import threading
from random import Random

import pytest

from game.arrooow.play.attempt import BoardAttempt, SavedBoard
from game.arrooow.play.hints import HintLevel
from game.arrooow.play.mistake import MistakeStep
from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import CLEARED, legal_taps, origins
from game.arrooow.rules.explanation import stranded
from game.arrooow.rules.generator import random_board
from game.arrooow.rules.hints import winning_line
from game.arrooow.rules.stages import stages
from game.play.attempt import HelpUsed
from tests.support import BOARD, UNSOLVABLE
from tools import plain

ANALYSIS = Analysis(BOARD)
SHORTEST = ANALYSIS.shortest(BOARD)


@pytest.fixture
def begin(workers, settle):
    def begin(saved):
        attempt = BoardAttempt(saved, workers.solver, lambda: None)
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
    assert attempt.hint.advice.tap == winning_line(ANALYSIS, attempt.history.position)[0]
    attempt.undo()
    assert attempt.hint is None


def test_a_question_is_dropped_if_the_position_changes_first(workers, settle):
    attempt = BoardAttempt(SavedBoard(BOARD), workers.solver, lambda: None)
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
    attempt.show_mistake()
    settle()
    assert (attempt.history.moves, attempt.mistake.cell, attempt.help_used) == (kept, mistake, HelpUsed.NONE)


def test_the_three_steps_show_more_each_time_and_only_the_first_is_free(attempt, settle):
    kept, mistake = lose(attempt)
    attempt.ask_hint()
    attempt.show_mistake()
    settle()
    assert (attempt.demonstration.moves, attempt.hint, attempt.goals) == (
        [mistake],
        None,
        attempt.goals | {3: attempt.par},
    )
    attempt.show_mistake()
    shown, pair = attempt.demonstration, set(attempt.pair)
    shown.go_to(len(shown.moves) - 1)
    assert pair <= set(origins(BOARD, shown.history.moves).values())
    shown.advance(99)
    assert pair.isdisjoint(origins(BOARD, shown.history.moves).values())
    assert (attempt.history.moves, attempt.help_used, attempt.is_solver_busy) == (kept, HelpUsed.HINT, False)
    attempt.show_mistake()
    attempt.replay.advance(99)
    assert (attempt.history.moves[: len(kept + shown.moves)], attempt.is_won, attempt.stars) == (
        kept + shown.moves,
        True,
        0,
    )


def test_the_same_mistake_made_again_starts_from_the_first_step(attempt, settle):
    _, mistake = lose(attempt)
    for _ in range(2):
        attempt.ask_hint()
        attempt.show_mistake()
        settle()
        assert attempt.mistake_step is MistakeStep.WHAT_WENT_WRONG
        attempt.tap(mistake)


@pytest.mark.parametrize("number", [6, 8, 10, 12, 14])
def test_the_goals_are_those_that_some_solution_reaches(begin, number):
    def lengths(board):
        return {0} if board == CLEARED else {1 + rest for _, after in plain.taps(board) for rest in lengths(after)}

    found = lengths(board := stages()[number - 1].level)
    tiers = {3 if taps == min(found) else 2 if taps <= min(found) + 2 else 1 for taps in found}
    assert set(begin(SavedBoard(board)).goals) == tiers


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
    return {cell for cell in began if began[cell] in attempt.stranded}


@pytest.mark.parametrize("seed", range(8))
def test_a_loss_is_explained_only_once_it_is_told_and_b_marks_the_same_arrows(attempt, settle, seed):
    rng = Random(seed)
    while ANALYSIS[attempt.history.position].solutions:
        attempt.restart() if attempt.is_won else attempt.tap(rng.choice(legal_taps(attempt.history.position)))
    settle()
    assert bool(attempt.stranded) == attempt.is_stuck
    attempt.toggle_coach()
    settle()
    first = attempt.stranded
    assert stranded_now(attempt) in plain.stranded_sets(attempt.history.position)
    while not attempt.is_stuck:
        attempt.tap(rng.choice(legal_taps(attempt.history.position)))
        settle()
        assert stranded_now(attempt) and attempt.stranded == first
    attempt.show_mistake()
    settle()
    assert attempt.stranded == first and len(stranded_now(attempt)) == len(first)
    attempt.restart()
    assert not attempt.stranded


def test_an_unsolvable_board_is_explained_from_the_start(begin):
    assert set(begin(SavedBoard(UNSOLVABLE)).stranded) in plain.stranded_sets(UNSOLVABLE)


@pytest.mark.parametrize("stage", stages()[3:36:4], ids=lambda stage: stage.name)
def test_hints_grow_along_one_line_and_stay_while_it_is_followed(begin, settle, stage):
    attempt = begin(SavedBoard(stage.level))
    for cell in winning_line(attempt.analysis, stage.level):
        assert not attempt.history.moves or attempt.hint[:2] == (HintLevel.IDEA, stage.tip)
        levels = [HintLevel.IDEA] if attempt.hint else []
        while HintLevel.TAP not in levels:
            attempt.ask_hint()
            settle()
            levels.append(attempt.hint.level)
        assert levels == sorted(set(levels)) and levels[0] is HintLevel.IDEA
        assert attempt.hint.advice.tap == cell and cell in attempt.hint.advice.where.cells
        attempt.tap(cell)
    assert (attempt.stars, attempt.hint) == (1, None)


def test_a_hinted_pair_stays_marked_until_it_has_gone(begin, settle):
    boards = (random_board(Random(seed)) for seed in range(99))
    for attempt in map(begin, map(SavedBoard, boards)):
        attempt.ask_hint()
        settle()
        if pair := attempt.pair:
            break
    while attempt.hint:
        assert attempt.pair == pair
        attempt.tap(attempt.hint.advice.tap)
    assert len(attempt.history.moves) > 1 and not {*pair} & {*origins(attempt.level, attempt.history.moves).values()}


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
