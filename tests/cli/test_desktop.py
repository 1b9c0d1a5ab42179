import json
import os
import re
import sys

import pygame
import pytest

from game.arrooow.rules.board import legal_taps
from game.base.words import tr
from game.cli import desktop
from game.store.settings import LANGUAGE
from game.ui import window
from tests.support import BOARD, OTHER, ROOT, UNSOLVABLE, position


@pytest.fixture(autouse=True)
def dialogs(monkeypatch, tmp_path):
    """The text of each dialog that was shown."""
    shown = []
    monkeypatch.setenv("ARROOOW_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: shown.append(text.encode().decode()))
    return shown


@pytest.fixture
def log(tmp_path):
    return tmp_path / "errors.log"


@pytest.fixture
def opened(monkeypatch):
    openings = []
    monkeypatch.setattr(window, "run", lambda puzzles, note, one_window: openings.append(json.loads(note)))
    return openings


def says(dialog, text):
    """Wherever its lines were broken."""
    return "".join(text.split()) in "".join(dialog.split())


def test_a_plain_argument_is_played(tmp_path, opened, dialogs, log):
    path = tmp_path / "my pack.txt"
    path.write_text(f"{BOARD}\n{OTHER}\n")
    for words in [str(path)], ["play", str(path)], [BOARD], ["play", "--stage", "3"], []:
        assert desktop.main(words) == 0
    dropped, named, typed, stage, nothing = opened
    assert dropped == named and (dropped["name"], len(dropped["boards"])) == ("my pack", 2)
    assert (len(typed["boards"]), stage, nothing) == (1, {"stage": 3}, {})
    assert not dialogs and not log.exists()


def test_a_command_that_prints_is_never_held_up_by_a_dialog(capsys, dialogs):
    assert [desktop.main(words) for words in (["ten", "2348"], ["solve", UNSOLVABLE], ["solve", "?"])] == [0, 1, 2]
    out, err = capsys.readouterr()
    assert "13 ways" in out and "no such file" in err and not dialogs


def test_a_refusal_is_shown_and_added_to_the_log(capsys, dialogs, log):
    assert desktop.main(["missing.txt"]) == desktop.main(["play", "--stage", "99"]) == 2
    assert desktop.REFUSED in dialogs[0] and "missing.txt" in dialogs[0] and says(dialogs[0], str(log))
    for text in log.read_text("utf-8"), capsys.readouterr().err:
        assert "no such file" in text and "no stage 99" in text


def test_with_no_streams_a_command_runs_and_its_refusal_is_shown(monkeypatch, dialogs):
    monkeypatch.setattr(sys, "platform", "linux")  # or the test's own console might be found
    for words, code in (["hands", "--csv", "--cards", "1-2"], 0), (["solve", "-"], 2):
        for name in "stdin", "stdout", "stderr":
            monkeypatch.setattr(sys, name, None)
        assert desktop.main(words) == code
    assert len(dialogs) == 1


def test_a_crash_is_shown_and_logged_and_the_game_is_kept(monkeypatch, dialogs, log, start):
    played = []

    def tap_and_fail(_, app, launches):
        app.screen.attempt.tap(legal_taps(BOARD)[0])
        played.append(app.screen.attempt.history.position)
        raise RuntimeError("a slip")

    monkeypatch.setattr(window, "Loop", tap_and_fail)
    assert desktop.main([BOARD]) == 70
    assert desktop.CRASHED in dialogs[0] and "RuntimeError: a slip" in dialogs[0]
    assert "in tap_and_fail" in log.read_text("utf-8")
    assert position(start()) == played[0] != BOARD


@pytest.mark.skipif(os.name != "posix", reason="reads POSIX permissions")
def test_a_folder_that_is_made_for_the_log_is_its_owners_alone(monkeypatch, tmp_path):
    monkeypatch.setenv("ARROOOW_HOME", str(tmp_path / "new"))
    assert desktop.main(["missing.txt"]) == 2
    assert (tmp_path / "new").stat().st_mode & 0o777 == 0o700


def test_a_log_that_cannot_be_written_does_not_stop_the_dialog(dialogs, log):
    log.mkdir()
    assert desktop.main(["missing.txt"]) == 2
    assert says(dialogs[0], desktop.NOT_LOGGED.format(path=log))


def test_a_dialog_that_cannot_be_shown_does_not_stop_the_log(monkeypatch, log):
    def refuse(*_, **__):
        raise pygame.error("no display")

    monkeypatch.setattr(pygame.display, "message_box", refuse)
    assert desktop.main(["missing.txt"]) == 2
    assert "missing.txt" in log.read_text("utf-8")


def test_a_long_reason_that_is_not_unicode_still_fits_a_dialog(monkeypatch, dialogs):
    def fail_at_length(*_):
        raise RuntimeError("\udcff" * 5000)

    monkeypatch.setattr(window, "run", fail_at_length)
    monkeypatch.setattr(sys, "stderr", None)
    assert desktop.main([]) == 70
    assert len(dialogs[0]) < 1000 and max(map(len, dialogs[0].splitlines())) <= 120


@pytest.mark.parametrize("original", ["", "/the/player's"])
def test_other_programs_do_not_inherit_the_apps_libraries(monkeypatch, opened, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", str(ROOT), raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/the/app's")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    desktop.main([])
    assert os.environ.get("LD_LIBRARY_PATH", "") == original


@pytest.mark.parametrize("language", ["ja", "ko"])
@pytest.mark.parametrize("words", [["9.x"], ["1.x", "9.x"], ["0"], ["play", "--stage", "99"], [BOARD, "--stage", "1"]])
@pytest.mark.parametrize("can_log", [True, False])
def test_a_refusal_is_told_in_the_players_language_with_one_line_of_english_for_the_log(
    monkeypatch, tmp_path, dialogs, log, language, words, can_log
):
    monkeypatch.setattr(window, "system_language", lambda: language)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "0").write_text(BOARD[1:])
    (tmp_path / "1.x").write_text(BOARD)
    if not can_log:
        log.mkdir()
    assert desktop.main(words) == 2
    *translated, english = dialogs[0].split("\n\n")
    assert says(english, (desktop.LOGGED if can_log else desktop.NOT_LOGGED).format(path=log))
    told = "".join(translated).replace("\n", "").replace(str(log), "").replace("--stage", "")
    assert set(re.findall("[A-Za-z]{2,}", told)) == {"Arrooow"}


def test_a_crash_is_told_in_the_language_that_the_window_spoke(monkeypatch, progress, dialogs):
    progress[LANGUAGE] = "ko"
    progress.file.close()
    monkeypatch.setattr(window, "Loop", lambda *_: 1 / 0)
    assert desktop.main([]) == 70
    assert tr(desktop.CRASHED) in dialogs[0] and desktop.CRASHED not in dialogs[0]


def test_a_command_with_no_console_still_prints_english(monkeypatch, capsys):
    monkeypatch.setattr(window, "system_language", lambda: "ja")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "stderr", None)
    assert desktop.main(["check", "2348", "2+3"]) == 1
    assert capsys.readouterr().out.isascii()
