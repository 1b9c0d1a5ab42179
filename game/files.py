"""Writing a file for a person to keep."""

from itertools import count
from pathlib import Path

from game.common import InputError


def write_new(folder: Path, stem: str, suffix: str, text: str) -> Path:
    """It never takes the place of another: `name.txt` is followed by `name 2.txt`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{stem}{f' {number}' * (number > 1)}{suffix}" for number in count(1))
        path = next(path for path in names if not path.exists())
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from error
    return path
