"""The save, as JSON by name, and the thread that writes it. Whatever is wrong with it, the game goes on and says so."""

import os
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

from game.base.files import cause_of
from game.base.words import tr
from game.store import database, recovery
from game.store.database import Entries, NewerError, is_busy, is_damage

_SLOW_DISK = 5.0  # seconds that quitting waits for the last write
_FAULTS = OSError, UnicodeError, sqlite3.Error, NewerError


class SaveFile:
    """Read once. Writes go through a thread, so a slow disk never delays a frame."""

    def __init__(self, path: Path) -> None:
        self.entries: Entries = {}
        self.notices: list[str] = []  # for the player, who has not been shown them yet
        self.recovery: recovery.Recovery | None = None  # likewise
        self.is_waiting = True  # for another program to let go of the file, which has yet to be read
        self._path = path.absolute()
        self._fault: Exception | None = None  # why changes are not reaching the file
        self._unsaved: dict[str, str] = {}  # what each changed entry is about, by its name
        self._damaged: Path | None = None  # where the file is to be moved, once a sound one has been written
        self._changed = threading.Condition()
        self._has_work = False  # whether the thread is to write now
        self._is_closed = False
        self._thread: threading.Thread | None = None  # it starts once the save has been read
        self.open()

    @property
    def folder(self) -> Path:
        """Where it really is, as the Microsoft Store's Python is given a private folder under the usual name."""
        return Path(os.path.realpath(self._path.parent))

    @property
    def trouble(self) -> str:
        """Why nothing is being saved, for as long as that is so."""
        fault = self._fault
        if not fault:
            return ""
        if isinstance(fault, NewerError):
            return tr("Your save is from a newer version, and is left as it is.")
        if not is_busy(fault):
            return tr("Your save cannot be used: {cause}", cause=cause_of(fault))
        if self._thread:
            return tr("Another program is using your save. The game will keep trying.")
        return tr("You chose to play without saving.")

    @property
    def unsaved(self) -> list[str]:
        """What the player would lose by quitting now."""
        with self._changed:
            return list(dict.fromkeys(filter(None, self._unsaved.values())))

    def open(self) -> None:
        """A save that cannot be read is never written, as that would put a new start over what it holds."""
        try:
            self.entries, self.recovery = recovery.load(self._path)
        except _FAULTS as error:
            self._fault = error
            self.is_waiting = is_busy(error)
            return
        self._fault = None
        self.is_waiting = False
        if self.recovery:
            self._damaged = self.recovery.damaged
            self._unsaved = dict.fromkeys(self.entries, "")
        backs_up = not self.recovery and recovery.has_progress(self.entries)
        self._thread = threading.Thread(target=self._work, args=(backs_up,), name="saver", daemon=True)
        self._thread.start()
        self.flush(seconds=0)

    def write(self, name: str, text: str | None, about: str = "") -> None:
        """Change an entry, or with no text remove it. The thread then takes that to the file."""
        with self._changed:
            if text is None:
                self.entries.pop(name, None)
            else:
                self.entries[name] = text
            self._unsaved[name] = about
        self.flush(seconds=0)

    def flush(self, seconds: float = _SLOW_DISK) -> None:
        """Have all that is unsaved tried now, and wait for that, but no longer than this."""
        with self._changed:
            self._has_work = bool(self._thread and self._thread.is_alive()) and self._is_behind()
            self._changed.notify_all()
            if seconds:
                self._changed.wait_for(lambda: not self._has_work, seconds)

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        if self._thread:
            self._thread.join(_SLOW_DISK)

    def _is_behind(self) -> bool:
        """Whether the file lacks a change, is damaged, or has disappeared."""
        return bool(self._unsaved or self._damaged or (self.entries and not os.path.exists(self._path)))

    # The thread

    def _work(self, backs_up: bool) -> None:
        if backs_up:
            with suppress(*_FAULTS):  # the last backup then stays
                database.copy(self._path, recovery.backup_of(self._path))
        while self._wait_for_work():
            with self._changed:
                entries = dict(self.entries)
                changed = list(self._unsaved)
            try:
                self._save(entries, changed)
                self._note_written(entries)
            except _FAULTS as error:
                self._note_fault(error)

    def _wait_for_work(self) -> bool:
        """False once the file is closed. Every second it looks again, so a write that failed is retried."""
        with self._changed:
            while not self._changed.wait_for(lambda: self._has_work or self._is_closed, timeout=1):
                self._has_work = self._is_behind()
            return self._has_work

    def _save(self, entries: Entries, changed: list[str]) -> None:
        if not self._damaged:
            try:
                database.write(self._path, entries, changed)
                return
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                self._damaged = recovery.place_for_damaged(self._path)
        recovery.rebuild(self._path, entries, self._damaged)
        self._damaged = None

    def _note_written(self, written: Entries) -> None:
        """An entry that has changed again meanwhile is still unsaved."""
        with self._changed:
            for name in list(self._unsaved):
                if self.entries.get(name) == written.get(name):
                    del self._unsaved[name]
            self._fault = None
            self._has_work = bool(self._unsaved)
            self._changed.notify_all()

    def _note_fault(self, fault: Exception) -> None:
        with self._changed:
            self._fault = fault
            self._has_work = False
            self._changed.notify_all()
