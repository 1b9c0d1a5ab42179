"""Stages and Endless, with either puzzle."""

from unittest.mock import Mock

import pytest

from game.arrooow.rules.dealing import dealt
from game.play.endless import Endless
from game.play.stages import Stages
from game.ten.play.endless import HandEndless
from game.ten.play.puzzle import hand_key
from game.ten.play.settings import DEALT_RULES
from game.ten.rules.hand import PLAIN, Deal, Rules
from tests.support import BOARD, OTHER, open_one, take_a_hint, win

LEVELS = {"arrooow": (BOARD, OTHER), "ten": (Deal((2, 3, 4, 8), PLAIN), Deal((1, 1, 5, 8), PLAIN))}


def lit(mode):
    return [choice.label for choice in mode.choices() if choice.is_chosen]


def test_an_unfinished_level_is_put_aside_and_a_won_one_is_not(puzzle, context, settle):
    mode, (one, other) = Stages(puzzle, context, Mock(), Mock()), LEVELS[puzzle.name]
    open_one(mode, one)
    win(mode.attempt, 1)
    open_one(mode, other)
    win(mode.attempt)
    for level, moves in (one, 1), (other, 0):
        open_one(mode, level)
        assert len(mode.attempt.history.moves) == moves
    settle()
    assert [puzzle.stars.won_in("mine", level) for level in (one, other)] == [0, 3]


def test_a_late_par_does_not_bring_an_old_attempt_back(boards, context, workers, settle):
    mode = Stages(boards, context, Mock(), Mock())
    open_one(mode, OTHER)
    win(mode.attempt)
    open_one(mode, BOARD)
    workers.solver.drop(mode.attempt._analysis)  # so that the old attempt is the last to report
    settle()
    again = Stages(boards, context, Mock(), Mock())
    again.enter()
    assert again.attempt.level == BOARD


def test_endless_has_no_attempt_until_a_level_of_the_chosen_difficulty_is_dealt(puzzle, context, settle):
    mode = Endless(puzzle, context)
    mode.enter()
    settle()
    mode.choose("hard")
    assert mode.attempt is None and Endless(puzzle, context).difficulty == "hard"
    settle()
    assert (mode.attempt.difficulty, lit(mode)) == ("hard", ["Hard"])
    first = mode.attempt
    mode.choose("hard")
    assert mode.attempt is first
    mode.deal_next()
    assert mode.attempt.level != first.level


def test_endless_deals_no_board_that_has_been_cleared(boards, context, settle, monkeypatch):
    few = dealt("easy")[:8]
    monkeypatch.setattr("game.arrooow.play.puzzle.dealt", lambda difficulty: few)
    mode = Endless(boards, context)
    mode.enter()
    cleared = set()
    for _ in few:
        settle()
        cleared.add(mode.attempt.level)
        win(mode.attempt)
        mode.deal_next()
    assert cleared == set(few)


def test_undo_brings_back_the_last_game_that_had_moves_until_the_next_move(puzzle, context, settle):
    mode = Endless(puzzle, context)
    mode.enter()
    settle()
    win(mode.attempt, 1)
    position, difficulty = mode.attempt.history.position, mode.difficulty
    for discard in mode.deal_next, lambda: mode.choose("hard"), mode.deal_next:
        discard()
        settle()
    mode.undo().run()
    assert (mode.attempt.history.position, mode.difficulty, mode.undo()) == (position, difficulty, None)
    settle()
    mode.deal_next()
    win(mode.attempt, 1)
    assert mode.undo() is None


def test_a_level_dealt_ahead_is_not_used_under_other_rules(hands, context, settle):
    mode = HandEndless(hands, context)
    mode.enter()
    settle()
    context.progress[DEALT_RULES] = Rules(target=97)
    mode.enter()
    assert mode.attempt is None
    settle()
    assert mode.attempt.rules.target == mode.attempt.answers.ways[0].form.value == 97


def test_no_difficulty_is_lit_that_is_not_the_games(hands, context, settle):
    mode = HandEndless(hands, context)
    mode.open(Deal((3, 4, 7, 8), context.progress[DEALT_RULES]))
    settle()
    assert (lit(mode), mode.labels().prompt) == ([], "")
    mode.choose("easy")
    settle()
    assert lit(mode) == ["Easy"]


def test_ways_found_in_any_order_do_not_count_for_cards_kept_in_order(hands, context, settle):
    mode = HandEndless(hands, context)
    mode.open(Deal((1, 2, 3, 4), context.progress[DEALT_RULES]))
    mode.attempt.write("1+2+3+4")
    settle()
    context.progress[DEALT_RULES] = Rules(in_order=True)
    mode.open(Deal((1, 2, 3, 4), context.progress[DEALT_RULES]))
    settle()
    assert not any(mode.attempt.found)
    assert hand_key(Deal((4, 3, 2, 1), context.progress[DEALT_RULES])) == "4 3 2 1 = 10 in order"


def test_endless_counts_each_dealt_game_once_and_help_ends_a_run(puzzle, context, settle):
    mode = Endless(puzzle, context)
    mode.enter()
    for is_helped in False, False, True, False:
        settle()
        if is_helped:
            take_a_hint(mode.attempt)
            settle()
        for _ in range(2):
            mode.attempt.restart()
            win(mode.attempt)
            mode = Endless(puzzle, context)
            mode.enter()
        mode.deal_next()
    mode.open(LEVELS[puzzle.name][0])
    win(mode.attempt)
    assert mode.labels().tally == "Won 4 · Without help: 1 in a row, best 2"


@pytest.mark.parametrize(
    ("earned", "last", "title"),
    [
        ([1] * 4 + [0] + [1] * 5, 4, "Chapter complete!"),
        ([1] * 8, 9, None),
        ([], 39, "The last stage!"),
        ([1] * 20 + [0] + [1] * 19, 20, "Every stage cleared!"),
        ([2] + [3] * 39, 0, "Every star!"),
        ([3] * 40, 0, None),
    ],
)
def test_an_ending_is_offered_once_by_the_win_that_reaches_it(boards, context, settle, earned, last, title):
    for stage, stars in zip(boards.stages(), earned, strict=False):
        boards.stars.award(boards.stars.place_in("stages", stage.level), stars)
    mode = Stages(boards, context, Mock(), Mock())
    mode.open(boards.lists()["stages"], last)
    win(mode.attempt)
    settle()
    if title:
        assert mode.onward().label == mode.take_ending().title == title
    assert mode.onward().label in ("Next stage", "Choose a stage")
