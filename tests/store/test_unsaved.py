"""A save that another program holds, and one that is opened twice."""

import json
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest

from game.arrooow.rules.reading.notation import NamedBoard, Pack
from game.base.common import InputError
from game.cli import main, window
from game.store import one_window
from game.store.one_window import OneWindow
from game.ten.rules.hand import TWENTY_FOUR, Deal
from tests.support import BOARD, OTHER, ROOT


@pytest.fixture
def path(start, tmp_path):
    """A save with a game under way."""
    player = start(21)
    player.tap(21)
    player.quit()
    return tmp_path / "progress.sqlite3"


@contextmanager
def locked(path, how="PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"):
    with closing(sqlite3.connect(path)) as other:
        other.executescript(how)
        yield


def test_a_busy_save_is_waited_for_and_then_opens_with_what_was_launched(start, path):
    with locked(path):
        player = start(Pack("Mine", [NamedBoard("Mine", BOARD)]))
        player.press("f3", "m", "tab")
        player.drop(path)
        player.wait(1)
        assert player.title == "Waiting for your save - Arrooow" and "Play without saving" in player.read()
    player.wait(1)
    assert player.title == "Mine - 25 arrows left - Arrooow" and "Not saved" not in player.read()
    assert start(21).title == "Stage 21 - 23 arrows left - Arrooow"


def test_playing_without_saving_says_so_throughout_and_never_touches_the_save(start, path):
    with locked(path):
        player = start()
        player.click("Play without saving")
        player.tap(0)
    player.wait(30)
    assert "Not saved. You chose to play without saving." in player.read()
    player.press("m")
    assert "Not saved. Sound off" in player.read()
    player.app.ask_to_quit()
    assert "your stars and scores" in player.read() and not player.app.is_done
    player.click("Quit anyway")
    assert player.app.is_done and start().title == "Stage 21 - 23 arrows left - Arrooow"


def test_a_clear_under_a_lock_is_told_until_it_is_saved_and_holds_up_quitting(start, path):
    player = start(1)
    player.progress.file.flush()
    with locked(path, "BEGIN IMMEDIATE"):
        player.tap(0)
        player.progress.file.flush()
        player.wait(30)
        assert "Not saved. Another program" in player.read()
        player.app.ask_to_quit()
        assert "your stars and scores" in player.read() and "your packs" not in player.read()
        player.press("escape")
        assert player.title == "Stage 1 - cleared - Arrooow" and not player.app.is_done
        player.app.ask_to_quit()
    player.progress.file.flush()
    player.send([])
    assert player.app.is_done and start().boards.stars.won_in("stages", "drdrddududdududdududrurul") == 3


def test_the_notice_goes_once_the_save_is_free(start, path):
    player = start(1)
    player.progress.file.flush()
    with locked(path, "BEGIN IMMEDIATE"):
        player.tap(0)
        player.progress.file.flush()
        assert player.send([]) and "Not saved" in player.read()
    player.progress.file.flush()
    assert player.send([]) and "Not saved" not in player.read()


def test_with_everything_saved_quitting_asks_nothing(player):
    player.tap(0)
    player.app.ask_to_quit()
    assert player.app.is_done


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ([], "Stage 1 - 25 arrows left - Arrooow"),
        (["play", "--stage", "7"], "Stage 7 - 25 arrows left - Arrooow"),
        (["play", f"Rings: {BOARD}\n{OTHER}"], "Rings - 25 arrows left - Arrooow"),
        (["play", "2348"], "2 3 4 8 - 13 ways - Make 10"),
        (["play", "3388", "--target", "24"], "3 3 8 8 - 1 way - Make 24"),
    ],
)
def test_a_second_launch_hands_over_to_the_window_and_ends(player, tmp_path, monkeypatch, words, title):
    monkeypatch.setattr(window, "_show", lambda *_: pytest.fail("a second window"))
    first, codes = OneWindow(tmp_path / "progress.sqlite3"), []
    assert first.claim("{}")
    (second := threading.Thread(target=lambda: codes.append(main(words)))).start()
    while second.is_alive():
        for note in first.take_notes():
            player.app.launch(note)
        second.join(0.01)
    player.send([])
    assert (codes, player.title, first.take_notes()) == ([0], title, [])


def test_a_window_that_does_not_answer_is_reported_and_left_no_note(tmp_path, monkeypatch):
    monkeypatch.setattr(one_window, "_PATIENCE", 0.1)
    assert (first := OneWindow(tmp_path / "save")).claim("{}")
    with pytest.raises(InputError, match="does not answer"):
        OneWindow(tmp_path / "save").claim("{}")
    assert not first.take_notes()


def test_a_launch_that_is_waiting_becomes_the_window_when_the_first_is_killed(tmp_path):
    script = f"""if True:
        import pathlib
        from game.store.one_window import OneWindow
        print((window := OneWindow(pathlib.Path({str(tmp_path / "save")!r}))).claim(""), flush=True)
        input()
    """
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        assert first.stdout.readline().strip() == b"True"
        threading.Timer(0.3, first.kill).start()
        assert (second := OneWindow(tmp_path / "save")).claim("{}") and first.wait(10)
    assert not second.take_notes()


@pytest.mark.parametrize("wanted", [[1], {"stage": 99}, {"boards": 7}, {"hand": [1], "rules": None}])
def test_a_note_that_makes_no_sense_leaves_the_game_as_it_was(player, wanted):
    player.open(Deal((3, 3, 8, 8), TWENTY_FOUR))
    player.app.launch(json.dumps(wanted))
    assert player.title == "3 3 8 8 - 1 way - The 24 game - Make 24" and player.app.context.toast.text
