from unittest.mock import Mock

import pytest

from game.play.puzzle import STAGES
from game.play.stages import Stages
from game.ten.rules.hand import PLAIN, Deal
from tests.support import BOARD, OTHER, open_one, position, win


def test_the_game_in_progress_comes_back_with_its_history(start):
    player = start(11)
    player.tap(8, 15)
    two_taps = position(player)
    player.press("z")
    title = player.title
    for opening in None, 11:
        player = start(opening)
        assert player.title == title
    player.press("y")
    assert position(player) == two_taps


def test_an_unfinished_board_waits_while_another_is_played(start):
    player = start(11)
    player.tap(8)
    left = position(player)
    player.press("f2", "right", "enter")
    player = start()
    player.press("f2", "left", "enter")
    assert position(player) == left


LEVELS = {"arrooow": (BOARD, OTHER), "ten": (Deal((2, 3, 4, 8), PLAIN), Deal((1, 1, 5, 8), PLAIN))}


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


@pytest.mark.parametrize(
    ("earned", "last", "title"),
    [
        ([1] * 4 + [0] + [1] * 5, 4, "Chapter complete!"),
        ([1] * 8, 9, None),
        ([], 39, None),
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


def test_the_finale_belongs_to_the_win_that_completes_every_stage(puzzle, context, settle):
    mode, shelf = Stages(puzzle, context, Mock(), Mock()), puzzle.lists()[STAGES]

    def onward_after(index):
        mode.open(shelf, index)
        settle()
        win(mode.attempt)
        return mode.onward().label

    assert "stage!" not in onward_after(39) and onward_after(38) == "Next stage"
    for _, level in shelf.levels[1:38]:
        puzzle.stars.award(puzzle.stars.place_in(STAGES, level), 1)
    assert onward_after(0) == "Every stage cleared!"
    assert onward_after(5) == "Next stage"
