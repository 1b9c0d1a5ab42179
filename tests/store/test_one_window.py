import subprocess
import sys
import threading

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
