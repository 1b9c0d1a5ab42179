import errno
import os
import shlex
import signal
import subprocess
from types import SimpleNamespace

import pytest

from game import cli
from game.cli import main
from tests.support import BOARD, MAIN, run

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check", "2348", "-4+8+2*3"], "leading minus"),
        (["check", "2348", "(2+3*8/4", "--json"], "not closed"),
        (["check", "23", "2+3"], "not 2"),
        (["worksheet", "--count", "201"], "from 1 to 200"),
        (["worksheet", "--target", "6561"], "only 1 hand"),
        (["worksheet", "--output", "no/such/folder.html"], "folder.html"),
        (["worksheet", "--language", "fr"], "fr"),
        (["ten", "1234", "--signs", "+^"], "signs are"),
        (["solve", BOARD[1:]], "24 cells"),
        (["solve", "missing.txt"], "no such file"),
        (["solve"], "SOURCE"),
        (["explain", "l" * 25, "--tap", "1,1"], "points off the board"),
        (["explain", "." * 15 + "l....dl...", "--tap", "5,2", "--json"], "cannot be cleared"),
        (["explain", BOARD, "--tap", "6,1"], "from 1 to 5"),
        (["analyze", "x" * 5000], "no board found"),
        (["ten", "12"], "not 2"),
        (["ten", "3388=24", "--target", "10"], "target 24, but 10"),
        (["check", "--game", "krypto", "1 2 3 4 5", "1+2"], "needs a target"),
        (["worksheet", "--game", "countdown", "--cards", "1-9"], "its own cards"),
        (["worksheet", "--size", "7"], "--size"),
        (["ten", "1234", "--target", "0"], "from 1 to 9,999"),
        (["hands", "--cards", "5-14"], "LOW-HIGH"),
        (["hands", "--csv", "--json"], "not allowed"),
        (["generate", "--count", "10001"], "from 1 to 10,000"),
        (["generate", "--difficulty", "cruel"], "cruel"),
        (["play", "--stage", "41"], "no stage 41"),
        (["play", "1234567"], "not 7"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(capsys, words, cause):
    assert main(words) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), cause in error) == ("", 1, True)


@pytest.mark.parametrize("words", [["solve", "levels"], ["ten", "2348"], ["hands", "--cards", "1-2"]])
def test_quick_commands_import_neither_pygame_nor_numpy(words):
    imported = run(*words, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "game.cli" in imported and "pygame" not in imported and "numpy" not in imported


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*MAIN, "ten", "1158"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_an_ascii_console():
    assert run("ten", "2348", PYTHONIOENCODING="ascii").returncode == 0
    assert run("analyze", f"矢×: {BOARD}", PYTHONIOENCODING="ascii").stdout.startswith("??: ")


@pytest.mark.parametrize("words", [["generate", "--count", "10000"], ["hands", "--answers", "--json"]])
def test_a_closed_pipe_ends_a_command_quietly(words):
    with subprocess.Popen([*MAIN, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


@posix
def test_ctrl_c_ends_a_command_quietly():
    line = [*MAIN, "generate", "--count", "10000"]
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731 (a background job ignores it)
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=restore) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait(60)) == (b"", 130)


@posix
@pytest.mark.parametrize(
    ("line", "code", "lines"),
    [
        ("solve - <&-", 2, 1),
        ("solve - 0>/dev/null", 2, 1),
        ("hands --cards 1-2 --csv >&-", 0, 0),
        ("ten 12 2>&-", 2, 0),
    ],
)
def test_a_closed_stream_gets_one_line_or_silence(line, code, lines):
    done = subprocess.run(f"{shlex.join(MAIN)} {line}", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (code, "", lines)


@pytest.mark.parametrize(("name", "is_closed"), [(None, True), ("a?b.txt", False)])
def test_on_windows_an_invalid_write_is_a_closed_pipe_but_an_invalid_name_is_not(monkeypatch, name, is_closed):
    monkeypatch.setattr(cli, "sys", SimpleNamespace(platform="win32"))
    assert cli._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", name)) == is_closed
