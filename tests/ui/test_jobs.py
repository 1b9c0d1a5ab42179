"""Three jobs from start to finish, and the slips that could cost a game."""

import os
import time
from datetime import date, timedelta

import pygame
import pytest

from game.arrooow.play.packs import MINE
from game.arrooow.rules.board import rows, tap
from game.arrooow.rules.dealing import daily_board
from tests.support import BOARD, OTHER, PINWHEEL, clear, position
from tools import plain
from tools.player import Player

MISTYPED = "rlr..ddr..dur.luurrluurrl"


@pytest.fixture
def copied(monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    return copied


def test_a_solution_is_followed_a_tap_at_a_time(player, copied):
    player.press("f5", *BOARD, "h")
    player.wait(5)
    assert f"Tap 1 of {plain.analyse(BOARD)[1]}" in player.read()
    player.press("right")
    player.click("Next tap")
    player.press("left", "ctrl+c")
    taps = [(int(line.split()[2][0]), int(line[-1])) for line in copied[0].splitlines()]
    assert f"Row {taps[1][0]} Column {taps[1][1]}" in player.read()
    board = BOARD
    for row, column in taps:
        board = plain.tap(board, row - 1, column - 1)
    assert board == "." * 25
    player.press("h", "ctrl+c", "escape")
    assert copied[1].splitlines() == [f"{n}. row {r}, column {c}" for n, (r, c) in enumerate(plain.dfs(BOARD), 1)]
    assert player.app.screen.draft.board == BOARD


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_mistyped_board_is_mended(player, by_mouse):
    player.paste(MISTYPED)
    player.press("f")
    assert "one of the 2 arrows with a ! mark has to stay" in player.read()
    player.click(player.app.screen.scroller.row_rect(2).center) if by_mouse else player.press("f", "f", "enter")
    cell, arrow = plain.explain(MISTYPED)[2][2]
    assert player.app.screen.draft.board == MISTYPED[:cell] + arrow + MISTYPED[cell + 1 :]
    assert "Solvable" in player.read()


def make_pack(player):
    player.press("f5", *BOARD, "a", "n")
    player.write("For Kim: no. 1/2", "Rings = 最初")
    for board, name in (OTHER, "Brutal"), (PINWHEEL, "Third"):
        player.press("f2", "1", "enter")
        player.paste(board)
        player.press("a", "end", "enter")
        player.write(name)
    player.press("f2", "l", "end", "enter", "e")


def packs(player):
    return [(pack.name, pack.levels) for pack in player.boards.packs.lists()[1:]]


def test_a_pack_is_made_changed_and_given_to_a_friend(start, copied, tmp_path):
    player = start()
    make_pack(player)
    player.press("shift+down", "end", "r", "end")
    player.write("!")
    expected = [("For Kim: no. 1/2", [("Brutal", OTHER), ("Rings = 最初", BOARD), ("Third!", PINWHEEL)])]
    player.press("ctrl+c", "s", "s")
    first, second = sorted(tmp_path.glob("*.txt"), reverse=True)
    assert (first.name, str(second) in player.app.context.toast.text) == ("For Kim_ no. 1_2.txt", True)
    assert packs(start()) == expected
    for name, receive in ("file", lambda friend: friend.drop(first)), ("text", lambda friend: friend.paste(copied[0])):
        receive(friend := Player(tmp_path / name))
        assert packs(friend) == expected
        friend.quit()


def test_removing_a_board_or_a_pack_can_be_undone(start):
    player = start()
    make_pack(player)
    whole = packs(player)
    player.press("delete")
    assert len(packs(player)[0][1]) == 2
    player.press("x")
    assert (player.title, packs(player)) == ("All packs - Arrooow", [])
    player.press("z", "z")
    assert packs(start()) == whole


def test_my_boards_keep_their_names_and_order_and_refuse_a_double(start):
    player = start()
    player.press("f5", *BOARD, "a", "enter", "enter", "x", *OTHER, "a", "enter", "enter", "a", "enter", "enter")
    assert "there already" in player.read()
    player.press("f2", "2", "e", "shift+down", "r")
    player.write("Last")
    player.press("up", "r")
    player.write("First")
    assert start().boards.packs.pack(MINE).boards == [("First", OTHER), ("Last", BOARD)]


def test_thirty_packs_of_one_name_can_be_reached_and_told_apart(player):
    for number in range(30):
        player.paste(f"# Pack: Mazes\nBoard {number}: {BOARD}")
    player.press("f2", "1")
    player.click("All 32 packs")
    player.press("end", "up", "enter")
    assert player.title == "Mazes (29) - Arrooow"


@pytest.mark.parametrize("count", [1, 11])
def test_a_board_alone_in_its_row_is_not_headed_by_a_bare_number(player, count):
    player.paste("# Pack: Mazes\n" + f"# Name: Rings\n{BOARD}\n" * count)
    player.press("f2")
    assert f"Board {count} {count} " in player.read()


def test_files_dropped_together_are_one_pack_with_one_message(player, tmp_path):
    (tmp_path / "a.txt").write_text(BOARD)
    (tmp_path / "b.txt").write_text(rows(OTHER))
    player.drop(tmp_path / "a.txt", tmp_path / "b.txt")
    assert packs(player) == [("a", [("", BOARD), ("", OTHER)])] and "Opened 2 boards" in player.read()


def test_the_daily_lines_to_share_give_nothing_away(player, copied):
    player.press("f4", "s")
    par = plain.analyse(position(player))[1]
    clear(player)
    player.press("s", "tab", "f4", "s")
    player.write("7+3*(7-6)")
    player.press("s")
    assert copied == [f"Arrooow 2030-01-07: {par} taps, par {par} ★★★", "Make 10 2030-01-07: found 1 of 2 ways ★★★"]


@pytest.mark.parametrize("look", [["f5", *"3677", "f4"], ["h", "r"]], ids=["in Solve", "the solver"])
def test_a_daily_hand_whose_answers_were_seen_shares_one_star(player, copied, look):
    player.press("tab", "f4", *look)
    player.write("7+3*(7-6)")
    player.press("s")
    assert copied[0].endswith("★☆☆")


def test_the_calendar_opens_earlier_days_but_not_later_ones(player):
    player.press("f4", "d", "right", "down", "enter")
    assert position(player) == daily_board(player.today)
    player.press("d", "pageup", "left", "enter")
    assert position(player) == daily_board(date(2029, 12, 6))
    player.click("Today")
    assert position(player) == daily_board(player.today)


def test_a_window_left_open_moves_to_the_new_day_or_offers_it(player):
    player.press("f4")
    player.today += timedelta(1)
    assert player.send([]) and position(player) == daily_board(player.today)
    player.press(*"???", "enter")
    under_way, player.today = position(player), player.today + timedelta(1)
    assert player.send([]) and position(player) == under_way
    player.press("n")
    assert position(player) == daily_board(player.today)


@pytest.mark.skipif(os.name != "posix", reason="needs tzset")
def test_a_change_of_time_zone_is_a_change_of_date(player, monkeypatch):
    player.press("f4")
    seen = []
    for zone in "EAST-14", "WEST+12":
        with monkeypatch.context() as local:
            local.setenv("TZ", zone)
            time.tzset()
            player.today = date.today()
        time.tzset()
        player.is_patient = False
        player.send([])
        seen.append(player.place.day)
    assert seen[0] > seen[1] == player.today


@pytest.mark.parametrize("keys", ["n", "n n", "d", "shift+d n"])
def test_undo_brings_back_an_endless_game(player, keys):
    player.press("f3", *"???")
    board, cell = position(player), player.app.screen.attempt.advice.line[0]
    player.press("enter", *keys.split(), "z")
    assert position(player) == tap(board, cell)
    assert next(button.label for button in player.app.buttons if button.look == "chosen" and button.rect) == "Medium"


@pytest.mark.parametrize("keys", ["n", "n n", "d", "g", "1 1 5 8 enter"])
def test_undo_brings_back_a_hand_with_its_rules(player, keys):
    player.press("tab")
    player.write("2348", "8/4")
    player.press(*keys.split())
    assert "4 cards left" in player.title
    player.press("z")
    assert player.title == "2 3 4 8 - 3 cards left - Make 10"
    assert player.place.difficulty == "easy"
