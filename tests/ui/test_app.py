import json
import re
import threading
from itertools import combinations, cycle
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.arrooow.screens import tab
from game.base.words import LANGUAGES
from game.puzzles import PUZZLES
from game.store.savefile import SaveFile
from game.ten.play import attempt as hand_attempt
from game.ten.play import lookup
from game.ten.rules.hand import TWENTY_FOUR, Deal
from game.ui.help import HelpScreen
from game.ui.kit.layout import FOOT, PAGE
from game.ui.kit.painter import Painter
from tests.support import BOARD, position
from tests.ui.looking import written_on
from tools import monkey, screenshots
from tools import player as scripted
from tools.player import key_events

NAMES = "Arrooow", "English", "Mazes", "Knot"

KEY_CAPS = "Enter", "Space", "Shift", "Ctrl", "Backspace", "PgUp", "PgDn"


def test_the_random_player_breaks_nothing(tmp_path):
    """`python -m tools.monkey` plays for longer."""
    assert len(monkey.run(tmp_path, events=3000, seed=1)) >= 10


@pytest.mark.parametrize("size", screenshots.SIZES)
def test_clicks_land_at_every_size(player, size):
    player.resize(size)
    player.tap(20)
    assert "cleared" in player.title


def test_the_windows_thread_neither_solves_nor_reads_what_is_dropped(player, monkeypatch, tmp_path):
    threads = []
    for module, name in (hand_attempt, "solve"), (lookup, "find"), (tab, "read_dropped"), (tab, "read_pack"):
        work = getattr(module, name)
        spy = lambda *args, work=work: threads.append(threading.current_thread().name) or work(*args)  # noqa: E731
        monkeypatch.setattr(module, name, spy)
    (tmp_path / "board.txt").write_text(BOARD)
    player.drop(tmp_path / "board.txt")
    player.paste(BOARD)
    player.press("tab", *"2348", "p")
    assert threads == ["reader", "reader", "solver", "solver"]


def test_keys_typed_faster_than_the_solver_are_not_lost(player):
    player.send([event for key in ["tab", *"2348", "h"] for event in key_events(key)])
    player.wait(4)
    assert [form.value for form in position(player) if form] == [10]


@pytest.mark.parametrize("keys", ["", "f2", "f3", "f5", "tab 2 3 4 8", "tab f3", "tab f7"])
def test_an_untouched_screen_is_neither_refreshed_nor_drawn(player, keys):
    player.press(*keys.split())
    player.look()
    player.wait(15)  # the first stage has a lesson
    buttons = player.app.buttons
    assert not any(player.send([], 0.1) for _ in range(20)) and player.app.buttons is buttons


@pytest.mark.parametrize("kept", [0, 1])
def test_with_one_puzzle_out_of_the_list_the_window_runs_the_other_and_keeps_both_saves(start, monkeypatch, kept):
    player = start(14)
    player.tap(6)
    player.press("tab", *"2348")
    with monkeypatch.context() as fewer:
        fewer.setattr(scripted, "PUZZLES", [PUZZLES[kept]])
        player = start()
        for key in "f1", "f2", "f3", "f4", "f6", "tab", "f5":
            player.press(key)
            assert player.read() and player.title.endswith(["Arrooow", "Make 10"][kept])
        player.paste(["2348", BOARD][kept])
        assert player.app.context.toast.text and "went wrong" not in player.app.context.toast.text
    player = start(14)
    assert player.title == "Stage 14 - 23 arrows left - Arrooow"
    player.press("tab")
    assert player.title == "2 3 4 8 - 13 ways - Make 10"


TERMS_OF_THE_MANUAL = re.compile(r"\b(taker|target|dead end|starter|fair|reasoning)", re.IGNORECASE)


def scenes(player):
    """Those of the screenshots, with time passing in a few long steps, and with a short Countdown worksheet."""

    def wait(seconds):
        steps = max(round(seconds * 4), 1)
        for _ in range(steps):
            player.send([], seconds / steps)

    player.wait = wait
    for scene in screenshots.scenes(player):
        yield scene
        if scene == "worksheet-too-few":  # the next scene erases one digit of 200, and 20 such hands take seconds
            player.app.step(key_events("backspace"), 0, player.surface.size)


