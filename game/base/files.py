"""Writing a file for a person to keep, and showing it to them."""

import os
import re
import shutil
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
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


# Some system forbids each of these in a file's name, or hides a file whose name starts so.
_FORBIDDEN = re.compile(r'[\\/:*?"<>|\x00-\x1f]|^[. ]')
# Windows keeps these names for devices, even with a suffix.
_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", re.IGNORECASE)
_LONGEST_STEM = 150  # bytes


def cause_of(error: Exception) -> str:
    """Why a file could not be read or written."""
    cause = getattr(error, "strerror", None) or str(error)
    return tr(cause) if cause in _CAUSES else cause


def _allowed_everywhere(stem: str) -> str:
    """A file's name, without its suffix, changed so that any system will take it."""
    stem = _FORBIDDEN.sub("_", stem)
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore")  # a letter that was cut in two is dropped
    return _WINDOWS_DEVICE.sub(r"\1_", stem)


def _unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path = folder / f"{stem}{suffix}"
    number = 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{suffix}"
    return path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of this one only if all goes well."""
    path = Path(os.path.realpath(path))  # a link stays a link
    unfinished = path.with_name(f".{_allowed_everywhere(path.name)}.part")
    unfinished.unlink(missing_ok=True)
    try:
        yield unfinished
        if path.exists():
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def write_whole(path: Path, text: str) -> None:
    """Write all of a text, or leave the file as it was."""
    if path.is_file():
        path.open("a").close()  # a read-only file is refused, though it could be replaced
    elif path.exists():  # a pipe or a device cannot be replaced
        path.write_text(text, encoding="utf-8")
        return
    with replacing(path) as unfinished, unfinished.open("x", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())  # some disks say only now that they are full


def write_new(folder: Path, stem: str, suffix: str, text: str) -> Path:
    """Write a file that never takes the place of another: `name.txt` is followed by `name 2.txt`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = _unused_path(folder, _allowed_everywhere(stem), suffix)
        write_whole(path, text)
    except OSError as error:
        raise InputError(tr("cannot write in {folder}: {cause}", folder=folder, cause=cause_of(error))) from error
    return path


def show(path: Path) -> None:
    """Open a file in the browser, on a thread of its own, as some browsers keep the caller waiting until they close."""
    whole = path.absolute()
    where = str(whole) if sys.platform == "win32" else whole.as_uri()  # Windows does not decode a URI's letters
    Thread(target=webbrowser.open, args=(where,), daemon=True).start()
