"""A save has one window. A later launch leaves a note of what it was to open, and ends once the window has taken it."""

import os
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.base.common import InputError
from game.base.words import tr

_PATIENCE = 20.0  # seconds; the window may itself be starting, from a slow disk


class OneWindow:
    def __init__(self, save: Path) -> None:
        self._notes = save.with_name("launches")
        # The system lets go of this kind of lock when a process ends, however it ends.
        self._lock = FileLock(save.with_suffix(".lock"), blocking=False, fallback_to_soft=False)

    def _try_lock(self) -> bool:
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:  # the folder cannot be written, so there is no work in it to guard
            pass
        return True

    def claim(self, note: str) -> bool:
        """True if this launch is to be the window. False if the open one has taken the note."""
        if self._try_lock():
            return True
        path = self._leave_note(note)
        deadline = time.monotonic() + _PATIENCE
        try:
            while path.exists():
                if self._try_lock():  # the window has closed meanwhile
                    return True
                if time.monotonic() > deadline:
                    raise InputError(tr("the game is open already, but its window does not answer"))
                time.sleep(0.05)
        finally:
            path.unlink(missing_ok=True)
        return False

    def _leave_note(self, note: str) -> Path:
        """It is written under another name first, so that the window never reads half of it."""
        path = self._notes / f"{time.time_ns()}-{os.getpid()}.json"
        unfinished = path.with_suffix(".part")
        self._notes.mkdir(exist_ok=True)
        unfinished.write_text(note, encoding="utf-8")
        unfinished.rename(path)
        return path

    def take_notes(self) -> list[str]:
        """Read and remove those that later launches have left, the oldest first."""
        notes = []
        with suppress(OSError):
            for path in sorted(self._notes.glob("*.json")):
                note = path.read_text(encoding="utf-8", errors="replace")
                path.unlink()
                notes.append(note)
        return notes

    def release(self) -> None:
        self._lock.release()
