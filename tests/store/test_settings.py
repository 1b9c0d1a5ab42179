import json
import sqlite3
from contextlib import closing

import pytest

from game.store import settings
from game.store.progress import Progress
from game.store.saved import flattened
from tests.support import BOARD, DATA

GAME = {"board": BOARD, "steps": [0], "done": 1, "aids": [0], "coach": False}
CHOICE = GAME | {"shelf": "", "index": 0, "name": "Mine", "caption": ""}


def loaded(tmp_path, name, value):
    """A setting, from a save in which it has been replaced."""
    with closing(sqlite3.connect(tmp_path / "save")) as database, database:
        database.executescript((DATA / "save-format-1.sql").read_text(encoding="utf-8"))
        database.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
    progress = Progress(tmp_path / "save")
    progress.file.close()
    assert progress.results
    return progress[settings.named(name)]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("muted", "yes"),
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
        ("chosen game", CHOICE | {"aids": [3]}),
        ("endless game", GAME | {"difficulty": "cruel"}),
        ("daily game", GAME | {"day": "soon"}),
    ],
)
def test_a_setting_that_makes_no_sense_keeps_its_default(tmp_path, name, value):
    assert loaded(tmp_path, name, value) == settings.named(name).default


def test_a_game_is_written_as_it_was_read(tmp_path):
    assert json.loads(json.dumps(loaded(tmp_path, "chosen game", CHOICE), default=flattened)) == CHOICE


def test_a_board_that_version_1_0_had_yet_to_deal_is_no_attempt(tmp_path):
    undealt = {"board": "." * 25, "steps": [], "done": 0, "aids": [0], "coach": False, "difficulty": "hard"}
    saved = loaded(tmp_path, "endless game", undealt)
    assert (saved.attempt, saved.difficulty) == (None, "hard")
