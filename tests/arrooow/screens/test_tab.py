import gc
import os
import weakref
from random import Random

import pygame
import pytest

from game.arrooow.play.packs import MINE
from game.arrooow.rules.board import rows
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.reading.notation import written
from tests.support import BOARD, OTHER, pack, position


def test_copy_and_paste(start, monkeypatch):
    player, copied = start(pack(BOARD)), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("ctrl+c", "cmd+c", "tab")
    assert copied == [rows(BOARD)] * 2
    player.paste(f"Tricky: {OTHER}")
    assert player.title == "Tricky - 25 arrows left - Arrooow"


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"{BOARD}\n{OTHER[1:]}", "Line 2: 24 cells"), ("u" * 50_000_000, "More than 1 MiB"), ("", "no text")],
    ids=["short", "huge", "empty"],
)
def test_a_refusal_leaves_the_game_as_it_was(start, text, cause):
    player = start(20)
    player.tap(1)
    before = player.title
    player.paste(text)
    assert cause in player.read()
    assert (player.title, player.boards.packs.lists()[1:]) == (before, [])


def test_boards_that_were_played_are_let_go(player):
    rng, analyses = Random(1), weakref.WeakSet()
    for _ in range(30):
        player.paste(random_board(rng))
        player.press("t", "t", "shift+h", *"." * 12)
        analyses.add(player.app.screen.attempt.analysis)
    gc.collect()
    assert len(analyses) == 1


@pytest.mark.parametrize("arrows", ["^>v<", "⬆➡⬇⬅"])
def test_a_drawn_board_pasted_in_make_10_opens(player, arrows):
    player.press("tab", "f3")
    player.paste(rows(BOARD).translate(str.maketrans("urdl", arrows)))
    assert position(player) == BOARD


def test_inhuman_says_that_it_may_need_trial_and_error(player):
    player.press("f3", *"ddd")
    assert "May need trial and error" in player.read()


def packs(player):
    return [(pack.name, pack.levels) for pack in player.boards.packs.lists()[1:]]


def test_files_dropped_together_are_one_pack_with_one_message(player, tmp_path):
    (tmp_path / "a.txt").write_text(BOARD)
    (tmp_path / "b.txt").write_text(rows(OTHER))
    player.drop(tmp_path / "a.txt", tmp_path / "b.txt")
    assert packs(player) == [("a", [("", BOARD), ("", OTHER)])] and "Opened 2 boards" in player.read()


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_dropped_pipe_is_refused(player, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    player.drop(tmp_path / "pipe")
    assert "pipe: not a file or a folder" in player.read()


def test_opening_an_unchanged_export_of_my_boards_makes_no_second_pack(player):
    player.press("f2")
    assert "All 3 packs" in player.read()
    player.boards.packs.add_board(MINE, "Knot", BOARD)
    player.paste(written(player.boards.packs.pack(MINE)))
    assert [one.name for one in player.boards.packs.lists()] == ["My boards"] and player.title.startswith("Knot")
    player.press("f2")
    assert "All 3 packs" in player.read()


def test_a_picture_that_is_dropped_is_told_apart(player, tmp_path):
    (tmp_path / "phone.PNG").write_bytes(b"\x89PNG\0")
    player.drop(tmp_path / "phone.PNG")
    assert player.app.context.toast.text == "phone.PNG is a picture. Type its arrows in the Editor."
