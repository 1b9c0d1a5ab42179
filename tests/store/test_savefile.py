import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random

import pytest

from game.store import savefile, settings
from game.store.progress import Progress
from tests.support import DATA, ROOT
from tools import damage

SCORE = settings.record("score")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "progress.sqlite3"
    change(path, (DATA / "save-format-1.sql").read_text(encoding="utf-8"))
    return path


def change(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def opened(path):
    progress = Progress(path)
    progress.file.close()
    return progress


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_cell_that_is_not_text_costs_one_entry_at_most(is_upgraded):
    save = damage.released_saves()["save-format-1-of-version-1.1.0.sql"]
    if is_upgraded:
        save = damage.upgraded(save)
    found = damage.read(save, damage.damages(save, junk=[b"\xff"], leaves=[]))
    assert found.tried > 30 and found.costly > 10
    change = Random(1).choice(list(found.to_play))
    damage.play(change, found.to_play[change])


def test_an_upgrade_that_fails_leaves_the_old_save_whole(path, monkeypatch):
    before = opened(path).file.entries
    monkeypatch.setattr(savefile, "OLD_TABLES", ["settings", "no such table"])
    progress = Progress(path)
    progress[SCORE] = 3
    progress.file.close()
    assert progress.file.trouble and opened(path).file.entries == before


def test_a_network_folder_has_a_uri_that_sqlite_accepts():
    assert savefile.uri(PureWindowsPath(r"\\server\share\a b#1\save")) == "file:////server/share/a%20b%231/save"
    assert savefile.uri(PureWindowsPath(r"C:\save")) == "file:///C:/save"


def test_an_error_that_is_not_corruption_leaves_the_save_where_it_is(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(savefile, "uri", lambda path: "file://server/share/progress.sqlite3")
    progress = Progress(path)
    progress[SCORE] = 3
    progress.file.close()
    assert progress.file.trouble.startswith("Your save cannot be used")
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], before)


def test_an_emptied_save_is_reported_and_used(path):
    path.write_bytes(b"")
    os.utime(path, (0, 0))
    progress = Progress(path)
    progress[SCORE] = 3
    progress.file.close()
    assert "empty" in progress.file.notices[0] and opened(path)[SCORE] == 3


def leave_a_log(path):
    """As a kill does."""
    script = f"""if True:
        import os, pathlib
        from game.store.progress import Progress
        progress = Progress(pathlib.Path({str(path)!r}))
        progress.file.write("record score", "2")
        progress.file.flush(10)
        os._exit(0)
    """
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_save_is_never_read_without_its_log(path, monkeypatch):
    leave_a_log(path)
    connect = sqlite3.connect

    def no_room(name, *args, **more):
        return connect(name if "immutable" in name else "file:/no/such/folder/save?mode=rw", *args, **more)

    monkeypatch.setattr(sqlite3, "connect", no_room)
    progress = opened(path)
    assert not progress.file.entries and progress.file.trouble.startswith("Your save cannot be used")


def test_a_write_that_failed_gives_way_to_a_newer_one(path, monkeypatch):
    progress, connect = Progress(path), savefile.SaveFile._connect

    def fail_once(file):
        monkeypatch.setattr(savefile.SaveFile, "_connect", connect)
        progress[settings.LANGUAGE] = "ko"  # while the older write is under way
        raise OSError(28, "No space left")

    monkeypatch.setattr(savefile.SaveFile, "_connect", fail_once)
    progress[settings.LANGUAGE] = "ja"
    progress.file.flush(10)
    progress.file.close()
    assert opened(path)[settings.LANGUAGE] == "ko"


@pytest.mark.skipif(os.name != "posix", reason="needs a link")
def test_a_folder_that_cannot_be_looked_into_is_not_taken_for_an_empty_one(tmp_path):
    (folder := tmp_path / "loop").symlink_to(folder)  # permissions would not stop root
    assert opened(folder / "progress.sqlite3").file.trouble.startswith("Your save cannot be used")
