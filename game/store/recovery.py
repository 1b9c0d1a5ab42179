"""The backup beside the save, and what the game opens with when the save is damaged, empty or missing."""

import json
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.base.files import replacing
from game.store import database
from game.store.database import Entries
from game.store.settings import UNSOUND

SET_ASIDE = "set aside"  # how the name of an entry starts, once it has been found to make no sense
_PROGRESS = " stars of ", "record ", "pack of ", "my board of ", "ways of "  # in the names of what is earned or made


class Recovery(NamedTuple):
    """What was done about a save that could not be used as it was."""

    kept: int  # entries of its own
    is_whole: bool  # whether those were all that it had
    restored: int  # entries from the backup
    backed_up: datetime | None  # when that was made, if it was used
    damaged: Path | None  # where the file is kept; None if it was empty or missing


def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-backup")


def place_for_damaged(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-damaged-{time.time_ns()}")


def has_progress(entries: Entries) -> bool:
    """Whether there is more than options and games, which even a new start saves."""
    return any(words in name for name in entries for words in _PROGRESS)


def _is_garbled(name: str, text: str) -> bool:
    """SQLite has no checksums, so damage inside an entry shows only here."""
    try:
        json.loads(text)
    except UNSOUND:
        return not name.startswith(SET_ASIDE)
    return False


def load(path: Path) -> tuple[Entries, Recovery | None]:
    """The save's entries, with the backup's in place of any that cannot be read. Nothing is written."""
    entries, is_sound, is_whole = database.read(path)
    legible = {name: text for name, text in entries.items() if not _is_garbled(name, text)}
    backup = backup_of(path)
    restored = {}
    if not (entries and is_whole):
        restored = {name: text for name, text in database.read(backup).entries.items() if name not in legible}
    elif garbled := entries.keys() - legible:
        restored = {name: text for name, text in database.read(backup).entries.items() if name in garbled}
    restored = {name: text for name, text in restored.items() if not _is_garbled(name, text)}
    is_usual = bool(entries) or not path.exists()  # the first start of all has no save
    if is_sound and is_usual and not restored:
        return entries, None
    recovery = Recovery(
        kept=len(legible),
        is_whole=is_whole and bool(entries) and legible == entries,
        restored=len(restored),
        backed_up=datetime.fromtimestamp(backup.stat().st_mtime) if restored else None,
        damaged=place_for_damaged(path) if entries or not is_sound else None,
    )
    return entries | restored, recovery


def rebuild(path: Path, entries: Entries, damaged: Path) -> None:
    """Write a new save, and only then move the damaged one away, with whatever SQLite keeps beside it."""
    with replacing(path) as unfinished:
        database.write(unfinished, entries)
        for ending in "-journal", "-wal", "-shm", "":
            with suppress(FileNotFoundError):
                Path(f"{path.resolve()}{ending}").rename(f"{damaged}{ending}")
