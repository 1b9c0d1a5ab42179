import pygame


def test_slow_scrolling_goes_as_far_as_fast(player):
    player.press("f2", "2")
    top = player.app.screen.scroller.row_rect(0).y
    player.send([pygame.Event(pygame.MOUSEWHEEL, y=-1, precise_y=-0.1)] * 3)
    assert top - player.app.screen.scroller.row_rect(0).y == 3 * 60
