import sqlite3
from contextlib import closing, contextmanager

import pytest

from game.arrooow.rules.reading.notation import NamedBoard, Pack
from game.arrooow.rules.stages import stages
from tests.support import BOARD


@pytest.fixture
def path(start, tmp_path):
    """A save with a game under way."""
    player = start(14)
    player.tap(6)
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
    assert start(14).title == "Stage 14 - 23 arrows left - Arrooow"


def test_playing_without_saving_says_so_throughout_and_never_touches_the_save(start, path):
    with locked(path):
        player = start()
        player.click("Play without saving")
        player.tap(20)
    player.wait(30)
    assert "Not saved. You chose to play without saving." in player.read()
    player.press("m")
    assert "Not saved. Sound off" in player.read()
    player.app.ask_to_quit()
    assert "your stars and scores" in player.read() and not player.app.is_done
    player.click("Quit anyway")
    assert player.app.is_done and start().title == "Stage 14 - 23 arrows left - Arrooow"


def test_a_clear_under_a_lock_is_told_until_it_is_saved_and_holds_up_quitting(start, path):
    player = start(1)
    player.progress.file.flush()
    with locked(path, "BEGIN IMMEDIATE"):
        player.tap(20)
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
    assert player.app.is_done and start().boards.stars.won_in("stages", stages()[0].level) == 3


def test_the_notice_goes_once_the_save_is_free(start, path):
    player = start(1)
    player.progress.file.flush()
    with locked(path, "BEGIN IMMEDIATE"):
        player.tap(20)
        player.progress.file.flush()
        assert player.send([]) and "Not saved" in player.read()
    player.progress.file.flush()
    assert player.send([]) and "Not saved" not in player.read()


def test_with_everything_saved_quitting_asks_nothing(player):
    player.tap(20)
    player.app.ask_to_quit()
    assert player.app.is_done
