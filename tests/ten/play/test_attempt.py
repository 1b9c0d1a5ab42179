import json

import pytest

from game.play.stars import HelpUsed
from game.ten.play.attempt import Found
from game.ten.play.endless import HandEndless
from game.ten.play.puzzle import solved_keys
from game.ten.rules.hand import PLAIN, Deal
from game.ten.rules.table import Merge

HAND = Deal((2, 3, 4, 8), PLAIN)
ANSWER = Merge(0, "*", 1), Merge(1, "+", 3), Merge(3, "-", 2)
SAME_WAY = Merge(1, "*", 0), Merge(3, "-", 2), Merge(0, "+", 2)


@pytest.fixture
def mode(hands, context):
    mode = HandEndless(hands, context)
    mode.open(HAND)
    return mode


def saved_ways(progress):
    return json.loads(progress.file.entries["ways of 2 3 4 8 = 10"])


def play(attempt, moves):
    for move in moves:
        attempt.play(move)


def test_an_answer_given_before_the_ways_are_known_counts_once_they_are(mode, progress, settle):
    play(mode.attempt, ANSWER)
    mode.attempt.restart()
    assert not solved_keys(progress)
    settle()
    assert (saved_ways(progress), mode.attempt.just_found) == (["2*3+8-4"], None)


def test_another_form_of_a_found_way_is_not_a_new_way(mode, progress, settle):
    settle()
    play(mode.attempt, ANSWER)
    assert mode.attempt.just_found == Found(None)
    mode.attempt.restart()
    play(mode.attempt, SAME_WAY)
    assert mode.attempt.just_found.earlier.text == "2*3+8-4"
    assert saved_ways(progress) == ["2*3+8-4"]


def test_the_solver_goes_back_from_a_lost_table_and_finds_nothing_for_the_player(mode, progress, settle):
    attempt = mode.attempt
    settle()
    play(attempt, [ANSWER[0], Merge(1, "*", 3)])
    attempt.ask_hint()
    settle()
    assert attempt.is_known_lost
    attempt.watch()
    settle()
    attempt.replay.advance(9)
    assert (attempt.rewound, attempt.answer.value, attempt.help_used) == (1, 10, HelpUsed.SOLVER)
    last = attempt.history.moves[-1]
    attempt.undo()
    attempt.play(last)
    assert not solved_keys(progress)


def test_opening_a_hand_goes_on_with_it_unless_it_is_won(mode, progress):
    play(mode.attempt, ANSWER[:2])
    mode.open(HAND)
    assert mode.load().steps == ANSWER[:2]
    play(mode.attempt, ANSWER[2:])
    mode.open(HAND)
    assert not mode.attempt.history.steps


def test_the_answer_that_the_solver_has_just_made_can_be_typed(mode, progress, settle):
    mode.open(Deal((1, 1, 5, 8), PLAIN))
    mode.attempt.watch()
    settle()
    mode.attempt.replay.advance(9)
    mode.attempt.write("8/(1-1/5)")
    assert mode.attempt.just_found == Found(None)
