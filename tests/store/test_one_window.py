import errno
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.base.common import InputError
from game.cli import main, window
from game.store import one_window
from game.store.one_window import OneWindow
from tests.support import BOARD, OTHER, ROOT


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ([], "Stage 1 - 25 arrows left - Arrooow"),
        (["play", "--stage", "20"], "Stage 20 - 25 arrows left - Arrooow"),
        (["play", f"Rings: {BOARD}\n{OTHER}"], "Rings - 25 arrows left - Arrooow"),
        (["play", "2348"], "2 3 4 8 - 13 ways - Make 10"),
        (["play", "3388", "--target", "24"], "3 3 8 8 - 1 way - Make 24"),
    ],
)
def test_a_second_launch_hands_over_to_the_window_and_ends(player, tmp_path, monkeypatch, capsys, words, title):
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
    assert capsys.readouterr() == ("", "arrooow: the game is open already, so this went to its window\n")


def test_on_windows_a_launch_lets_the_window_come_forward_before_it_hands_over(tmp_path, monkeypatch):
    calls = Mock()
    calls.claim.return_value = False
    monkeypatch.setenv("ARROOOW_HOME", str(tmp_path))
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="win32", stderr=sys.stderr))
    monkeypatch.setattr("ctypes.windll", calls, raising=False)
    monkeypatch.setattr(OneWindow, "claim", calls.claim)
    assert main([]) == 0
    assert [name for name, _, _ in calls.mock_calls] == ["user32.AllowSetForegroundWindow", "claim"]


def test_a_new_window_clears_what_abandoned_launches_left(tmp_path):
    notes = tmp_path / "launches"
    notes.mkdir()
    (notes / "1-1.json").write_text('{"stage": 5}')
    (notes / "2-2.part").write_text("{")
    window = OneWindow(tmp_path / "save")
    assert window.claim("{}") and window.take_notes() == []
    window.release()
    assert OneWindow(tmp_path / "save").claim("{}")
    assert not list(notes.iterdir())


def test_a_note_that_comes_as_the_window_takes_its_lock_is_kept(tmp_path, monkeypatch):
    notes = tmp_path / "launches"
    notes.mkdir()
    monkeypatch.setattr(one_window.FileLock, "acquire", lambda lock: (notes / "1-1.json").write_text("new"))
    first = OneWindow(tmp_path / "save")
    assert first.claim("{}")
    assert first.take_notes() == ["new"]


def test_with_a_full_disk_a_second_launch_says_that_the_game_is_open_and_leaves_nothing(tmp_path, monkeypatch):
    def fill_the_disk(path, *_, **__):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    first = OneWindow(tmp_path / "save")
    assert first.claim("{}")
    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    with pytest.raises(InputError, match=r"open already.*No space left"):
        OneWindow(tmp_path / "save").claim("{}")
    assert not list((tmp_path / "launches").iterdir())


@pytest.mark.skipif(os.name != "posix", reason="only POSIX has flock")
@pytest.mark.parametrize("has_old_lock_file", [False, True])
def test_a_file_system_with_no_locks_still_has_one_window(tmp_path, monkeypatch, recwarn, has_old_lock_file):
    monkeypatch.setattr("fcntl.flock", Mock(side_effect=OSError(errno.ENOSYS, "Function not implemented")))
    if has_old_lock_file:
        (tmp_path / "save.lock").touch()
    first = OneWindow(tmp_path / "save")
    assert first.claim("{}")
    assert not first.fault
    monkeypatch.setattr(one_window, "_PATIENCE", 0.1)
    with pytest.raises(InputError, match="open already"):
        OneWindow(tmp_path / "save").claim("{}")
    first.release()
    assert not recwarn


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


def test_a_launch_that_is_still_waiting_hands_its_note_to_the_next_window(tmp_path, monkeypatch):
    first, second, third = (OneWindow(tmp_path / "progress.sqlite3") for _ in range(3))
    taken = []

    def first_closes_and_second_opens(seconds):
        first.release()
        assert second.claim("second")
        monkeypatch.setattr(one_window.time, "sleep", lambda seconds: taken.extend(second.take_notes()))

    assert first.claim("first")
    monkeypatch.setattr(one_window.time, "sleep", first_closes_and_second_opens)
    assert not third.claim("third")
    assert taken == ["third"]


def test_a_note_that_cannot_be_read_holds_up_no_other(tmp_path):
    window = OneWindow(tmp_path / "progress.sqlite3")
    assert window.claim("{}")
    (tmp_path / "launches" / "1.json").mkdir(parents=True)
    (tmp_path / "launches" / "2.json").write_text("later")
    assert window.take_notes() == ["later"]


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let a locked file be deleted")
def test_a_window_whose_folder_is_deleted_takes_its_lock_again(tmp_path):
    save = tmp_path / "folder" / "progress.sqlite3"
    window = OneWindow(save)
    window.claim("{}")
    shutil.rmtree(save.parent)
    window.take_notes()
    assert not OneWindow(save)._become_window()
