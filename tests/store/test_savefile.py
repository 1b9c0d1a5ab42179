import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random
from urllib.parse import unquote, urlsplit

import pytest

from game.store import database, settings
from game.store.one_window import OneWindow
from game.store.progress import Progress
from tests.support import DATA, ROOT, reopened
from tools import damage, kills

SCORE = settings.record("one")
OTHER_SCORE = settings.record("other")


@pytest.fixture
def old_save(tmp_path):
    old_save = tmp_path / "progress.sqlite3"
    change(old_save, (DATA / "save-format-1.sql").read_text(encoding="utf-8"))
    return old_save


def change(old_save, script):
    with closing(sqlite3.connect(old_save)) as database:
        database.executescript(script)


def opened(old_save):
    progress = Progress(old_save)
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


def test_an_upgrade_that_fails_leaves_the_old_save_whole(old_save, monkeypatch):
    before = opened(old_save).file.entries
    monkeypatch.setattr(database, "OLD_TABLES", [*database.OLD_TABLES, "no such table"])
    progress = Progress(old_save)
    progress[SCORE] = 3
    progress.file.close()
    monkeypatch.undo()
    assert progress.file.trouble and opened(old_save).file.entries == before


def test_a_network_folder_has_a_uri_that_sqlite_accepts():
    path = PureWindowsPath(r"\\server\share\a b#1\save")
    parts = urlsplit(database.uri(path))
    assert not parts.netloc
    assert unquote(parts.path) == str(path)


def test_a_save_opens_in_a_folder_whose_name_means_something_in_a_uri(tmp_path):
    path = tmp_path / "100%25 #1 矢" / "progress.sqlite3"
    saved_once(path)
    assert reopened(path)[SCORE] == 9


@pytest.mark.skipif(os.name != "posix", reason="reads POSIX permissions")
@pytest.mark.parametrize("maker", ["the save", "the lock"])
def test_a_new_folder_is_its_owners_alone_and_an_old_one_is_left_as_it_is(tmp_path, maker):
    old = tmp_path / "old"
    old.mkdir()
    old.chmod(0o755)
    new = tmp_path / "new"
    for folder in old, new:
        if maker == "the save":
            saved_once(folder / "progress.sqlite3")
        else:
            OneWindow(folder / "progress.sqlite3").claim("{}")
    assert old.stat().st_mode & 0o777 == 0o755
    assert new.stat().st_mode & 0o777 == 0o700


def test_an_error_that_is_not_corruption_leaves_the_save_where_it_is(old_save, monkeypatch):
    before = old_save.read_bytes()
    monkeypatch.setattr(database, "uri", lambda path: "file://server/share/progress.sqlite3")
    progress = Progress(old_save)
    progress[SCORE] = 3
    progress.file.close()
    assert progress.file.trouble.startswith("Your save cannot be used")
    assert ([*old_save.parent.iterdir()], old_save.read_bytes()) == ([old_save], before)


@pytest.mark.skipif(os.name != "posix", reason="needs a link")
def test_a_folder_that_cannot_be_looked_into_is_not_taken_for_an_empty_one(tmp_path):
    (folder := tmp_path / "loop").symlink_to(folder)  # permissions would not stop root
    assert opened(folder / "progress.sqlite3").file.trouble.startswith("Your save cannot be used")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.sqlite3"


def saved_once(path):
    progress = Progress(path)
    progress[SCORE] = 9
    progress.file.close()
    return path.read_bytes()


def test_random_damage_never_stops_the_game(start, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DATA / "save-format-1.sql").read_text(encoding="utf-8"))
    sound, rng = path.read_bytes(), Random(1)
    used = [index for index, byte in enumerate(sound) if byte]
    for _ in range(8):
        data = bytearray(sound)
        for index in rng.sample(used, 2):
            data[index] = rng.choice(b'0123456789"[x\xff')
        path.write_bytes(data)
        player = start()
        player.resize((280, 180))
        player.press("escape")
        for key in ["f2", "]", "]", "enter", "f3", "f4", "f5", "tab", "f2", "f3", "tab"]:
            player.press(key)
            assert player.read()
        player.quit()


