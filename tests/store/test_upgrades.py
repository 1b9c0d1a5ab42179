"""A full save of each release opens whole, both as it was written and once it has been upgraded."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.arrooow.rules.board import legal_taps, tap
from game.arrooow.rules.reading.sources import read_path
from game.arrooow.rules.stages import beyond_reason
from game.arrooow.screens.board_screen import PREVIEW
from game.play.daily import Daily
from game.play.puzzle import MINE
from game.play.stars import HelpUsed
from game.store import settings
from game.store.progress import Progress
from game.store.upgrades.format_3 import from_format_3
from game.ten.play.settings import DETAILS
from tests.support import BOARD, DATA, OTHER, position

FIRST, SECOND, THIRD = "save-format-1.sql", "save-format-1-with-more-settings.sql", "save-format-1-of-version-1.1.0.sql"
FOURTH, FIFTH = "save-format-2.sql", "save-format-3.sql"
GAME = {"board": BOARD, "steps": [0], "done": 1, "aids": [0], "coach": False}
CHOICE = GAME | {"shelf": "", "index": 0, "name": "Mine", "caption": ""}


def write(folder, dump, **replaced):
    with closing(sqlite3.connect(folder / "progress.sqlite3")) as database, database:
        database.executescript((DATA / dump).read_text(encoding="utf-8"))
        for name, value in replaced.items():
            database.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


@pytest.fixture(params=["as written", "upgraded"])
def open_save(request, start, tmp_path):
    def open_save(dump, **replaced):
        write(tmp_path, dump, **replaced)
        if request.param == "upgraded":
            progress = Progress(tmp_path / "progress.sqlite3")
            progress.toggle(settings.option("any change"))
            progress.file.close()
            with closing(sqlite3.connect(tmp_path / "progress.sqlite3")) as database:
                assert database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall() == [
                    ("entries",)
                ]
        return start()

    return open_save


def visit(player, *stops):
    for keys, title, *words in stops:
        player.press(*keys.split())
        assert player.title == title
        for some in words:
            assert player.place.attempt.help_used is some if isinstance(some, HelpUsed) else some in player.read()
    assert not [name for name in player.progress.file.entries if name.startswith("set aside")]


def to(name):
    """The keys that open a board of Beyond reason from its first."""
    return " right" * [stage.name for stage in beyond_reason()].index(name) + " enter"


def result(player, board):
    return player.boards.stars.won_in("stages", board), player.boards.fewest_taps(board)


def packs(player):
    return [(one.name, one.levels) for one in player.boards.packs.lists()]


def test_the_first_release(open_save):
    player = open_save(FIRST)
    assert player.app.screen.attempt.history.can_redo and player.progress[settings.LIGHT_THEME]
    assert result(player, "drdrddududdududdududrurul") == (3, 1)
    assert packs(player) == [("My boards", [("My board 1", BOARD)]), ("Test pack", [("", BOARD), ("", OTHER)])]
    visit(
        player,
        ("", "Board 2 - 23 arrows left - Arrooow", HelpUsed.HINT),
        ("f2 2" + to("Pinwheel"), "Pinwheel - 22 arrows left - Arrooow"),
        ("f3", "Endless - 23 arrows left - Arrooow"),
        ("f4", "Daily - cleared - Arrooow"),
        ("d", "Calendar - Arrooow", "Your streak: 1 day"),
        ("f5", "Editor - 25 arrows - Arrooow"),
        ("tab", "2 3 4 8 - 3 cards left - Make 10", "found 1 of 13 ways"),
        ("f5", "2 3 4 8 - 13 ways - Make 10"),
    )


def test_the_second_release(open_save):
    player = open_save(SECOND)
    assert player.app.screen.attempt.rules.whole and player.place.difficulty == "hard"
    assert packs(player) == [("My boards", [("My board 1", OTHER)]), ("Mazes", [("Rings", BOARD), ("", OTHER)])]
    assert result(player, "uurrruurrruurddlllddllldd") == (3, 8)
    assert player.progress[settings.WINDOW].size == (900, 600)
    visit(
        player,
        ("", "4 6 2 2 - 3 cards left - The 24 game - Make 24"),
        ("f5", "3 3 8 8 - no way - The 24 game - Make 24"),
        ("f4", "7 6 7 3 - found 1 of 2 ways - Make 10"),
        ("d left enter", "7 4 8 3 - 3 cards left - Make 10"),
        ("tab", "Daily - cleared - Arrooow"),
        ("d left left enter", "Daily - 23 arrows left - Arrooow"),
        ("f3", "Endless - 23 arrows left - Arrooow"),
        ("f5", "Editor - 25 arrows - Arrooow"),
        ("f2 enter", "Maelstrom - 22 arrows left - Arrooow"),
        ("f2 4 enter", "Rings - 23 arrows left - Arrooow"),
        ("f2 2" + to("The fall"), "The fall - 22 arrows left - Arrooow"),
    )
    assert [player.app.context.find(Daily).days.cleared(date(2030, 1, day)) for day in (5, 6, 7)] == [None, False, True]


def test_the_third_release(open_save):
    player = open_save(THIRD)
    assert packs(player) == [
        ("My boards", [("My board 1", OTHER), ("My board 2", BOARD)]),
        ("Mazes", [("Rings", BOARD), ("", OTHER)]),
        ("迷路", [("", OTHER), ("", BOARD)]),
    ]
    assert player.progress[DETAILS] and player.progress[settings.MUTED] and player.place.difficulty == "hard"
    visit(
        player,
        ("", "75 100 50 3 5 9 - 5 cards left - Countdown - Make 443"),
        ("f9", "Timed run - Countdown"),
        ("g g", "Timed run - Make 10", "Best 1"),
        ("f5", "25 50 75 100 3 6 - 2 ways - Countdown - Make 952"),
        ("f8", "Worksheet - 12 hands - Make 10"),
        ("f4", "7 6 7 3 - found 1 of 2 ways - Make 10", "Your streak: 1 day"),
        ("f2", "Stages - Make 10", "3 / 120"),
        ("enter", "3 3 3 3 - 2 cards left - Make 10"),
        ("f2 up enter", "3 3 4 8 - 3 cards left - Make 10"),
        ("tab", "Daily - 20 arrows left - Arrooow", HelpUsed.HINT),
        ("d left left enter", "Daily - 23 arrows left - Arrooow"),
        ("f3", "Endless - 22 arrows left - Arrooow"),
        ("r", "Endless - 25 arrows left - Arrooow", "Won 1 · Without help: 1 in a row, best 1"),
        ("f5", "Editor - 25 arrows - Arrooow"),
        ("f2", "Beyond reason - Arrooow", "6 / 204"),
        ("enter", "Maelstrom - 22 arrows left - Arrooow", HelpUsed.HINT),
        ("f2 2" + to("Shoelace"), "Shoelace - 23 arrows left - Arrooow"),
        ("f2 4 enter", "Rings - 23 arrows left - Arrooow"),
    )
    assert player.progress.file.entries["preview"] == "false"


def test_the_fourth_release(open_save):
    player = open_save(FOURTH)
    assert packs(player) == [
        ("My boards", [("Other", OTHER)]),
        ("Pasted Mon 7 January", [("Rings", BOARD), ("Other", OTHER)]),
    ]
    assert player.progress[settings.MUTED] and not player.progress[PREVIEW]
    visit(
        player,
        ("", "Timed run - Paused - Score 0 - Countdown - Make 803", "0:27"),
        ("space", "Timed run - 25 1 10 9 10 7 - Score 0 - Countdown - Make 803", "End the round"),
        ("s", "Timed run - Score 0 - Countdown", "Target 426: nothing made"),
        ("f3", "50 75 1 10 9 2 - 6 cards left - Countdown - Make 451"),
        ("f5", "2 3 4 8 - 13 ways - Make 10"),
        ("f2", "Stages - Make 10", "3 / 120"),
        ("enter", "3 3 4 8 - 3 cards left - Make 10"),
        ("f4", "7 6 7 3 - found 1 of 2 ways - Make 10", "Your streak: 1 day", "Share"),
    )
    assert player.place.stars_won == 3
    visit(
        player,
        ("tab", "Editor - 25 arrows - Arrooow"),
        ("f3", "Endless - 16 arrows left - Arrooow"),
        ("r", "Endless - 20 arrows left - Arrooow", "Won 1"),
        ("f4", "Daily - 8 arrows left - Arrooow", HelpUsed.HINT),
        ("r", "Daily - 16 arrows left - Arrooow", HelpUsed.NONE),
        ("d left enter", "Daily - cleared - Arrooow", "Share"),
    )
    assert player.place.stars_won == 3
    visit(
        player,
        ("d left enter", "Daily - 22 arrows left - Arrooow"),
        ("f2", "Beyond reason - Arrooow", "13 / 204"),
        ("enter", "Shoelace - 18 arrows left - Arrooow", HelpUsed.SOLVER),
        ("f2 2" + to("Maelstrom"), "Maelstrom - 22 arrows left - Arrooow", HelpUsed.HINT),
        ("f2 1", "Stages - Arrooow", "3 / 120"),
        ("4", "Pasted Mon 7 January - Arrooow", "3 / 6"),
        ("right enter", "Other - 23 arrows left - Arrooow"),
    )


def test_the_fifth_release(open_save):
    player = open_save(FIFTH)
    assert packs(player) == [
        ("My boards", [("Other", OTHER)]),
        ("Pasted Mon 7 January", [("Rings", BOARD), ("Other", OTHER)]),
    ]
    assert player.progress[settings.MUTED] and not player.progress[PREVIEW]
    visit(
        player,
        ("", "Timed run - Paused - Score 10 - Countdown - Make 426", "0:27"),
        ("f3", "8 7 7 2 - 3 cards left - Make 10"),
        ("f5", "2 3 4 8 - 13 ways - Make 10"),
        ("f2", "Stages - Make 10", "3 / 120"),
        ("enter", "3 3 4 8 - 3 cards left - Make 10"),
        ("f4", "1 1 2 6 - found 1 of 5 ways - Make 10", "Your streak: 1 day", "Share"),
        ("tab", "Editor - 25 arrows - Arrooow"),
        ("f3", "Endless - 14 arrows left - Arrooow", "Won 1"),
        ("f4", "Daily - 8 arrows left - Arrooow", HelpUsed.HINT),
        ("y", "Daily - 6 arrows left - Arrooow"),
        ("d left enter", "Daily - cleared - Arrooow", "Share", "Your streak: 1 day"),
        ("f2", "Stages - Arrooow", "10 / 120"),
        ("enter", "Stage 20 - 14 arrows left - Arrooow", HelpUsed.SOLVER),
        ("f2 4", "Pasted Mon 7 January - Arrooow", "3 / 6"),
        ("right enter", "Other - 23 arrows left - Arrooow"),
    )
    assert not {"arrooow help", "ten help", "more"} & player.progress.file.entries.keys()
    player.open(12)
    assert player.title == "Stage 12 - 7 arrows left - Arrooow" and player.place.attempt.ties.saved == ((11, 16),)


@pytest.mark.parametrize(("old", "is_on"), [("lessons", True), ("always", True), ("never", False)])
def test_the_preview_is_off_only_for_a_player_who_had_turned_it_off(open_save, old, is_on):
    assert open_save(THIRD, preview=old).progress[PREVIEW] is is_on


@pytest.mark.parametrize(
    ("index", "name", "title"), [(10, "Pinwheel", "Pinwheel"), (26, "Quicksand", "Quicksand"), (0, "Snake", "Snake")]
)
def test_a_stage_of_version_1_0_keeps_its_game_wherever_it_went(open_save, index, name, title):
    board = read_path(str(DATA / "stages-1.0.txt")).boards[index].board
    first = legal_taps(board)[-1]
    origin = {"shelf": "stages", "index": index, "name": f"Stage {index + 1}", "caption": name}
    player = open_save(FIRST, **{"chosen game": GAME | {"board": board, "steps": [first]} | origin})
    assert (player.title.split(" - ")[0], position(player)) == (title, tap(board, first))


def test_a_board_that_version_1_0_had_yet_to_deal_is_dealt(open_save):
    undealt = {"board": "." * 25, "steps": [], "done": 0, "aids": [0], "coach": False, "difficulty": "hard"}
    player = open_save(FIRST, **{"endless game": undealt})
    player.press("f3")
    assert player.place.difficulty == "hard" and not player.app.screen.attempt.is_won


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("light theme", "yes"),
        ("draft", "urd"),
        ("rules", [0, False, 0, 9]),
        ("typed cards", [1, 2, 101]),
        ("hand difficulty", "inhuman"),
        ("hand game", {"hand": [1, 0, 2, 3], "rules": [10, False, 0, 9], "steps": [[0, "/", 1]], "done": 1}),
        ("chosen game", 7),
        ("chosen game", CHOICE | {"steps": [99]}),
        ("chosen game", CHOICE | {"steps": [1]}),
        ("chosen game", CHOICE | {"done": 2}),
        ("chosen game", CHOICE | {"steps": [0, None]}),
        ("chosen game", CHOICE | {"aids": ["many"]}),
        ("endless game", GAME | {"difficulty": "cruel"}),
        ("daily game", GAME | {"day": "soon"}),
    ],
)
def test_an_entry_that_makes_no_sense_is_set_aside_and_told_once(start, tmp_path, name, value):
    write(tmp_path, FIRST, **{name: value})
    for is_told in True, False:
        player = start()
        player.look()
        player.press("f3", "f4", "f2", "escape", "tab", "tab")
        assert ("made no sense" in player.read()) == is_told
        assert len([name for name in player.progress.file.entries if name.startswith("set aside")]) == 1
        assert player.boards.packs.pack(MINE).boards


@pytest.mark.parametrize("words", ["found 1 of 15 ways", "作り方 1/15 発見", "찾은 풀이 1/15", "1手（最短15手）"])
def test_a_days_score_becomes_its_two_numbers(words):
    assert from_format_3({"ten score of 2030-01-07": json.dumps(words)}) == {"ten score of 2030-01-07": "[1, 15]"}


@pytest.mark.parametrize(
    ("game", "dealt", "ended", "seconds", "is_held", "phase"),
    [
        ("24", 0, 0, 180, False, "ready"),
        ("24", 6, 2, 90, False, "paused"),
        ("24", 6, 5, 0, False, "over"),
        ("countdown", 1, 1, 0, False, "ready"),
        ("countdown", 2, 1, 27, False, "playing"),
        ("countdown", 4, 4, 0, True, "ended"),
        ("countdown", 4, 4, 0, False, "over"),
    ],
)
def test_a_timed_run_gets_its_phase_and_keeps_its_hands(game, dealt, ended, seconds, is_held, phase):
    old = {"questions": list(range(dealt)), "results": [[3, 7, "3 + 4"]] * ended, "seconds": seconds, "closest": 5}
    old |= {"working": "2 + 3", "best_before": 9, "is_practice": True, "is_held": is_held}
    [run] = map(json.loads, from_format_3({f"timed run of {game}": json.dumps(old)}).values())
    assert (run["phase"], run["ahead"], run["made"], run["seconds"]) == (phase, list(range(ended, dealt)), 5, seconds)
    assert run["played"] == [[number, 3, 7, "3 + 4"] for number in range(ended)]
