import pygame


def test_help_has_a_moving_example(player):
    for _ in range(2):
        player.press("f1")
        pictures = set()
        for _ in range(4):
            pictures.add(pygame.image.tobytes(player.look(), "RGB"))
            player.wait(2.05)
        assert len(pictures) == 4
        player.press("tab")
