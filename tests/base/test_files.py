import json
import os
import subprocess
import sys
import webbrowser
from queue import SimpleQueue
from select import select
from subprocess import PIPE, Popen

import pytest

from game.base import files
from game.ui import window
from tests.support import ROOT


@pytest.fixture
def opened(monkeypatch):
    openings = []
    monkeypatch.setattr(window, "run", lambda puzzles, note, launches: openings.append(json.loads(note)))
    return openings


def test_windows_is_given_a_file_by_its_own_name(monkeypatch, tmp_path):
    asked = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", asked.put)
    monkeypatch.setattr(sys, "platform", "win32")
    files.show(path := tmp_path / "10を作ろう 학습지 #1.html")
    assert asked.get(timeout=30) == str(path)


@pytest.mark.skipif(os.name != "posix", reason="the browser is a shell script")
def test_a_browser_that_stays_open_holds_nothing_up(monkeypatch, tmp_path):
    os.mkfifo(line := tmp_path / "line")  # the browser cannot end until the test has read this
    (browser := tmp_path / "viewer").write_text(f'#!/bin/sh\necho "$1" > "{line}"')
    browser.chmod(0o700)
    script = "from game.base.files import Path, show; show(Path('プリント.html')); print('shown'); input()"
    env = os.environ | {"BROWSER": str(browser), "PYTHONPATH": str(ROOT)}
    with Popen([sys.executable, "-uc", script], cwd=tmp_path, env=env, stdin=PIPE, stdout=PIPE) as game:
        has_returned = select([game.stdout], [], [], 10)[0]
        opened = line.read_text().strip()
        game.communicate(b"\n")
    assert has_returned and opened == (tmp_path / "プリント.html").as_uri()


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files, as only POSIX can")
@pytest.mark.parametrize(
    "writing", ["main(['worksheet', '--output', 'old.html'])", "write_new(Path(), 'old', '.html', 'x' * 5000)"]
)
def test_a_file_that_cannot_be_written_in_full_leaves_the_folder_as_it_was(tmp_path, writing):
    (tmp_path / "old.html").write_text("last week")
    script = (
        "import resource; from game.cli import main; from game.base.files import Path, write_new;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)); {writing}"
    )
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-Bc", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "File too large" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.html": "last week"}


@pytest.mark.skipif(os.name != "posix", reason="needs a link and POSIX permissions")
def test_a_file_that_is_written_again_keeps_its_links_and_permissions(tmp_path):
    (sheet := tmp_path / "sheet").touch(0o600)
    (link := tmp_path / "link").symlink_to(sheet)
    files.write_whole(link, "new")
    assert (sheet.read_text(), sheet.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)
