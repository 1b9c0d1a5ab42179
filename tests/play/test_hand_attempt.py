from random import Random

import pytest

from game.play.attempt import Aid
from game.play.hand_attempt import Found, Hint
from game.play.hand_modes import HandMode
from game.store.settings import HAND_GAME, RULES
from game.ten.hand import Rules
from game.ten.table import Merge

HAND = 2, 3, 4, 8
ANSWER = Merge(0, "*", 1), Merge(1, "+", 3), Merge(3, "-", 2)
SAME_WAY = Merge(1, "*", 0), Merge(3, "-", 2), Merge(0, "+", 2)


@pytest.fixture
def mode(progress, workers):
    mode = HandMode(progress, workers, Random(1))
    mode.open(HAND)
    return mode


def play(attempt, moves):
    for move in moves:
        attempt.play(move)


def test_an_answer_given_before_the_ways_are_known_counts_once_they_are(mode, progress, settle):
    play(mode.attempt, ANSWER)
    mode.attempt.restart()
    assert not progress.forms
    settle()
    assert (progress.forms, mode.attempt.reply) == ({"2 3 4 8 = 10": {"2*3+8-4"}}, None)


def test_another_form_of_a_found_way_is_not_a_new_way(mode, progress, settle):
    settle()
    play(mode.attempt, ANSWER)
    assert mode.attempt.reply == Found(None)
    mode.attempt.restart()
    play(mode.attempt, SAME_WAY)
    assert mode.attempt.reply.earlier.text == "2*3+8-4"
    assert progress.forms["2 3 4 8 = 10"] == {"2*3+8-4"}


def test_the_solver_goes_back_from_a_lost_table_and_finds_nothing_for_the_player(mode, progress, settle):
    attempt = mode.attempt
    settle()
    play(attempt, [ANSWER[0], Merge(1, "*", 3)])
    attempt.hint()
    assert attempt.reply == Hint(None)
    attempt.watch()
    attempt.replay.advance(9)
    assert (attempt.rewound, attempt.answer.value, attempt.aid) == (1, 10, Aid.SOLVER)
    last = attempt.history.moves[-1]
    attempt.undo()
    attempt.play(last)
    assert not progress.forms


def test_opening_a_hand_goes_on_with_it_unless_it_is_won(mode, progress):
    play(mode.attempt, ANSWER[:2])
    mode.open(HAND)
    assert progress[HAND_GAME].moves.steps == ANSWER[:2]
    play(mode.attempt, ANSWER[2:])
    mode.open(HAND)
    assert not mode.attempt.history.steps


def test_a_change_of_rules_deals_a_hand_under_them(mode, progress, settle):
    progress[RULES] = Rules(target=24)
    mode.enter()
    assert mode.attempt is None
    settle()
    assert mode.attempt.rules.target == mode.attempt.answers.forms[0].value == 24
