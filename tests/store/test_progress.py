import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from game.arrooow.play.packs import PackEditor
from game.arrooow.rules.board import legal_taps, tap
from game.arrooow.rules.sources import read_path
from game.play.puzzle import MINE
from game.store import settings
from game.store.progress import Progress
from game.store.saved import Origin, SavedBoard, SavedChoice, SavedMoves
from tests.support import BOARD, DATA, OTHER, ROOT, position
from tools import kills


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
    progress.record(BOARD, 2, 9)
    progress.file.close()
    return path.read_bytes()


def test_two_windows_lose_nothing_of_each_others(path):
    one, two = Progress(path), Progress(path)
    one.record(BOARD, 3, 9)
    two.record(BOARD, 1, 8)
    two.record(OTHER, 2, 7)
    for progress, board, day in (one, BOARD, 1), (two, OTHER, 2):
        PackEditor(progress).add_board(MINE, "Mine", board)
        PackEditor(progress).make("Pack", [("", board)])
        progress.record_day("arrooow", date(2030, 1, day), True)
        progress.record_form("hand", str(day))
    both = reopened(path, one, two)
    assert both.results == {BOARD: (3, 8), OTHER: (2, 7)}
    assert [len(kept) for kept in (both.my_boards, both.packs, both.days["arrooow"], both.forms["hand"])] == [2] * 4


@pytest.mark.parametrize("is_busy", [False, True])
def test_two_windows_do_not_leave_two_of_my_boards_with_one_name(path, is_busy):
    saved_once(path)
    one = Progress(path)
    with closing(sqlite3.connect(path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE" * is_busy)
        two = Progress(path)
        for packs, board in (PackEditor(one), BOARD), (PackEditor(two), OTHER):
            packs.add_board(MINE, packs.free_name(MINE), board)
            one.file.flush(0 if is_busy else 10)
    one.file.close()
    while two.is_waiting:
        two.take_up_save()
    assert sorted(reopened(path, two).my_boards.values()) == ["My board 1", "My board 1 (2)"]


@pytest.mark.parametrize("removed", [[0], [1], [2], [1, 0, 2]], ids=str)
def test_a_pack_that_is_brought_back_has_its_place_and_undoes_nothing_of_another_windows(path, removed):
    packs = PackEditor(one := Progress(path))
    keys = [packs.make(name) for name in "abc"]
    one.file.flush(10)
    for index in removed:
        packs.remove(keys[index])
    PackEditor(two := Progress(path)).make("d")
    if 2 not in removed:
        PackEditor(two).rename(keys[2], "changed")
    two.file.close()
    one.file.flush(10)
    for _ in removed:
        packs.undo()
    saved = reopened(path, one).packs
    assert list(one.packs) == [key for key in saved if key in keys] == keys
    assert (len(saved), saved[keys[2]].name) == (4, "c" if 2 in removed else "changed")


def test_a_second_window_lowers_neither_a_day_nor_a_record(path):
    one, two, day = Progress(path), Progress(path), date(2030, 1, 7)
    for progress, is_on_time, score in (one, True, 10), (two, False, 9):
        progress.record_day("ten", day, is_on_time)
        progress.keep_highest("score", score)
        progress.file.close()
    both = reopened(path)
    assert (both.days["ten"], both.records) == ({day: True}, {"score": 10})


def test_a_write_does_not_wait_for_a_lock(path):
    saved_once(path)
    progress = Progress(path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        progress.record(OTHER, 3, 5)
        # A write that waited would come back only once SQLite had given up, and would have said so.
        assert not progress.file.notices
        assert other.execute("SELECT count(*) FROM results").fetchone() == (1,)
    assert reopened(path, progress).stars(OTHER) == 3


def test_the_streak(path):
    progress, today = Progress(path), date(2030, 3, 1)
    for ago in 1, 2, 4:
        progress.record_day("ten", today - timedelta(ago), True)
    progress.record_day("ten", today - timedelta(3), False)
    assert [progress.streak("ten", today + timedelta(later)) for later in (-1, 0, 1)] == [2, 2, 0]
    progress.file.close()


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


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path):
    (tmp_path / "file").write_text("")
    progress = Progress(tmp_path / "file" / "progress.sqlite3")
    for board in BOARD, OTHER:
        progress.record(board, 3, 5)
        progress.file.flush(10)
    assert progress.stars(OTHER) == 3
    assert [notice.split(":")[0] for notice in progress.file.notices] == ["Cannot save your progress"]


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files, as only POSIX can")
def test_a_full_disk_is_reported_and_what_it_missed_is_saved_later(path):
    saved_once(path)
    script = f"""if True:
        import pathlib, resource
        from game.store.progress import Progress
        limit = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, limit[1]))
        progress = Progress(pathlib.Path({str(path)!r}))
        progress.record({OTHER!r}, 3, 5)
        progress.file.flush(10)
        print(len(progress.results), progress.file.notices)
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        progress.file.close()
    """
    said = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=ROOT, text=True)
    assert said.startswith("2 ['Cannot save your progress")
    assert reopened(path).results == {BOARD: (2, 9), OTHER: (3, 5)}


def test_kills_lose_no_finished_stage(tmp_path):
    assert kills.run(tmp_path, kills=5, seed=1) > 0


def test_a_format_1_save_opens_whole(start, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DATA / "save-format-1.sql").read_text(encoding="utf-8"))
    player = start()
    progress = player.progress
    assert player.title == "Board 2 - 23 arrows left - Arrooow"
    assert player.app.screen.attempt.history.can_redo
    assert "You had help" in player.read()
    assert progress.results["drdrddududdududdududrurul"] == (3, 1)
    assert list(progress.packs.values()) == [("Test pack", [("", BOARD), ("", OTHER)], False)]
    assert (progress.my_boards, progress.streak("arrooow", player.today)) == ({BOARD: "My board 1"}, 1)
    assert progress[settings.LIGHT_THEME]
    for keys, title in [
        ("f2 [ right right right right right enter", "Pinwheel - 22 arrows left - Arrooow"),
        ("f3", "Endless - 23 arrows left - Arrooow"),
        ("f4", "Daily - cleared - Arrooow"),
        ("f5", "Editor - 25 arrows - Arrooow"),
        ("tab", "2 3 4 8 - 3 cards left - Make 10"),
    ]:
        player.press(*keys.split())
        assert player.title == title
    assert "found 1 of 13 ways" in player.read()


