"""Writing a file for a person to keep, and showing it to them."""

import re
import sys
import webbrowser
from itertools import count
from pathlib import Path
from threading import Thread

from game.base.common import InputError
from game.base.words import phrase, tr

# What the system and SQLite most often say, which is in English whatever the player's language.
_CAUSES = {
    phrase("No such file or directory"),
    phrase("Permission denied"),
    phrase("No space left on device"),
    phrase("database or disk is full"),
    phrase("attempt to write a readonly database"),
    phrase("unable to open database file"),
}


def cause_of(error: Exception) -> str:
    """Why a file could not be read or written."""
    cause = getattr(error, "strerror", None) or str(error)
    return tr(cause) if cause in _CAUSES else cause


def write_new(folder: Path, stem: str, suffix: str, text: str) -> Path:
    """It never takes the place of another: `name.txt` is followed by `name 2.txt`."""
    stem = re.sub(r'[\\/:*?"<>|]|^[. ]', "_", stem).encode()[:150].decode(errors="ignore")  # as every system allows
    stem = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", r"\1_", stem)  # the names of Windows's devices
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{stem}{f' {number}' * (number > 1)}{suffix}" for number in count(1))
        path = next(path for path in names if not path.exists())
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(tr("cannot write in {folder}: {cause}", folder=folder, cause=cause_of(error))) from error
    return path


def show(path: Path) -> None:
    """In the browser. It is asked on a thread of its own, as some keep the caller waiting until they are closed."""
    whole = path.absolute()
    where = str(whole) if sys.platform == "win32" else whole.as_uri()  # Windows does not decode a URI's letters
    Thread(target=webbrowser.open, args=(where,), daemon=True).start()