def test_a_newer_save_is_left_untouched(start, path):
    saved_once(path)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    player = start()
    assert "newer version" in player.read()
    player.tap(20)
    assert "cleared" in player.title
    player.quit()
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_played_in_and_told_of(tmp_path):
    (tmp_path / "file").write_text("")
    progress = Progress(tmp_path / "file" / "progress.sqlite3")
    progress[SCORE] = 3
    progress.file.flush()
    assert OneWindow(tmp_path / "file" / "progress.sqlite3").claim("{}")
    assert (progress[SCORE], progress.file.unsaved) == (3, [settings.RESULTS])
    assert progress.file.trouble.startswith("Your save cannot be used")


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files, as only POSIX can")
def test_a_full_disk_is_reported_and_what_it_missed_is_saved_later(path):
    saved_once(path)
    script = f"""if True:
        import pathlib, resource
        from game.store.progress import Progress
        from game.store.settings import record
        limit = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, limit[1]))
        progress = Progress(pathlib.Path({str(path)!r}))
        progress[record("other")] = progress[record("one")] + 1
        progress.file.flush(10)
        print(progress.file.trouble)
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        progress.file.close()
    """
    said = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=ROOT, text=True)
    assert said.startswith("Your save cannot be used")
    assert (reopened(path)[SCORE], reopened(path)[OTHER_SCORE]) == (9, 10)


@pytest.mark.parametrize("fails", [False, True])
def test_a_change_that_is_made_while_the_last_is_being_written_is_saved(progress, path, monkeypatch, fails):
    write, has_begun, may_end = database.write, threading.Event(), threading.Event()

    def held_write(*args):
        monkeypatch.setattr(database, "write", write)
        has_begun.set()
        assert may_end.wait(30)
        if fails:
            raise OSError(28, "No space left")
        write(*args)

    monkeypatch.setattr(database, "write", held_write)
    progress[SCORE] = 1
    assert has_begun.wait(30)
    progress[SCORE] = 2
    progress[OTHER_SCORE] = 3
    may_end.set()
    progress.file.flush()
    assert (reopened(path, progress)[SCORE], reopened(path)[OTHER_SCORE]) == (2, 3)


def test_a_copy_of_the_one_file_while_the_game_is_open_is_the_whole_save(progress, path, tmp_path):
    for day in range(8):
        progress[SCORE.of(day)] = 3
        progress.file.flush()
    shutil.copy(path, tmp_path / "copy")
    assert len(reopened(tmp_path / "copy").each(SCORE)) == 8


def killed_after(path, script):
    start = (
        "import os, pathlib, sqlite3, sys; from game.store.progress import Progress; path = pathlib.Path(sys.argv[1])"
    )
    subprocess.run([sys.executable, "-c", f"{start}; {script}; os._exit(0)", path], cwd=ROOT, check=True)


def test_a_copy_that_is_put_back_after_a_kill_opens_as_it_was(path):
    copy = saved_once(path)
    killed_after(path, "file = Progress(path).file; file.write('record one', '2'); file.flush()")
    path.write_bytes(copy)
    progress = reopened(path)
    assert (progress[SCORE], progress.file.recovery) == (9, None)


def test_a_save_that_an_earlier_release_left_with_a_log_opens_whole_and_loses_the_log(path):
    saved_once(path)
    script = """PRAGMA journal_mode = WAL; INSERT INTO entries VALUES ('record other', '2')"""
    killed_after(path, f"database = sqlite3.connect(path); database.executescript({script!r})")
    assert path.with_name("progress.sqlite3-wal").stat().st_size
    progress = Progress(path)
    progress[SCORE] += progress[OTHER_SCORE]
    progress.file.flush()
    assert sorted(os.listdir(path.parent)) == ["progress-backup.sqlite3", "progress.sqlite3"]
    assert reopened(path, progress)[SCORE] == 11


@pytest.mark.parametrize("changes_more", [False, True])
@pytest.mark.parametrize("mishap", [shutil.rmtree, lambda folder: (folder / "progress.sqlite3").unlink()])
def test_a_save_that_disappears_during_play_is_written_again_whole(tmp_path, mishap, changes_more):
    progress = Progress(path := tmp_path / "folder" / "progress.sqlite3")
    progress[SCORE] = 9
    progress.file.flush()
    mishap(path.parent)
    progress[OTHER_SCORE] = int(changes_more)
    again = reopened(path, progress)
    assert (again[SCORE], again[OTHER_SCORE], progress.file.trouble) == (9, changes_more, "")


def test_a_save_that_is_damaged_during_play_is_written_again_whole(progress, path):
    progress[SCORE] = 9
    progress.file.flush()
    path.write_bytes(b"no database" * 99)
    progress[OTHER_SCORE] = 1
    assert reopened(path, progress).file.entries == {"record one": "9", "record other": "1"}


def test_kills_lose_no_finished_stage(tmp_path):
    """`python -m tools.kills` kills more."""
    assert kills.run(tmp_path, kills=3, seed=1) > 0
