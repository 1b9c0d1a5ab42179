import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from game.arrooow.play.packs import MINE, Packs
from game.play.days import Days
from game.store import settings
from game.store.one_window import OneWindow
from game.store.progress import Progress
from tests.support import DATA, ROOT
from tools import kills

SCORE, OTHER_SCORE = settings.record("one"), settings.record("other")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.sqlite3"


def reopened(path, *windows):
    for progress in windows:
        progress.file.close()
    progress = Progress(path)
    progress.file.close()
    return progress


def saved_once(path):
    progress = Progress(path)
    progress[SCORE] = 9
    progress.file.close()
    return path.read_bytes()


@pytest.mark.parametrize("removed", [[0], [1], [2], [1, 0, 2]], ids=str)
def test_a_pack_that_is_brought_back_has_its_place(path, removed):
    packs = Packs(progress := Progress(path))
    keys = [packs.make(name) for name in "cab"]
    for index in removed:
        packs.remove(keys[index])
        progress.file.flush()
    for _ in removed:
        packs.undo()
    assert [one.key for one in Packs(reopened(path, progress)).lists()] == [MINE, *keys]


def test_the_streak(hands, progress):
    days, today = Days(hands, progress), date(2030, 3, 1)
    for ago in 1, 2, 4:
        days.clear(today - timedelta(ago), True)
    for ago in 2, 3:
        days.clear(today - timedelta(ago), False)
    assert [days.streak(today + timedelta(later)) for later in (-1, 0, 1)] == [2, 2, 0]


@pytest.mark.parametrize(("kept", "junk"), [(0, b"no database" * 99), (5000, b""), (50, b"")], ids=range(3))
def test_a_ruined_save_is_kept_aside(start, path, kept, junk):
    ruined = saved_once(path)[:kept] + junk
    path.write_bytes(ruined)
    player = start()
    assert "damaged" in player.read()
    assert [aside.read_bytes() for aside in path.parent.glob("*ruined*.sqlite3")] == [ruined]
    player.tap(0)
    assert start().title == "Stage 1 - cleared - Arrooow"


def test_random_damage_never_stops_the_game(start, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DATA / "save-format-1.sql").read_text(encoding="utf-8"))
    sound, rng = path.read_bytes(), Random(1)
    used = [index for index, byte in enumerate(sound) if byte]
    for _ in range(30):
        data = bytearray(sound)
        for index in rng.sample(used, 2):
            data[index] = rng.choice(b'0123456789"[x\xff')
        path.write_bytes(data)
        player = start()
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
    player.tap(0)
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


def test_kills_lose_no_finished_stage(tmp_path):
    assert kills.run(tmp_path, kills=5, seed=1) > 0
