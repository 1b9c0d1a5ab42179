"""Damages every cell of each full save, and every value in its JSON, and checks that each costs one entry at most.

python -m tools.damage

Every damaged save is upgraded in memory, and each entry that differs is read by the game's own setting. That is cheap.
Playing is not, so of the damages that leave the game with the same kind of change, only the first is played: the game
is started on that file, and drawn on every screen.
"""

import json
import sqlite3
import tempfile
from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tqdm import tqdm

from game.base.words import tr
from game.store.database import FORMAT, Entries, entries_of
from game.store.progress import Progress
from game.store.settings import UNSOUND, WINDOW, Setting
from game.ui.placement import placement
from tools.player import Player

_DATES = ("0001-01-01", "9999-12-31")
_BAD_JSON = ("soon", "", "{", "[1]", "null", "1e999", "[" * 5000, '{"board": 7}')
JUNK = (*_BAD_JSON, *_DATES, 1e999, -1, 2**62, b"\xff\x00", None)  # for a whole cell
LEAVES = (None, -1, 1, 2**70, 1.5, "", *_DATES)  # for a value inside a cell of JSON

_DATA = Path(__file__).parent.parent / "tests" / "data"
_FILE = "progress.sqlite3"
_TOUR_OF_A_PUZZLE = "f2 l end enter enter f3 up f9 f4 d f5 f8 f6"
# All hands takes longer than every other screen together, so it is visited only for the kinds of entry that it reads.
_ALL_HANDS = "f7"
_READ_BY_ALL_HANDS = {"rules", "ways", "details"}
_SMALL_WINDOW = 224, 144


class Damage(NamedTuple):
    save: str  # the SQL that makes the sound save
    table: str
    row: int
    column: str
    value: object

    def apply(self, database: sqlite3.Connection) -> bool:
        """Says whether the table's own rules allowed it."""
        change = f"UPDATE OR IGNORE {self.table} SET {self.column} = ? WHERE rowid = ?"
        return database.execute(change, (self.value, self.row)).rowcount > 0

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """An error that is raised inside names this damage."""
        try:
            yield
        except Exception as error:
            error.add_note(f"with {self.table}.{self.column} of row {self.row} as {self.value!r}")
            raise


class Change(NamedTuple):
    """What the game meets because of a damage."""

    kind: str  # of entry
    how: Hashable


class Findings(NamedTuple):
    tried: int
    costly: int  # how many of those had an entry set aside
    to_play: dict[Change, Damage]  # the first to make each change


# The sound saves


def released_saves() -> dict[str, str]:
    """The SQL of a full save of each release, by the name of its file."""
    return {path.name: path.read_text("utf-8") for path in sorted(_DATA.glob("save-format-*.sql"))}


@contextmanager
def _folder_with(save: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(Path(folder, _FILE))) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.executescript(save)
        yield Path(folder)


def upgraded(save: str) -> str:
    """The same save in today's format, once it has been played."""
    with _folder_with(save) as folder:
        _tour(folder)
        with closing(sqlite3.connect(folder / _FILE)) as database:
            return "\n".join([f"PRAGMA user_version = {FORMAT};", *database.iterdump()])


# The damages