def test_a_full_save_of_the_second_release_opens_whole(start, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DATA / "save-format-1-with-more-settings.sql").read_text(encoding="utf-8"))
    player = start()
    progress = player.progress
    assert not progress.file.notices and not progress.file.contents.left_out
    assert player.title == "4 6 2 2 - 3 cards left - Make 24" and player.app.screen.attempt.rules.whole
    assert player.page.difficulty == "hard"
    assert list(progress.packs.values()) == [("Mazes", [("Rings", BOARD), ("", OTHER)], False)]
    assert (progress.my_boards, len(progress.results), len(progress.forms)) == ({OTHER: "My board 1"}, 4, 2)
    assert progress.days["arrooow"] == {date(2030, 1, 7): True, date(2030, 1, 6): False}
    assert progress[settings.WINDOW].size == (900, 600) and progress[settings.MORE]
    for keys, title in [
        ("f5", "3 3 8 8 - no way - Make 24"),
        ("f4", "7 6 7 3 - found 1 of 2 ways - Make 10"),
        ("d left enter", "7 4 8 3 - 3 cards left - Make 10"),
        ("tab", "Daily - cleared - Arrooow"),
        ("d left left enter", "Daily - 23 arrows left - Arrooow"),
        ("f3", "Endless - 23 arrows left - Arrooow"),
        ("f5", "Editor - 25 arrows - Arrooow"),
        ("f2 enter", "Stage 19 - 22 arrows left - Arrooow"),
        ("f2 4 enter", "Rings - 23 arrows left - Arrooow"),
        ("f2 3 enter", "The fall - 22 arrows left - Arrooow"),
    ]:
        player.press(*keys.split())
        assert player.title == title


@pytest.mark.parametrize(
    ("index", "name", "title"), [(10, "Pinwheel", "Pinwheel"), (26, "Quicksand", "Stage 37"), (0, "Snake", "Stage 1")]
)
def test_a_stage_of_version_1_0_keeps_its_stars_and_its_game_wherever_it_went(start, progress, index, name, title):
    board = read_path(str(DATA / "stages-1.0.txt")).boards[index].board
    first = legal_taps(board)[-1]
    progress.record(board, 2, 9)
    origin = Origin("stages", index, f"Stage {index + 1}", name)
    progress[settings.BOARD_GAMES.chosen] = SavedChoice(SavedBoard(board, SavedMoves((first,), 1)), origin)
    progress.file.close()
    player = start()
    assert (player.title.split(" - ")[0], position(player)) == (title, tap(board, first))
    player.press("f2")
    assert "best 9 taps" in player.read() and " 2 / " in player.read()
