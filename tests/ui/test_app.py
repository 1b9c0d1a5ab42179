import os
import threading
from itertools import chain

import pygame
import pytest

from game.arrooow.play.packs import MINE
from game.arrooow.rules.reading.notation import written
from game.arrooow.screens import tab
from game.base.keys import ONWARD
from game.play.mode import Action, Link, Mode
from game.puzzles import PUZZLES
from game.store import settings
from game.store.settings import SavedWindow
from game.ten.play import attempt as hand_attempt
from game.ten.play import lookup
from game.ui import options
from game.ui.kit import sound
from game.ui.kit.painter import Painter
from game.ui.kit.theme import LIGHT, rgb
from game.ui.window import Loop, open_window, placement
from tests.support import BOARD, PINWHEEL, pack, position, win
from tools import monkey, screenshots
from tools import player as scripted
from tools.player import key_events


def test_the_random_player_breaks_nothing(tmp_path):
    assert len(monkey.run(tmp_path, events=5000, seed=1)) >= 14


@pytest.mark.parametrize("size", screenshots.SIZES)
def test_clicks_land_at_every_size(player, size):
    player.resize(size)
    player.tap(0)
    assert "cleared" in player.title


def test_help_has_a_moving_example(player):
    for _ in range(2):
        player.press("f1")
        pictures = set()
        for _ in range(4):
            pictures.add(pygame.image.tobytes(player.look(), "RGB"))
            player.wait(2.05)
        assert len(pictures) == 4
        player.press("tab")


def test_options_are_remembered(start):
    start().press("f6", "l", "r", "f11", "escape", "m")
    player = start()
    assert tuple(player.look().get_at((1, 1)))[:3] == rgb(LIGHT.background)
    assert all(player.progress[option] for option in (settings.MUTED, settings.REDUCED_MOTION, settings.FULL_SCREEN))


def test_a_tap_sounds_unless_muted(start, monkeypatch):
    player, heard, samples = start(pack(PINWHEEL)), [], sound.samples
    monkeypatch.setattr(sound, "samples", lambda tune: heard.append(tune) or samples(tune))
    player.tap(8)
    player.press("m", "z")
    assert [tune.notes for tune in heard] == [(2, 3, 4)]


def test_with_no_sound_card_it_plays_silently(start, monkeypatch):
    def refuse(*args, **more):
        raise pygame.error("no audio device")

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    player = start()
    player.tap(0)
    assert "cleared" in player.title


def test_the_help_lists_the_key_of_every_button(player):
    listed = {}
    for puzzle in player.app.context.tabs:
        player.press("f1")
        listed[puzzle] = ""
        for _ in range(20):
            listed[puzzle] += player.read()
            player.press("pagedown")
        player.press("tab")
    for scene in screenshots.scenes(player):
        for button in player.app.buttons:
            assert button.key.meaning in listed[player.app.context.tab], (scene, button.label)


def test_the_windows_thread_neither_solves_nor_reads_what_is_dropped(player, monkeypatch, tmp_path):
    threads = []
    for module, name in (hand_attempt, "solve"), (lookup, "find"), (tab, "read_dropped"), (tab, "read_pack"):
        work = getattr(module, name)
        spy = lambda *args, work=work: threads.append(threading.current_thread().name) or work(*args)  # noqa: E731
        monkeypatch.setattr(module, name, spy)
    (tmp_path / "board.txt").write_text(BOARD)
    player.drop(tmp_path / "board.txt")
    player.paste(BOARD)
    player.press("tab", *"2348", "enter")
    assert threads == ["reader", "reader", "solver", "solver"]


def test_keys_typed_faster_than_the_solver_are_not_lost(player):
    player.send([event for key in ["tab", *"2348", "h"] for event in key_events(key)])
    player.wait(4)
    assert [form.value for form in position(player) if form] == [10]


@pytest.mark.parametrize("keys", ["", "f2", "f3", "f5", "tab 2 3 4 8", "tab f3", "tab f7"])
def test_an_untouched_screen_is_neither_refreshed_nor_drawn(player, keys):
    player.press(*keys.split())
    player.look()
    player.wait(2)
    buttons = player.app.buttons
    assert not any(player.send([], 0.1) for _ in range(20)) and player.app.buttons is buttons