def _spoilt(value: object, leaf: object) -> Iterator[object]:
    """Some JSON with each value replaced in turn, and each field left out. A list's ends stand for all of it."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            for new in leaf, *_spoilt(part, leaf):
                yield value | {key: new}
    elif isinstance(value, list) and value:
        for at in {0, len(value) - 1}:
            for new in leaf, *_spoilt(value[at], leaf):
                yield [*value[:at], new, *value[at + 1 :]]


def _bad_values(cell: object, junk: Sequence[object], leaves: Sequence[object]) -> list[object]:
    values = list(junk)
    if isinstance(cell, str) and cell.startswith(("[", "{")):
        for leaf in leaves:
            values += [json.dumps(spoilt) for spoilt in _spoilt(json.loads(cell), leaf)]
    return list(dict.fromkeys(values))


def damages(save: str, junk: Sequence[object] = JUNK, leaves: Sequence[object] = LEAVES) -> list[Damage]:
    found = []
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(save)
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            rows = database.execute(f"SELECT rowid, * FROM {table}")
            _, *columns = (name for name, *_ in rows.description)
            for row, *cells in rows:
                for column, cell in zip(columns, cells, strict=True):
                    found += [Damage(save, table, row, column, value) for value in _bad_values(cell, junk, leaves)]
    return found


# Playing a save


def _tour(folder: Path, *more_keys: str) -> Entries:
    """The game must get through every screen with the save that is there. Returns the entries that it then holds."""
    player = Player(folder)
    player.resize(_SMALL_WINDOW)
    placement(player.progress[WINDOW], [(1920, 1080)])
    player.draw()
    for _ in player.app.context.tabs:
        for key in *_TOUR_OF_A_PUZZLE.split(), *more_keys, "tab":
            player.press(key)
            player.draw()
            assert tr("Something went wrong: {cause}", cause="") not in player.app.context.toast.text
    player.quit()
    assert not player.progress.file.trouble
    assert not list(folder.glob("*-damaged-*"))
    return player.progress.file.entries


def play(change: Change, damage: Damage) -> None:
    more_keys = [_ALL_HANDS] if change.kind in _READ_BY_ALL_HANDS else []
    with damage.blamed(), _folder_with(damage.save) as folder:
        with closing(sqlite3.connect(folder / _FILE)) as database, database:
            damage.apply(database)
        aside = [name for name in _tour(folder, *more_keys) if name.startswith("set aside")]
        assert len(aside) <= 1, aside


# Reading a save


def _kind(name: str) -> str:
    """It is `ten daily` for `ten daily of 2030-01-06`. All records are of one kind, as they are read alike."""
    if name.startswith("record "):
        return "record"
    kind, _, _ = name.partition(" of ")
    return kind


def _settings(save: str) -> dict[str, Setting[object]]:
    """Each kind of setting that the game asks for while it plays the sound save."""
    asked = {}
    get = Progress.__getitem__

    def note_and_get(progress: Progress, setting: Setting[object]) -> object:
        asked[_kind(setting.name)] = setting
        return get(progress, setting)

    with _folder_with(save) as folder, patch.object(Progress, "__getitem__", note_and_get):
        _tour(folder)
    return asked


def _makes_sense(setting: Setting[object], text: str) -> bool:
    try:
        setting.read(json.loads(text))
    except UNSOUND:
        return False
    return True


def _difference(old: object, new: object) -> Hashable:
    """Where some JSON first differs from what it was, and what it has there: ("game", ("done", "1"))."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key in new and old[key] != new[key]:
                return key, _difference(old[key], new[key])
    if isinstance(old, list) and isinstance(new, list):
        for index, (old_part, new_part) in enumerate(zip(old, new, strict=False)):
            if old_part != new_part:
                return index, _difference(old_part, new_part)
    return json.dumps(new)


def _changes(sound: Entries, damaged: Entries, settings: dict[str, Setting[object]]) -> list[Change]:
    """One for each entry that differs."""
    changes = [Change(_kind(name), "missing") for name in sound if name not in damaged]
    for name, text in damaged.items():
        if text == sound.get(name):
            continue
        kind = _kind(name)
        if kind not in settings:
            changes.append(Change("unknown", "new"))
        elif not _makes_sense(settings[kind], text):
            changes.append(Change(kind, "set aside"))
        elif name in sound:
            changes.append(Change(kind, _difference(json.loads(sound[name]), json.loads(text))))
        else:
            changes.append(Change(kind, "new"))
    return changes


def read(save: str, to_try: Sequence[Damage]) -> Findings:
    """Upgrade and read the save with each of its damages in turn."""
    settings = _settings(save)
    tried = 0
    costly = 0
    to_play: dict[Change, Damage] = {}
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(save)
        sound = entries_of(database)
        unread = [name for name in sound if _kind(name) not in settings]
        assert not unread, f"the tour does not reach {unread}"
        for damage in tqdm(to_try, "Reading", leave=False, disable=None):
            with damage.blamed():
                if not damage.apply(database):
                    continue
                changes = _changes(sound, entries_of(database), settings)
                aside = [change.kind for change in changes if change.how == "set aside"]
                database.rollback()
                assert len(aside) <= 1, aside
            tried += 1
            costly += len(aside)
            for change in changes:
                to_play.setdefault(change, damage)
    return Findings(tried, costly, to_play)


def main() -> None:
    saves = released_saves()
    saves["today's format"] = upgraded(saves["save-format-3.sql"])
    to_play: dict[Change, Damage] = {}
    for name, save in saves.items():
        found = read(save, damages(save))
        to_play = found.to_play | to_play
        print(f"{name}: {found.tried:,} damaged saves were read, and {found.costly:,} of them lost one entry")
    # A forked process would inherit the state of this one's threads.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        games = [pool.submit(play, change, damage) for change, damage in to_play.items()]
        for game in tqdm(games, "Playing", leave=False, disable=None):
            if fault := game.exception():
                pool.shutdown(cancel_futures=True)
                raise fault
    print(f"{len(games):,} kinds of change were played, with no fault")


if __name__ == "__main__":
    main()
