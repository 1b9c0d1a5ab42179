import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import PureWindowsPath

import pytest

from game.store import savefile, settings
from game.store.progress import Progress
from tests.support import BOARD, DATA, ROOT
from tools import damage

SNAKE = "drdrddududdududdududrurul"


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


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("days VALUES ('soon')", "a day"),
        ("settings VALUES ('muted', '{')", "a setting"),
        ("packs VALUES ('key', 'Pack', '[1]')", "a pack"),
        (f"results VALUES ('{BOARD}', 1e999, 1)", "stars"),
        (f"my_boards VALUES ('{SNAKE}', CAST(x'ff' AS TEXT))", "one of your boards"),
    ],
)
def test_a_bad_row_costs_that_row_alone(path, row, kind):
    whole = opened(path).file.contents
    change(path, f"INSERT INTO {row}")
    file = opened(path).file
    (notice,), (copy,) = file.notices, path.parent.glob("*-copy-*")
    assert kind in notice and copy.name in notice
    assert len(opened(copy).file.contents.left_out) == len(file.contents.left_out) == 1
    again = opened(path).file
    assert (again.contents, again.notices) == (whole, [])


def test_every_cell_of_a_full_save_can_be_damaged(tmp_path):
    damage.fill(path := tmp_path / "progress.sqlite3")
    assert settings.DECLARED.keys() <= {name.partition(" of ")[0] for name in opened(path).file.contents.settings}
    tried, reported = damage.run(path, path.parent / "damaged", junk=[b"\xff"], leaves=[])
    assert tried == reported > 50


def test_a_network_folder_has_a_uri_that_sqlite_accepts():
    assert savefile.uri(PureWindowsPath(r"\\server\share\a b#1\save")) == "file:////server/share/a%20b%231/save"
    assert savefile.uri(PureWindowsPath(r"C:\save")) == "file:///C:/save"


def test_an_error_that_is_not_corruption_leaves_the_save_where_it_is(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(savefile, "uri", lambda path: "file://server/share/progress.sqlite3")
    progress = Progress(path)
    progress.record(BOARD, 3, 5)
    progress.file.close()
    assert progress.file.notices[0].startswith("Cannot read your save")
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], before)


def test_an_emptied_save_is_reported_and_used(path):
    path.write_bytes(b"")
    os.utime(path, (0, 0))
    progress = Progress(path)
    progress.record(BOARD, 3, 5)
    progress.file.close()
    assert "empty" in progress.file.notices[0] and opened(path).stars(BOARD) == 3


def leave_a_log(path):
    """As a kill does."""
    script = f"""if True:
        import os, pathlib
        from game.store.progress import Progress
        progress = Progress(pathlib.Path({str(path)!r}))
        progress.record({BOARD!r}, 2, 9)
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
    assert not progress.results and progress.file.notices[0].startswith("Cannot read your save")


@contextmanager
def locked(path, start):
    """Gives a player who starts while the save is busy, and frees it afterwards."""
    with closing(sqlite3.connect(path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        yield (player := start())
    while player.progress.is_waiting:
        player.send([])


def test_a_busy_save_is_taken_up_when_it_is_free_with_what_was_done_meanwhile(start, path):
    leave_a_log(path)
    with locked(path, start) as player:
        assert "Your save is busy" in player.read() and not player.progress.results
        player.open(2)
        player.tap(12)
        player.open(21)
        player.tap(21)
    assert "free again" in player.read()
    player = start()
    assert (player.title, len(player.progress.results)) == ("Stage 21 - 23 arrows left - Arrooow", 4)
    player.press("f2", "[", "right", "enter")
    assert player.title == "Board 2 - 23 arrows left - Arrooow"


def test_a_board_pasted_while_the_save_was_busy_stays_on_screen(start, path):
    with locked(path, start) as player:
        assert "nothing is saved" in player.read()
        player.paste(f"Mine: {BOARD}")
    assert player.title == start().title == "Mine - 25 arrows left - Arrooow"


def test_a_board_typed_while_the_save_was_busy_is_one_undo_from_the_saves(start, path):
    change(path, f"""REPLACE INTO settings VALUES ('draft', '"{SNAKE}"')""")
    with locked(path, start) as player:
        player.press("f5", *"uu")
    player.press("r")
    assert player.progress[settings.DRAFT] == "uur".ljust(25, ".")
    player.press("z", "z")
    assert player.progress[settings.DRAFT] == SNAKE


def test_a_lock_on_writing_is_called_busy_and_loses_nothing(path, monkeypatch):
    monkeypatch.setattr(savefile, "_LOCK_WAIT", 0.05)
    progress = Progress(path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        progress.record(BOARD, 3, 5)
        progress.file.flush(10)
    assert "busy in another program" in progress.file.notices[0]
    monkeypatch.undo()
    progress.file.close()
    assert opened(path).stars(BOARD) == 3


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
    assert progress.file.notices and opened(path)[settings.LANGUAGE] == "ko"


@pytest.mark.skipif(os.name != "posix", reason="needs a link")
def test_a_folder_that_cannot_be_looked_into_is_not_taken_for_an_empty_one(tmp_path):
    (folder := tmp_path / "loop").symlink_to(folder)  # permissions would not stop root
    assert opened(folder / "progress.sqlite3").file.notices[0].startswith("Cannot read your save")
