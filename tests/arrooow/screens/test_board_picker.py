from random import Random

import pygame
import pytest

from game.arrooow.rules.generating.generator import random_board
from tests.support import BOARD, OTHER, PINWHEEL


def test_a_pack_of_10000_draws_only_what_is_in_view(player):
    rng = Random(1)
    player.paste("\n".join(random_board(rng) for _ in range(10_000)))
    player.press("f2")
    player.send([pygame.Event(pygame.MOUSEWHEEL, y=-13)])
    assert "61 to 70" in player.read() and len(player.read()) < 800
    player.click((1086, 622))
    assert "9,991 to 10,000" in player.read()
    player.press("end", "enter")
    assert player.title.startswith("Board 10000")


@pytest.mark.parametrize("name", ["W" * 5000, "矢印のパズル" * 30, "لوح", "a\u0301\0😀"], ids=range(4))
def test_no_name_spills_out_of_its_place(player, name):
    player.paste(f"{name}\n{BOARD}\n{OTHER}")
    for key in "f2", "escape":
        player.press(key)
        margin = pygame.surfarray.array2d(player.look())[1085:, 70:]
        assert (margin == margin[0, 0]).all()


def test_beyond_reason_is_among_the_packs_with_the_stars_that_its_boards_won_as_stages(player):
    player.boards.stars.award(player.boards.stars.place_in("stages", PINWHEEL), 2)
    player.press("f2", "l")
    assert "Beyond reason 68 boards 2" in player.read()


@pytest.mark.parametrize("count", [1, 11])
def test_a_board_alone_in_its_row_is_not_headed_by_a_bare_number(player, count):
    player.paste("# Pack: Mazes\n" + f"# Name: Rings\n{BOARD}\n" * count)
    player.press("f2")
    assert f"Board {count} {count} " in player.read()