def test_a_mode_is_one_class_and_one_entry(start, monkeypatch):
    class Hardest(Mode):
        link = Link("Hardest", "f9", "hardest")

        def enter(self):
            if not self.resume():
                self.onward().run()

        def onward(self):
            job = self.puzzle.deal_job(self.puzzle.difficulties[2], self.context.rng)
            return Action("Another", ONWARD, lambda: self.deal(job))

    monkeypatch.setattr(tab, "Endless", Hardest)
    player = start()
    player.press("f9")
    win(player.app.screen.attempt, 1)
    left = position(player)
    assert player.app.screen.attempt.difficulty == "hard" and position(start()) == left


@pytest.mark.parametrize("kept", [0, 1])
def test_with_one_puzzle_out_of_the_list_the_window_runs_the_other_and_keeps_both_saves(start, monkeypatch, kept):
    player = start(21)
    player.tap(21)
    player.press("tab", *"2348")
    with monkeypatch.context() as fewer:
        fewer.setattr(scripted, "PUZZLES", [PUZZLES[kept]])
        player = start()
        for key in "f1", "f2", "f3", "f4", "f6", "tab", "f5":
            player.press(key)
            assert player.read() and player.title.endswith(["Arrooow", "Make 10"][kept])
        player.paste(["2348", BOARD][kept])
        assert player.app.context.toast.text and "went wrong" not in player.app.context.toast.text
    player = start(21)
    assert player.title == "Stage 21 - 23 arrows left - Arrooow"
    player.press("tab")
    assert player.title == "2 3 4 8 - 13 ways - Make 10"


def test_options_past_the_sixth_scroll_into_view(start, monkeypatch):
    monkeypatch.setattr(options, "_SWITCHES", options._SWITCHES * 2)
    player = start()
    player.press("f6")
    assert "English" not in player.read()
    player.press("pagedown")
    player.click("English")
    assert player.progress[settings.LANGUAGE] == "ja"


def test_a_sound_system_that_complains_is_not_heard(start, monkeypatch, capfd):
    monkeypatch.setattr(pygame.mixer, "init", lambda *args, **more: os.write(2, b"ALSA lib: no card"))
    start()
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"


def test_slow_scrolling_goes_as_far_as_fast(player):
    player.press("f1")
    top = player.app.screen.scroller.row_rect(0).y
    player.send([pygame.Event(pygame.MOUSEWHEEL, y=-1, precise_y=-0.1)] * 3)
    assert top - player.app.screen.scroller.row_rect(0).y == 3 * 60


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


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_dropped_pipe_is_refused(player, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    player.drop(tmp_path / "pipe")
    assert "pipe: not a file or a folder" in player.read()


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


def test_painting_only_what_has_changed_gives_the_same_picture_as_painting_it_all(player):
    def large_map():
        player.press("tab", "f5", "g", "f7")
        yield "a map that takes several frames"

    player.resize((900, 600))
    for scene in chain(screenshots.scenes(player), large_map()):
        for _ in range(3):
            player.wait(0.05)
            player.look()
        player.app.draw(Painter(whole := pygame.Surface(player.surface.size, 0, 32)))
        assert pygame.image.tobytes(player.look(), "RGB") == pygame.image.tobytes(whole, "RGB"), scene


def test_a_frame_paints_nothing_where_nothing_has_changed(start):
    player = start(37)
    player.wait(2)
    player.look().set_at((5, 5), "red")
    player.press("h")
    player.wait(2)
    assert player.look().get_at((5, 5)) == pygame.Color("red")


def test_a_key_shows_only_while_its_button_is_pointed_at(start):
    player = start(19)
    assert "Hint ? Watch the solver H Undo Restart More Arrooow Make 10 Stages Endless" in player.read()
    player.hover(next(button.rect.center for button in player.app.buttons if button.label == "Endless"))
    assert player.read().endswith("Help F3")


def test_opening_an_unchanged_export_of_my_boards_makes_no_second_pack(player):
    player.press("f2")
    assert "packs" not in player.read()
    player.boards.packs.add_board(MINE, "Knot", BOARD)
    player.paste(written(player.boards.packs.pack(MINE)))
    assert [one.name for one in player.boards.packs.lists()] == ["My boards"] and player.title.startswith("Knot")
    player.press("f2")
    assert "All 2 packs" in player.read()
