"""Losses, lessons and hints, as a player sees them."""

import re

import pytest

from game.arrooow.rules.board import tap
from game.arrooow.rules.stages import stages
from game.arrooow.screens.marks import Look
from game.ui.kit.theme import DARK, rgb
from tests.arrooow.screens.seeing import lines_on, marks_on, with_look
from tests.support import MAELSTROM, clear, get_stuck, pack, position
from tools.monkey import arrows_drawn

OUTNUMBERED = ".....udlddlduduudddrdrllu"
BLOCKED = ".....lddldudludrrrulludrd"


def show_why(start, board, cell):
    player = start(pack(board))
    player.tap(cell)
    player.press("?", "?")
    return player


def captions_until_still(player):
    seen = []
    while player.app.screen.needs_time:
        player.send([], 0.25)
        seen.append(player.board_screen.film.step.caption)
        assert seen[-1] in player.read()
    return list(dict.fromkeys(seen))


def test_a_count_replays_the_tap_and_then_plays_by_itself_with_no_line(start):
    player = show_why(start, OUTNUMBERED, 11)
    player.wait(1)
    assert player.board_screen.view.board == OUTNUMBERED and marks_on(player).chain == 11
    assert captions_until_still(player) == [
        "Tap 1 was the mistake.",
        "These 3 can never point at another arrow.",
        "Only 2 arrows can ever take them.",
        "Each can point at only one of them, so one has to stay.",
    ]
    assert (with_look(player, Look.LIT), with_look(player, Look.PARTNER)) == ([20, 21, 22], [12, 23])
    assert not lines_on(player) and player.board_screen.view.board == position(player) == tap(OUTNUMBERED, 11)


def test_stepping_stops_a_film_and_it_can_be_played_again(start):
    player = show_why(start, OUTNUMBERED, 11)
    player.press(".", ".", ",")
    assert captions_until_still(player) == ["These 3 can never point at another arrow."]
    player.press("v")
    assert len(captions_until_still(player)) == 4


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_ghost_slides_up_to_its_blocker_and_a_bar_stops_it(start, is_reduced):
    player = show_why(start, BLOCKED, 7)
    player.press(*["f6", "r", "escape"] * is_reduced, *"...")
    left, right = (player.pixel(player.spot(cell)) for cell in (18, 19))
    seen = set()
    while True:
        if not player.board_screen.view.is_moving:
            seen |= {x for (x, y), arrow in arrows_drawn(player).items() if (arrow, y) == ("l", left[1])}
        if not player.app.screen.needs_time:
            break
        player.send([], 0.1)
    assert (min(seen), max(seen)) == (left[0], right[0]) and (len(seen) == 2) == is_reduced
    bar = (player.spot(17)[0] + player.spot(18)[0]) / 2, player.spot(18)[1]
    assert tuple(player.look().get_at(player.pixel(bar)))[:3] == rgb(DARK.long_arrow)
    assert with_look(player, Look.BLOCKER) == [22] and marks_on(player).faded[23] == 1


def test_enter_shows_why_and_then_takes_the_tap_back_and_both_are_free(start):
    player = start(pack(MAELSTROM))
    get_stuck(player)
    player.wait(2)
    player.press("enter")
    assert "Tap 1 was the mistake." in player.read()
    player.press("enter")
    assert position(player) == MAELSTROM
    clear(player)
    assert player.place.stars_won == 3


def test_a_lesson_plays_on_the_first_visit_only_and_leaves_the_game_as_it_was(start):
    player = start(8)
    captions = captions_until_still(player)
    assert len(captions) == 5 and player.board_screen.view.board == position(player) == stages()[7].level
    assert not player.place.attempt.saved().is_begun
    player = start(8)
    assert captions_until_still(player) == captions[-1:]


def test_a_click_during_a_lesson_taps_that_arrow_in_the_game(start):
    player = start(8)
    player.press(".")
    player.wait(3)
    assert player.board_screen.view.board == "d".rjust(21, ".") + "...."
    player.tap(20)
    assert player.place.attempt.history.moves == [16] and not player.board_screen.film


def test_the_pointer_does_not_replace_the_tap_that_a_lesson_speaks_of(start):
    player = start(8)
    player.wait(1)
    player.hover(player.spot(20))
    assert marks_on(player).chain == 15
    captions_until_still(player)
    assert marks_on(player).chain == 20


def test_a_stage_with_no_lesson_has_no_sentence(start):
    assert not re.search(r"\.|,", start(17).read())


def test_the_first_hint_lights_the_arrows_of_the_tip_and_the_second_outlines_the_tap(start):
    player = start(14)
    player.wait(1)
    player.press("?")
    assert stages()[13].tip in player.read() and with_look(player, Look.LIT) == [0, 5, 10, 15, 20]
    player.press("?")
    cell = marks_on(player).chain
    assert "Tap this" in player.read() and not lines_on(player)
    player.press("?", "enter")
    assert player.place.attempt.history.moves == [cell]
