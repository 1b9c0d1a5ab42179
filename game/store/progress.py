"""What the player has done and chosen. It is kept in memory, and each change is saved as it happens."""

import json
import os
import time
from datetime import date
from pathlib import Path
from typing import cast

import platformdirs

from game.base.words import tr
from game.store.recovery import SET_ASIDE
from game.store.savefile import SaveFile
from game.store.settings import UNSOUND, Setting, Value


def default_path() -> Path:
    folder = os.environ.get("ARROOOW_HOME") or platformdirs.user_data_dir("arrooow", appauthor=False)
    return Path(folder) / "progress.sqlite3"


def documents_folder() -> Path:
    """Where files go that the player asks for, such as a worksheet."""
    return Path(os.environ.get("ARROOOW_HOME") or platformdirs.user_documents_dir())


def _as_plain_data(part: object) -> object:
    """For what JSON has no form of its own: a date, or a dataclass."""
    return part.isoformat() if isinstance(part, date) else vars(part)


def as_json(value: object) -> str:
    return json.dumps(value, default=_as_plain_data)


class Progress:
    """An entry is checked when it is first asked for. One that nothing asks for is left as it is."""

    def __init__(self, path: Path) -> None:
        self.file = SaveFile(path)
        self._values: dict[str, object] = {}

    def __getitem__(self, setting: Setting[Value]) -> Value:
        name = setting.name
        texts = self.file.entries
        if name in texts and name not in self._values:
            try:
                self._values[name] = setting.read(json.loads(texts[name]))
            except UNSOUND:
                self._set_aside(name, setting.about)
        return cast(Value, self._values.get(name, setting.default))

    def __setitem__(self, setting: Setting[Value], value: Value) -> None:
        """None removes the entry. While the save has yet to be read, a change is ignored."""
        if self[setting] != value and not self.file.is_waiting:
            self._values[setting.name] = value
            text = None if value is None else as_json(value)
            self.file.write(setting.name, text, setting.about)

    def _set_aside(self, name: str, about: str) -> None:
        """Keep an entry that makes no sense under a name that nothing reads, and tell the player."""
        self.file.write(f"{SET_ASIDE} {time.time_ns()} {name}", self.file.entries[name])
        self.file.write(name, None)
        told = tr("An entry in your save made no sense, and was set aside: {kind}.", kind=tr(about) or name)
        if told not in self.file.notices:
            self.file.notices.append(told)

    def each(self, kind: Setting[Value]) -> dict[str, Value]:
        """The value of every `kind.of(key)` that has been saved, by key."""
        start = kind.of("").name
        keys = [name.removeprefix(start) for name in self.file.entries if name.startswith(start)]
        values = {key: self[kind.of(key)] for key in keys}
        # Reading them has set aside any that made no sense.
        return {key: value for key, value in values.items() if start + key in self.file.entries}

    def toggle(self, option: Setting[bool]) -> None:
        self[option] = not self[option]

    def keep_highest(self, record: Setting[int], number: int) -> None:
        self[record] = max(self[record], int(number))
