import re

from game.arrooow.rules.board import tap
from game.arrooow.screens.marks import Look, Stroke
from game.ui.kit.theme import DARK, rgb
from tests.arrooow.screens.seeing import lines_on, marks_on, small_boards, with_look
from tests.support import MAELSTROM, clear, get_stuck, pack, position
from tools import plain

OUTNUMBERED = ".....udlddlduduudddrdrllu"
BLOCKED = ".....lddldudludrrrulludrd"
BLOCKED_SEVERAL = ".....duudrdlldlrdldudruld"


def show_why(start, board, cell, seconds=9):
    player = start(pack(board))
    player.tap(cell)
    player.press("?", "b")
    for _ in range(seconds * 5):
        player.send([], 0.2)
    return player


def test_a_loss_pairs_the_arrows_off_one_line_after_another_until_one_is_left_over(start):
    player = show_why(start, OUTNUMBERED, 11, seconds=0)
    player.send([], 0.5)
    assert position(player) == OUTNUMBERED and marks_on(player).chain == 11
    seen = []
    while player.app.screen.needs_time:
        player.send([], 0.1)
        seen.append((len(lines_on(player)), with_look(player, Look.LEFT_OVER)))
    steps = [step for step, before in zip(seen[1:], seen, strict=False) if step != before]
    assert steps == [(1, []), (2, []), (2, [20])]
    assert lines_on(player) == [({12, 21}, Stroke.TIE), ({22, 23}, Stroke.TIE)]
    assert "These 3 can never point at anything" in player.read() and "only 2 takers" in player.read()
    assert not re.search("[↑→↓←]", player.read())


def test_a_line_is_painted_between_its_arrows(start):
    player = show_why(start, OUTNUMBERED, 11)
    (left, middle), (right, _) = player.spot(22), player.spot(23)
    assert tuple(player.look().get_at(player.pixel(((left + right) / 2, middle))))[:3] == rgb(DARK.tie)


def test_the_small_board_is_the_one_before_the_tap(start):
    player = show_why(start, OUTNUMBERED, 11)
    [(board, marks)] = small_boards(player)
    assert "Before your tap" in player.read() and position(player) == tap(OUTNUMBERED, 11)
    assert (board, marks.chain, sorted(marks.looks)) == (OUTNUMBERED, 11, [6, 17, 20])


def test_a_pair_that_cannot_meet_is_shown_with_its_blocker_and_what_that_waits_for(start):
    player = show_why(start, BLOCKED, 7)
    assert lines_on(player) == [({20, 19}, Stroke.STOPPED), ({22, 15}, Stroke.WAITING)]
    assert (with_look(player, Look.NEEDY), with_look(player, Look.BLOCKER)) == ([20], [22])
    assert "The stop sign is between them" in player.read()
    assert "could leave with sits above the white tile" in player.read()
    [(_, before)] = small_boards(player)
    assert before.looks == {20: Look.NEEDY, 19: Look.PARTNER, 22: Look.BLOCKER}


def test_enter_goes_through_the_count_and_each_obstacle_and_then_takes_the_tap_back(start):
    player = show_why(start, BLOCKED_SEVERAL, 8)
    assert "1 of 2" in player.read() and not with_look(player, Look.BLOCKER)
    player.press("enter")
    player.send([], 3)
    assert "2 of 2" in player.read() and with_look(player, Look.BLOCKER)
    player.press("enter")
    assert position(player) == BLOCKED_SEVERAL


def test_a_loss_that_only_a_search_shows_says_so_and_lights_the_stranded_arrows(start):
    player = show_why(start, "..........ul...ud...rl...", 15)
    assert set(with_look(player, Look.NEEDY)) in plain.stranded_sets(position(player))
    assert "Only a search" in player.read() and not lines_on(player)


def test_enter_shows_why_and_seeing_why_is_free(start):
    player = start(pack(MAELSTROM))
    get_stuck(player)
    player.wait(2)
    assert "costs no stars" in player.read()
    player.press("enter")
    assert "Watch tap 1" in player.read()
    player.press("enter")
    clear(player)
    assert player.place.stars_won == 3
