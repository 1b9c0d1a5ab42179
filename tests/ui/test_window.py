import sys
from unittest.mock import Mock

import pygame
import pytest

from game.cli import main
from game.store.settings import MAXIMISED, MUTED, WINDOW, SavedWindow
from game.ui import window
from game.ui.placement import Placer, placement
from game.ui.window import Loop, open_window, system_language
from tools.player import key_events


def test_a_dropped_name_that_pygame_cannot_decode_loses_no_other_event(player, monkeypatch):
    def get(kind=None, **more):
        if kind == pygame.DROPFILE:
            raise SystemError
        return key_events("tab")

    monkeypatch.setattr(pygame.event, "get", get)
    window = open_window()
    assert Loop(window, player.app).turn()
    window.destroy()
    assert "rename it" in player.read() and "Make 10" in player.title


@pytest.mark.parametrize(
    ("position", "size", "displays", "placed"),
    [
        ((300, 200), (900, 600), [(1920, 1080)], ((900, 600), (300, 200))),
        ((300, 200), (1800, 1000), [(1280, 800)], ((1200, 720), None)),
        ((5000, 200), (900, 600), [(1920, 1080)], ((900, 600), None)),
        ((300, -90), (9, 9), [(1920, 1080)], ((800, 560), None)),
    ],
)
def test_the_window_comes_back_where_it_was_if_that_is_on_screen(position, size, displays, placed):
    assert placement(SavedWindow(position, size, ((1920, 1080),)), displays) == placed


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have a setting instead")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "ko_KR.eucKR"}, "ko"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ko"}, "ko"),
        ({"LANGUAGE": "fr:ja:en", "LANG": "fr_FR"}, "ja"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_system_says_which_language(monkeypatch, variables, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


@pytest.mark.parametrize("can_lock", [True, False])
def test_a_lock_that_fails_is_told_of_and_the_game_is_still_saved(monkeypatch, tmp_path, start, can_lock):
    toasts = []

    def mute_and_quit(_, app, launches):
        app.step([], 0, window.SMALLEST)
        toasts.append(app.context.toast.text)
        app.progress[MUTED] = True
        return Mock(turn=lambda: False)

    monkeypatch.setenv("ARROOOW_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(window, "Loop", mute_and_quit)
    if not can_lock:
        (tmp_path / "progress.lock").mkdir()  # permissions would not stop root
    assert main([]) == 0
    assert ("Open only one window" in toasts[0]) != can_lock
    assert start().progress[MUTED]


def test_an_open_window_lets_the_screen_sleep(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    opened = window.open_window()
    assert pygame.display.get_allow_screensaver()
    opened.destroy()


def test_a_resize_that_turns_out_to_be_a_maximise_is_not_saved_as_the_usual_place(player):
    shown = Mock(position=(50, 70), size=(900, 600))
    placer = Placer(shown, player.progress)
    placer.follow([pygame.Event(pygame.WINDOWMOVED)], 0.3)
    shown.position, shown.size = (0, 19), (1280, 781)
    placer.follow([pygame.Event(pygame.WINDOWSIZECHANGED)], 0.02)
    placer.follow([pygame.Event(pygame.WINDOWMAXIMIZED)], 0.02)
    placer.follow([], 1)
    assert player.progress[MAXIMISED] and player.progress[WINDOW].size == (900, 600)


def test_a_move_just_before_quitting_is_saved(player):
    shown = open_window()
    loop = Loop(shown, player.app)
    shown.size = 810, 570
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert not loop.turn()
    shown.destroy()
    assert player.progress[WINDOW].size == (810, 570)


def test_a_maximised_window_is_still_maximised_after_being_minimised(player):
    placer = Placer(Mock(), player.progress)
    for kind in pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED:
        placer.follow([pygame.Event(kind)], 0)
    assert player.progress[MAXIMISED]
    placer.follow([pygame.Event(pygame.WINDOWRESTORED)], 0)
    assert not player.progress[MAXIMISED]
