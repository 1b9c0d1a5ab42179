import pytest

from game.base.common import InputError
from game.ten.play.endless import HandEndless
from game.ten.play.settings import RULES
from game.ten.rules.hand import COUNTDOWN, Deal, Rules


@pytest.fixture
def mode(hands, context):
    return HandEndless(hands, context)


def after(mode, hand, *lines):
    mode.open(Deal(tuple(map(int, hand)), mode.progress[RULES]))
    for line in lines:
        mode.attempt.write(line)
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
        ("2348", ["8/4", "8+2"], ["10", "3", "4"]),
        ("2348", ["8/4", "2+3+8"], ["4", "13"]),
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
        (["3/4", "+8*3/4"], "Put a fraction in brackets"),
        (["8+4", "12+8"], "no card 8"),
        (["8+4", "8+4+9"], "no card 9"),
    ],
)
def test_a_formula_that_cannot_be_played_changes_nothing(mode, lines, cause):
    before = after(mode, "2348", *lines[:-1])
    with pytest.raises(InputError, match=cause):
        mode.attempt.write(lines[-1])
    assert after(mode, "2348") == before


def test_of_equal_cards_the_one_that_keeps_the_order_is_meant(mode, progress):
    progress[RULES] = Rules(in_order=True)
    assert after(mode, "5125", "2*5") == ["5", "1", "10"]


@pytest.mark.parametrize(
    ("unfinished", "made"),
    [
        ("(3+6)*100+", [900]),
        ("(3+6)×100 − ", [900]),
        ("(3+6)*100+(50-", [900]),
        ("(3+6)*100+5", [900]),
        ("(3+6)*100+50=9", [950]),
        ("3+6=9, 9*", [9]),
        ("25*31", []),
        ("100+", []),
    ],
)
def test_as_much_of_an_unfinished_formula_is_played_as_can_be(mode, unfinished, made):
    mode.open(Deal((25, 50, 75, 100, 3, 6), COUNTDOWN))
    mode.attempt.write_unfinished(unfinished)
    assert [card.value for card in mode.attempt.history.position if card and card.parts] == made


def test_the_fault_of_a_step_on_a_fraction_card_is_told_of_the_table(mode):
    with pytest.raises(InputError, match="There is no card 4"):
        after(mode, "2348", "2/4", "(1/2)*4")
