"""The lists that Endless and Daily deal from."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from game.arrooow.rules.board import arrow_count
from game.arrooow.rules.dealing import daily_board, dealt, dealt_as
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.solving.analysis import Analysis
from game.base.bundled import LEVELS
from tools.find_boards import WANTED, board_that_needs, is_worth_playing, main
from tools.ideas import Study


def sample(difficulty):
    return Random(1).sample(dealt(difficulty), 12)


@pytest.mark.parametrize(
    ("difficulty", "arrows"),
    [("easy", {9, 12, 16}), ("medium", {16, 20, 25}), ("hard", {16}), ("expert", {20, 25}), ("inhuman", {25})],
)
def test_each_list_has_boards_of_its_own_and_of_its_sizes(difficulty, arrows):
    assert len(set(dealt(difficulty))) == len(dealt(difficulty)) >= 2 * 170
    assert {arrow_count(board) for board in dealt(difficulty)} == arrows
    assert {dealt_as(board) for board in dealt(difficulty)} == {difficulty}


def test_medium_is_mostly_small_and_expert_has_full_boards():
    medium = Counter(map(arrow_count, dealt("medium")))
    expert = Counter(map(arrow_count, dealt("expert")))
    assert medium[16] > medium[20] + medium[25]
    assert expert[25] >= 2 * 20  # each is there with its mirror image


def test_easy_boards_take_only_the_first_idea_but_are_seldom_cleared_at_random():
    for board in sample("easy"):
        assert reasoning_of(board) == "alone", board
        assert 0 < Analysis(board).start.win_chance <= 0.2, board


@pytest.mark.parametrize(
    ("difficulty", "ideas"), [("medium", ["takers", "targets"]), ("hard", ["blocked"]), ("expert", ["blocked"])]
)
def test_the_harder_boards_are_fair_and_need_their_idea(difficulty, ideas):
    for board in sample(difficulty):
        assert reasoning_of(board) != "search", board
        assert any(map(Study(board).needs, ideas)), board


@pytest.mark.parametrize("difficulty", WANTED)
def test_the_lists_are_what_their_tool_looks_for(difficulty):
    for board in sample(difficulty)[:4]:
        assert is_worth_playing(board, WANTED[difficulty]), board


def test_inhuman_boards_are_almost_never_cleared_at_random():
    for board in sample("inhuman"):
        assert 0 < Analysis(board).start.win_chance <= 0.00001, board


def test_the_daily_boards_get_harder_through_the_week_and_last_for_years():
    boards = [daily_board(date(2030, 1, 7) + timedelta(later)) for later in range(1000)]
    assert [dealt_as(board) for board in boards[:7]] == ["easy", "medium", "medium", "hard", "hard", "expert", "expert"]
    assert len(set(boards)) == 1000


def test_the_tool_offers_new_boards_and_leaves_the_list_alone(capsys):
    listed = (LEVELS / "dealt" / "easy.txt").read_bytes()
    main(["easy", "--count", "2"])
    offered = capsys.readouterr().out.split()
    assert len(offered) == 2 and not any(map(dealt_as, offered))
    assert all(is_worth_playing(board, WANTED["easy"]) for board in offered)
    assert (LEVELS / "dealt" / "easy.txt").read_bytes() == listed


def test_a_board_that_is_found_for_an_idea_is_fair_and_needs_it():
    board = board_that_needs("blocked", 4, 3, Random(5))
    assert (arrow_count(board), reasoning_of(board), Study(board).needs("blocked")) == (12, "blocked", True)
