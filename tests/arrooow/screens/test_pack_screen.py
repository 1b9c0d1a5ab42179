import pygame
import pytest

from game.arrooow.play.packs import MINE
from tests.support import BOARD, OTHER, PINWHEEL, clear, position
from tools.player import Player


def test_a_dropped_pack_has_its_own_stars_and_can_be_removed(start, tmp_path):
    (tmp_path / "Favourites.txt").write_text(f"{BOARD}\n{OTHER}")
    player = start()
    player.drop(tmp_path / "Favourites.txt")
    player.drop(tmp_path / "Favourites.txt")
    clear(player)
    player.press("enter")
    assert position(player) == OTHER
    player = start()
    player.press("f2")
    assert (player.title, "3 / 6" in player.read()) == ("Favourites - Arrooow", True)
    player.press("e", "x")
    assert not start().boards.packs.lists()[1:]


@pytest.fixture
def copied(monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    return copied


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
    player.press("f2", "3", "e", "shift+down", "r")
    player.write("Last")
    player.press("up", "r")
    player.write("First")
    assert start().boards.packs.pack(MINE).boards == [("First", OTHER), ("Last", BOARD)]
