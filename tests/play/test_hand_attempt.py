from random import Random

import pytest

from game.common import InputError
from game.play.attempt import Aid
from game.play.hand_attempt import Found, OutOfReach
from game.play.hand_modes import DealtMode
from game.store.settings import HAND_GAME, RULES
from game.ten.hand import Rules
from game.ten.table import Merge

HAND = 2, 3, 4, 8
ANSWER = Merge(0, "*", 1), Merge(1, "+", 3), Merge(3, "-", 2)
SAME_WAY = Merge(1, "*", 0), Merge(3, "-", 2), Merge(0, "+", 2)


@pytest.fixture
def mode(progress, workers):
    mode = DealtMode(progress, workers, Random(1))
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
    assert isinstance(attempt.reply, OutOfReach)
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


def after(mode, hand, *lines):
    mode.open(tuple(map(int, hand)))
    for line in lines:
        mode.write(line)
    return [str(card.value) for card in mode.attempt.history.position if card]


@pytest.mark.parametrize(
    ("hand", "lines", "left"),
    [
        ("3478", ["7/4"], ["3", "7/4", "8"]),
        ("3478", ["7/4", "3-7/4", "*8"], ["10"]),
        ("3478", ["7/4", "(3-7/4)*8"], ["10"]),
        ("1245", ["4/5", "1-4/5", "2/(1/5)"], ["10"]),
        ("2348", ["8/4", "+2*3"], ["8"]),
        ("1346", ["1-3", "-4"], ["-6", "6"]),
        ("1346", ["1-3", "4*-2"], ["-8", "6"]),
        ("1346", ["3*4", "6+12"], ["1", "18"]),
        ("4545", ["4/5", "4/5+4/5"], ["8/5"]),
        ("2348", ["2+3*8/4=10"], ["8"]),
        ("2348", ["2+8", "2*3+8-4"], ["10"]),
        ("2348", ["2+3+4+8", "2*3"], ["6", "4", "8"]),
        ("2348", ["1 1 5 8"], ["1", "1", "5", "8"]),
    ],
)
def test_what_a_written_formula_does_to_the_table(mode, hand, lines, left):
    assert after(mode, hand, *lines) == left


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["*5"], "missing before ×"),
        (["-2+3"], "leading minus"),
        (["2*3+8-4=11"], "makes 10, not 11"),
        (["8/4=3"], "makes 2, not 3"),
        (["2-3-4-9"], "no card 9"),
        (["3/4", "8*3/4"], "Put a fraction in brackets"),
        (["8/4", "8+2"], "no card 8"),
    ],
)
def test_a_formula_that_cannot_be_played_changes_nothing(mode, lines, cause):
    before = after(mode, "2348", *lines[:-1])
    with pytest.raises(InputError, match=cause):
        mode.write(lines[-1])
    assert after(mode, "2348") == before


def test_of_equal_cards_the_one_that_keeps_the_order_is_meant(mode, progress):
    progress[RULES] = Rules(in_order=True)
    assert after(mode, "5125", "2*5") == ["5", "1", "10"]


def test_a_refused_subtraction_is_not_taken_for_a_number_plate(mode, progress):
    progress[RULES] = Rules(24, lowest=1, highest=13, whole=True)
    mode.open((10, 12, 3, 4))
    for text in "10-12", "12/13":
        with pytest.raises(InputError):
            mode.write(text)


def test_the_answer_that_the_solver_has_just_made_can_be_typed(mode, progress, settle):
    mode.open((1, 1, 5, 8))
    mode.attempt.watch()
    settle()
    mode.attempt.replay.advance(9)
    mode.write("8/(1-1/5)")
    assert mode.attempt.reply == Found(None)
