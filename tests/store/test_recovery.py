import sqlite3
from contextlib import closing, suppress

import pytest

from game.store import database, recovery, settings
from game.store.progress import Progress
from tests.support import DATA, reopened

PAGE = 4096
OLD = {f"arrooow stars of stages {number:025}": "1" for number in range(300)}
NEW = dict.fromkeys(OLD, "3")


@pytest.fixture
def path(tmp_path):
    """A save with three stars for each stage, whose backup has one."""
    path = tmp_path / "progress.sqlite3"
    database.write(path, OLD)
    reopened(path)
    database.write(path, NEW, NEW)
    return path


def backed_up(path):
    return database.read(recovery.backup_of(path)).entries


def zero(path, page):
    data = bytearray(path.read_bytes())
    data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)
    path.write_bytes(data)


def test_each_start_on_a_sound_save_renews_the_backup(path):
    assert backed_up(path) == OLD
    reopened(path)
    assert backed_up(path) == NEW


def test_a_backup_that_is_damaged_is_renewed_too(path):
    recovery.backup_of(path).write_bytes(b"no database" * 99)
    reopened(path)
    assert backed_up(path) == NEW


def test_a_save_with_no_progress_never_replaces_the_backup(start, path, tmp_path):
    path.unlink()
    database.write(path, {"muted": "true"})
    start().press("f3", "tab", "f3")
    start().quit()
    assert backed_up(path) == OLD


def test_damage_that_leaves_every_entry_readable_loses_nothing_and_takes_nothing_from_the_backup(start, path):
    gone, *rest = NEW
    database.write(path, {}, [gone])
    zero(path, 2)  # the index
    damaged = path.read_bytes()
    player = start()
    assert player.title == "Your save was damaged - Arrooow" and "nothing was lost" in player.read()
    player.click("Continue")
    assert player.title == "Stage 1 - 25 arrows left - Arrooow"
    player.quit()
    assert recovery.load(path)[1] is None and backed_up(path) == OLD
    assert [name for name in database.read(path).entries if " stars of " in name] == rest
    assert [kept.read_bytes() for kept in path.parent.glob("*-damaged-*")] == [damaged]


def test_whichever_page_is_lost_each_entry_on_the_others_is_kept_and_the_backup_gives_the_rest(path):
    sound = path.read_bytes()
    shares = set()
    for page in range(2, len(sound) // PAGE):
        path.write_bytes(sound)
        zero(path, page)
        readable = [name for name in NEW if f"{name}3".encode() in path.read_bytes()]
        entries, _ = recovery.load(path)
        assert entries.keys() == NEW.keys()
        with closing(sqlite3.connect(":memory:")) as plain:
            plain.deserialize(path.read_bytes())
            for name in readable:
                with suppress(sqlite3.DatabaseError):
                    plain.execute("SELECT value FROM entries WHERE name = ?", (name,)).fetchall()
                    assert entries[name] == "3"
        shares.add(list(entries.values()).count("1") / len(NEW))
    assert 0 in shares and 0 < max(shares) < 0.5


def test_a_save_that_is_cut_short_keeps_its_start(start, path):
    path.write_bytes(path.read_bytes()[: 5 * PAGE])
    player = start()
    kept = list(player.progress.file.entries.values()).count("3")
    assert 0 < kept < 300
    assert f"{kept} entries could still be read" in player.read() and f"gave {300 - kept} more" in player.read()


def test_an_entry_that_is_garbled_comes_from_the_backup(path):
    name = next(iter(NEW))
    database.write(path, {name: "\0\0"}, [name])
    assert reopened(path).file.entries == NEW | {name: "1"}
    assert database.read(path).entries == NEW | {name: "1"}


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: database.write(path, {}, NEW),
        lambda path: path.write_bytes(b"no database" * 99),
        lambda path: zero(path, 0),
        lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE", b"CREATE TUBLE")),
    ],
    ids=["missing", "no bytes", "no entries", "junk", "no header", "no table"],
)
def test_a_save_with_nothing_to_read_is_restored_from_the_backup(start, path, mishap):
    mishap(path)
    player = start()
    assert "Your progress has been restored from the backup of" in player.read()
    player.quit()
    assert backed_up(path) == OLD and database.read(path).entries.items() >= OLD.items()
    assert start().title == "Stage 1 - 25 arrows left - Arrooow"


@pytest.mark.parametrize("data", [b"", b"no database" * 99], ids=["empty", "junk"])
def test_with_no_backup_either_the_player_is_told_of_the_new_start(start, tmp_path, data):
    (tmp_path / "progress.sqlite3").write_bytes(data)
    player = start()
    assert "There is no backup, so this is a new start." in player.read()
    player.press("enter")
    player.tap(20)
    assert start().title == "Stage 1 - cleared - Arrooow"


def test_a_damaged_save_stays_where_it_is_until_a_sound_one_has_been_written(path, monkeypatch):
    def full_disk(*args):
        raise OSError(28, "No space left on device")

    zero(path, 2)
    damaged = path.read_bytes()
    monkeypatch.setattr(database, "write", full_disk)
    progress = Progress(path)
    progress[settings.MUTED] = True
    progress.file.close()
    assert "No space" in progress.file.trouble and path.read_bytes() == damaged


@pytest.mark.parametrize("dump", ["save-format-1-of-version-1.1.0.sql", "save-format-2.sql"])
def test_a_damaged_save_of_an_earlier_release_is_upgraded_as_it_is_recovered(tmp_path, dump):
    with closing(sqlite3.connect(path := tmp_path / "progress.sqlite3")) as old:
        old.executescript((DATA / dump).read_text(encoding="utf-8"))
        [(index,), *_] = old.execute("SELECT rootpage FROM sqlite_master WHERE type = 'index'").fetchall()
    sound = database.read(path).entries
    zero(path, index - 1)
    progress = reopened(path)
    assert progress.file.recovery and database.read(path) == (sound, True, True)
