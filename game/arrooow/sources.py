"""Where boards come from: an argument, a file, a folder or standard input."""

import os
import sys
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from game.arrooow.notation import MOST_BYTES, NamedBoard, NoBoardError, check_count, check_size, read_boards
from game.common import InputError


class Pack(NamedTuple):
    name: str
    boards: list[NamedBoard]


def _read_stream(stream: BinaryIO) -> list[NamedBoard]:
    import charset_normalizer  # slow to import, and a board given as an argument does without it

    data = stream.read(MOST_BYTES + 1)
    check_size(len(data))
    # Boards are not prose, so the library's defaults would misread them.
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if text is None or "\0" in str(text):
        raise NoBoardError("not a text file")
    return read_boards(str(text))


def _read_file(path: str) -> list[NamedBoard]:
    try:
        with open(path, "rb") as stream:
            return _read_stream(stream)
    except OSError as error:
        raise InputError(f"{os.path.basename(path)}: {error.strerror}") from error
    except InputError as error:
        raise type(error)(f"{os.path.basename(path)}: {error}") from error


def _read_folder(path: str) -> list[NamedBoard]:
    """The boards of its files in name order. Files with none, such as a README, are passed over."""
    try:
        files = sorted(entry.path for entry in os.scandir(path) if entry.is_file() and entry.name[0] != ".")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    boards: list[NamedBoard] = []
    for file in files:
        with suppress(NoBoardError):
            boards += _read_file(file)
        check_count(len(boards))
    if not boards:
        raise NoBoardError(f"{path}: no board found in this folder")
    return boards


def read_path(path: str) -> Pack:
    stem = os.path.splitext(os.path.basename(os.path.abspath(path)))[0]
    name = "".join(letter for letter in stem if letter.isprintable()) or "Pack"
    return Pack(name, _read_folder(path) if os.path.isdir(path) else _read_file(path))


def read_source(words: list[str]) -> Pack:
    """The boards that a command's SOURCE stands for: files and folders, `-`, or boards written out."""
    if words == ["-"]:
        return Pack("Piped boards", _read_stream(sys.stdin.buffer))
    if any(map(os.path.isfile, words)) or (len(words) == 1 and os.path.exists(words[0])):
        packs = [read_path(word) for word in words]
        check_count(sum(len(pack.boards) for pack in packs))
        return Pack(packs[0].name, [board for pack in packs for board in pack.boards])
    text = " ".join(words)
    try:
        return Pack("Typed boards", read_boards(text))
    except NoBoardError:
        raise InputError(f"{text[:80]!r}: no such file or folder, and no board found in it") from None
