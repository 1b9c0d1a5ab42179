"""A save has one window. A later launch leaves a note of what it was to open, and ends once the window has taken it."""

import os
import time
import warnings
from contextlib import suppress
from glob import glob
from pathlib import Path

from filelock import FileLock, Timeout

from game.base.common import InputError
from game.base.files import cause_of
from game.base.words import tr
from game.store.database import make_folder_for

_CLEARED = ".cleared"
_PATIENCE = 20.0  # seconds; the window may itself be starting, from a slow disk


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _clear(note: Path) -> None:
    """The note is only renamed, as its launch may still be waiting. The window after this one removes it."""
    with suppress(OSError):
        if note.suffix == ".json":
            note.rename(note.with_suffix(_CLEARED))
        else:
            note.unlink()


def _put_back(note: Path) -> bool:
    """Says whether a new window had cleared the note, and not taken it."""
    try:
        note.with_suffix(_CLEARED).rename(note)
    except OSError:
        return False
    return True


class OneWindow:
    def __init__(self, save: Path) -> None:
        self.fault: OSError | None = None  # why this window has no lock, so that nothing keeps another off its save
        self._notes = save.with_name("launches")
        self._lock_file = save.with_suffix(".lock")
        # The system lets go of this lock when a process ends, however it ends. Where the file system has no locks,
        # the library makes do with a soft one: a file that names the process, and counts while that is running.
        self._lock = FileLock(self._lock_file, blocking=False)

    def claim(self, note: str) -> bool:
        """True if this launch is to be the window. False if the open one has taken the note."""
        if self._become_window():
            return True
        path = self._leave_note(note)
        deadline = time.monotonic() + _PATIENCE
        try:
            while path.exists() or _put_back(path):
                self._remove_empty_soft_lock()
                if self._become_window():  # the window has closed meanwhile
                    return True
                if time.monotonic() > deadline:
                    raise InputError(tr("the game is open already, but its window does not answer"))
                time.sleep(0.05)
        finally:
            _remove(path, path.with_suffix(_CLEARED))
        return False

    def _become_window(self) -> bool:
        """Take the lock, and clear the notes that were left for an earlier window. False if another has the lock."""
        try:
            make_folder_for(self._lock_file)
            # The notes are listed first, as any that comes once the lock is taken is for this window.
            old_notes = list(self._notes.glob("*"))
            with warnings.catch_warnings(action="ignore"):  # that the lock is a soft one
                self._lock.acquire()
        except Timeout:
            return False
        except OSError as error:  # the player must still be able to play, and to save
            self.fault = error
        else:
            for note in old_notes:
                _clear(note)
        return True

    def _remove_empty_soft_lock(self) -> None:
        """The system's lock leaves an empty file behind, which a soft lock would take as held for ever."""
        is_soft = hasattr(self._lock, "pid")  # only a soft lock names its process
        with suppress(OSError):
            if is_soft and self._lock_file.stat().st_size == 0:
                self._lock_file.unlink()

    def _leave_note(self, note: str) -> Path:
        """The note is written under another name first, so that the window never reads half of it."""
        path = self._notes / f"{time.time_ns()}-{os.getpid()}.json"
        unfinished = path.with_suffix(".part")
        try:
            self._notes.mkdir(exist_ok=True)
            unfinished.write_text(note, encoding="utf-8")
            unfinished.rename(path)
        except OSError as error:
            _remove(unfinished)
            told = tr("the game is open already, but nothing can be passed to it: {cause}", cause=cause_of(error))
            raise InputError(told) from error
        return path

    def take_notes(self) -> list[str]:
        """Read and remove the notes that later launches have left, the oldest first."""
        if self._lock.is_locked and not os.path.exists(self._lock_file):  # the folder has been deleted
            self._lock.release()
            self._become_window()
        notes = []
        for name in sorted(glob("*.json", root_dir=self._notes)):  # unlike `Path.glob`, it never raises
            path = self._notes / name
            with suppress(OSError):
                note = path.read_text(encoding="utf-8", errors="replace")
                path.unlink()
                notes.append(note)
        return notes

    def release(self) -> None:
        self._lock.release()