def check_help(player, scene, language):
    """It lists each key that has a button, on one page. It is only drawn, so that the game is left as it was."""
    if isinstance(player.app.screen, HelpScreen):
        return
    screen = player.app.context.tab.help()
    names = {str(key) for key in screen.listed}
    meanings = {key.meaning for key in screen.listed}
    for button in player.app.screen.buttons():
        assert not button.key.meaning or button.key.meaning in meanings or str(button.key) in names, (scene, button.key)
    with patch.object(player.app, "screen", screen), patch.object(player.app, "buttons", screen.buttons()):
        check_texts(player, f"help of {scene}", language)


def check_texts(player, scene, language):
    texts = written_on(player)
    assert all(player.surface.get_rect().contains(pixels) for _, pixels in texts), scene
    assert not [(a, b) for (a, one), (b, other) in combinations(texts, 2) if one.colliderect(other)], scene
    if language != "en":
        english = {word for text, _ in texts for word in re.findall("[A-Za-z]{4,}", text) if word.strip("o")}
        assert english <= {*NAMES, *KEY_CAPS}, scene
    _, top_of_foot = player.pixel(FOOT.topleft)
    assert not any(pixels.bottom > top_of_foot for _, pixels in texts), scene


def check_buttons(player, scene):
    shown = [button for button in player.app.buttons if button.rect]
    for button in shown:
        assert button.key_label in ("", "H", "?"), (scene, button.label)
        assert button.icon or button.natural_width <= button.rect.width - 6, (scene, button.label)
        assert PAGE.contains(button.rect) and not FOOT.colliderect(button.rect.inflate(-1, -1))
    assert not any(a.rect.inflate(-1, -1).colliderect(b.rect) for a, b in combinations(shown, 2)), scene


def check_painting(player, scene):
    """Painting only what has changed gives the same picture as painting it all."""
    for _ in range(3):
        player.wait(0.05)
        player.look()
    whole = pygame.Surface(player.surface.size, 0, 32)
    player.app.draw(Painter(whole))
    assert pygame.image.tobytes(player.look(), "RGB") == pygame.image.tobytes(whole, "RGB"), scene


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_every_scene_nothing_overlaps_the_help_lists_each_key_and_the_picture_is_whole(start, monkeypatch, language):
    """Playing through the scenes is slow, so one tour serves every check. It is at the smallest size."""
    monkeypatch.setattr(SaveFile, "folder", Path("Arrooow"))  # as the real one has English words in it
    player = start(language=language)
    player.resize((800, 560))
    # The languages take turns, so that the painting of each scene is checked once.
    for scene, painted_in in zip(scenes(player), cycle(LANGUAGES)):
        check_texts(player, scene, language)
        check_buttons(player, scene)
        if language == "en" and player.app.context.tab.name == "arrooow":
            assert not re.search(TERMS_OF_THE_MANUAL, player.read()), scene
        if language == painted_in:
            check_help(player, scene, language)
            check_painting(player, scene)


def test_a_map_that_takes_several_frames_is_painted_whole(player):
    player.resize((900, 600))
    player.press("tab", "f5", "g", "f7")
    check_painting(player, "a large map")


@pytest.mark.parametrize("wanted", [[1], {"stage": 99}, {"boards": 7}, {"hand": [1], "rules": None}])
def test_a_note_that_makes_no_sense_leaves_the_game_as_it_was(player, wanted):
    player.open(Deal((3, 3, 8, 8), TWENTY_FOUR))
    player.app.launch(json.dumps(wanted))
    assert player.title == "3 3 8 8 - 1 way - The 24 game - Make 24" and player.app.context.toast.text


def test_a_button_that_came_under_a_still_pointer_is_unlit_when_the_pointer_leaves(player):
    player.press("tab", "f8")
    spot = next(button.rect.center for button in player.app.buttons if button.label == "Krypto")
    player.press("f6")
    player.hover(spot)
    player.press("f8")
    monkey.check_up_to_date(player, was_drawn=True)
    monkey.check_up_to_date(player, was_drawn=player.hover((150, 147)))


def test_of_many_moves_in_one_frame_only_the_last_is_followed(player, monkeypatch):
    followed = []
    monkeypatch.setattr(player.app.screen, "point", followed.append)
    player.send([pygame.Event(pygame.MOUSEMOTION, pos=(x, 300), buttons=(0, 0, 0)) for x in (100, 200, 300)])
    assert followed == [(300, 300)]
