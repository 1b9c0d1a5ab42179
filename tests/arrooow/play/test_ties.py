"""Ties, as a player makes and sees them."""

import pytest

from game.arrooow.screens.marks import Look
from tests.arrooow.screens.seeing import lines_on, marks_on, previews, with_look
from tests.support import HALFWAY, clear, pack


@pytest.fixture
def player(start):
    player = start(pack(HALFWAY))
    player.wait(20)
    return player


def test_a_right_click_lights_an_arrows_partners_and_dims_the_rest(player):
    player.right_click(16)
    assert (with_look(player, Look.LIT), with_look(player, Look.PARTNER)) == ([16], [20, 21])
    assert marks_on(player).others is Look.DIM and "has 2 partners" in player.read()
    player.press("escape")
    assert not marks_on(player).looks and player.title.startswith("Your board")


@pytest.mark.parametrize("by", ["a drag", "keys"])
def test_a_tie_follows_its_arrows_and_outlasts_undo_and_quitting(player, start, by):
    if by == "keys":
        player.press("x", "x", "down", "left", "x")
    else:
        player.tie(16, 20)
    assert [cells for cells, _ in lines_on(player)] == [{16, 20}]
    player.tap(21)
    assert [cells for cells, _ in lines_on(player)] == [{20, 21}]
    player.press("z")
    player = start()
    assert lines_on(player) == [({16, 20}, False)]
    clear(player)
    assert player.place.stars_won == 3


def test_the_preview_shows_whether_a_tap_would_break_a_tie(player):
    player.tie(16, 20)
    player.hover(player.spot(20))
    assert lines_on(player) == [({16, 20}, True)] and "would part two" in player.read()
    player.hover(player.spot(21))
    [(_, marks)] = previews(player)
    assert lines_on(player) == [({16, 20}, False)] and "would part" not in player.read()
    assert [(line.start, line.end) for line in marks.lines] == [(21, 20)]


def test_a_tap_that_takes_both_arrows_of_a_tie_does_not_break_it(player):
    player.tie(21, 22)
    player.hover(player.spot(20))
    assert lines_on(player) == [({21, 22}, False)] and "would part" not in player.read()


def test_a_new_tie_takes_the_place_of_an_arrows_last_and_the_same_again_unties(player):
    ties = player.place.attempt.ties
    player.tie(16, 20)
    player.tie(20, 22)
    assert ties.on_board() == [(20, 22)]
    player.tie(22, 20)
    assert ties.on_board() == []


def test_only_partners_can_be_tied_and_a_left_click_still_taps(player):
    attempt = player.place.attempt
    player.tie(16, 22)
    assert (attempt.held, attempt.ties.on_board()) == (16, [])
    player.tap(20)
    assert (attempt.held, attempt.history.moves, attempt.ties.on_board()) == (None, [20], [])


def test_a_second_right_click_is_only_another_look_and_one_on_the_same_arrow_lets_go(player):
    attempt = player.place.attempt
    player.right_click(16, 20)
    assert (attempt.held, attempt.ties.on_board()) == (20, [])
    player.right_click(20)
    assert attempt.held is None


def test_a_tie_that_is_made_before_the_first_tap_is_kept_on_leaving_the_stage(player):
    player.open(15)
    player.tie(12, 14)
    player.open(16)
    player.open(15)
    assert lines_on(player) == [({12, 14}, False)]
