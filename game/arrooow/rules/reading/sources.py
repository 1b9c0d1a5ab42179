"""Where boards come from: an argument, files, a folder or standard input."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from game.arrooow.rules.reading.notation import (
    MOST_BYTES,
    MOST_EXPORTED,
    NoBoardError,
    Pack,
    check_count,
    check_size,
    read_pack,
    tidy_name,
)
from game.base.bundled import LEVELS
from game.base.common import InputError
from game.base.files import cause_of
from game.base.words import tr

_ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932", "cp949"
_MOST_FILES_NAMED = 3
_LONGEST_QUOTE = 80  # of an argument that is refused
_NUMBER = re.compile(r"(\d+)")
_PICTURES = ".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".bmp"

Tell = Callable[[str, str], object]  # it is told the name of each thing in a folder that is passed over, and why


def on_guesses(pack: Pack) -> str:
    """A sentence on the encodings that were guessed, if any were. A short text in an old encoding fits several."""
    if not pack.guesses:
        return ""
    files = ", ".join(islice(pack.guesses, _MOST_FILES_NAMED))
    if len(pack.guesses) > _MOST_FILES_NAMED:
        files += "…"
    encodings = set(pack.guesses.values())
    return tr(
        "{files}: read as {encoding}, which is a guess; saving as UTF-8 avoids the doubt.",
        files=files,
        encoding=", ".join(sorted(encodings)),
    )


def _together(name: str, packs: list[Pack]) -> Pack:
    """Several packs as one."""
    boards = [board for pack in packs for board in pack.boards]
    check_count(len(boards))
    guesses = {file: encoding for pack in packs for file, encoding in pack.guesses.items()}
    return Pack(name, boards, guesses=guesses)


def _read_stream(stream: BinaryIO, name: str, file: str) -> Pack:
    """The pack in some bytes. `name` is for the pack, and `file` for telling of a guessed encoding."""
    import chardet  # slow to import, and a board given as an argument does without it

    data = stream.read(MOST_EXPORTED + 1)  # One byte more shows that there is too much.
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES + 1, no_match_encoding="cp932")[
        "encoding"
    ]
    if not encoding:
        raise NoBoardError(tr("not a text file"))
    text = data.decode(encoding, errors="replace")
    check_size(len(data), text)
    is_sure = data.isascii() or encoding.lower().startswith("utf")
    return read_pack(text, name)._replace(guesses={} if is_sure else {file: encoding})


def _shown(path: str) -> str:
    """A file's or a folder's name, as a message gives it."""
    return tidy_name(os.path.basename(os.path.abspath(path)))


@contextmanager
def _blaming(path: str) -> Iterator[None]:
    """What goes wrong inside is told with the file's name."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{_shown(path)}: {cause_of(error)}") from error
    except InputError as error:
        raise InputError(f"{_shown(path)}: {error}") from error


def _read_file(path: str) -> Pack:
    file = _shown(path)
    stem, _ = os.path.splitext(file)
    with open(path, "rb") as stream:
        return _read_stream(stream, stem or tr("Pack"), file)


def _as_people_sort(path: str) -> list[str | int]:
    """`stage2` comes before `stage10`."""
    parts = _NUMBER.split(path.casefold())
    return [int(part) if part.isdecimal() else part for part in parts]


def _read_entry(path: str) -> Pack:
    """One thing in a folder. What is no file raises NoBoardError, and so is passed over."""
    if not os.path.isfile(path):
        raise NoBoardError(tr("a folder inside the folder") if os.path.isdir(path) else tr("not a file"))
    return _read_file(path)


def _read_folder(path: str, tell: Tell) -> Pack:
    with _blaming(path):
        entries = [entry.path for entry in os.scandir(path) if not entry.name.startswith(".")]
    if Path(path).absolute() == LEVELS:  # the folders in the game's own are known to hold no stages of Arrooow
        entries = list(filter(os.path.isfile, entries))
    packs = []
    passed_over = []
    for entry in sorted(entries, key=lambda name: (_as_people_sort(name), name)):  # `A1` is before `a1`
        with _blaming(entry):
            try:
                packs.append(_read_entry(entry))
            except NoBoardError as error:
                passed_over.append((_shown(entry), str(error)))
        check_count(sum(len(pack.boards) for pack in packs))
    if not packs:
        raise InputError(tr("{folder}: no board found in this folder", folder=path))
    for name, cause in passed_over:
        tell(name, cause)
    return _together(_shown(path) or tr("Pack"), packs)


def read_path(path: str, tell: Tell = lambda name, cause: None) -> Pack:
    """The pack in a file, or in the files of a folder."""
    if os.path.isdir(path):
        return _read_folder(path, tell)
    with _blaming(path):
        return _read_file(path)


def read_paths(paths: list[str], tell: Tell = lambda name, cause: None) -> Pack:
    """One pack of the boards in all the paths, with the name of the first."""
    packs = [read_path(path, tell) for path in paths]
    return _together(packs[0].name, packs)._replace(is_exported=packs[0].is_exported)


def read_dropped(paths: list[str]) -> tuple[Pack, list[str]]:
    """The pack, and the names passed over. A pipe or a device is refused, as reading it might never end."""
    for path in paths:
        if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
            raise InputError(tr("{file}: not a file or a folder", file=_shown(path)))
    if len(paths) == 1 and paths[0].lower().endswith(_PICTURES):
        raise InputError(tr("{file} is a picture. Type its arrows in the Editor.", file=_shown(paths[0])))
    passed_over: list[str] = []
    return read_paths(paths, lambda name, cause: passed_over.append(name)), passed_over


def read_source(words: list[str]) -> Pack:
    """The boards that a command's SOURCE stands for. What is passed over or guessed is told on standard error."""
    pack = _read_source(words)
    if guessed := on_guesses(pack):
        print(f"arrooow: {guessed}", file=sys.stderr)
    return pack


def _read_source(words: list[str]) -> Pack:
    if words == ["-"]:
        if sys.stdin is None:
            raise InputError(tr("standard input is closed"))
        return _read_stream(sys.stdin.buffer, tr("Piped boards"), tr("standard input"))
    names_a_file = any(map(os.path.isfile, words))
    all_exist = all(map(os.path.exists, words))  # One is not enough, as `.` is also an empty cell.
    if names_a_file or all_exist:
        return read_paths(words, lambda name, cause: print(f"arrooow: passed over {name}: {cause}", file=sys.stderr))
    text = " ".join(words)
    try:
        return read_pack(text, tr("Typed boards"))
    except NoBoardError:
        quoted = repr(text[:_LONGEST_QUOTE])
        raise InputError(tr("{text}: no such file or folder, and no board found in it", text=quoted)) from None
