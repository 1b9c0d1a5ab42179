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


def listed(player):
    player.press("f1")
    keys = {str(key): key.meaning for key in player.app.screen.listed}
    assert all(meaning in player.read() for meaning in list(keys.values())[:3])
    player.press("f1")
    return keys


def test_help_lists_only_the_keys_of_the_screen_that_it_was_opened_from(player):
    player.open(15)
    assert listed(player)["T"] == "watch the solver search" and not {"U", "Space", "N"} & listed(player).keys()
    player.press("h")
    assert "Space" in listed(player) and "X" not in listed(player)
    player.press("f5")
    assert listed(player)["X"] == "clear the board" and "?" not in listed(player)
    player.press("tab", *"2348")
    assert listed(player)["P"] == "play this hand" and {"0 to 9", "Up, Down"} <= listed(player).keys()
