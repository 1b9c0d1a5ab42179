"""The one reader of boards as text, however they were typed, pasted or saved.

JSON, a table or an exported pack is first cut into parts, and `lines` then reads each part as it does any other text.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from game.arrooow.rules.board import MOST_BOARDS, Board, is_board
from game.arrooow.rules.reading.cells import sketch_of
from game.arrooow.rules.reading.lines import boards_in
from game.arrooow.rules.reading.near_misses import FEWEST_CELLS, Fault, why_no_board
from game.arrooow.rules.reading.records import Part, at_line, exported_parts, json_parts, pack_name
from game.arrooow.rules.reading.tables import table_parts
from game.base.common import InputError, as_shown
from game.base.words import tr

_MIB = 1024 * 1024
MOST_BYTES = 1 * _MIB
MOST_EXPORTED = 4 * _MIB  # for a pack as `written` gives it, which with the longest names is nearly this
LONGEST_NAME = 80

# What cannot be shown or saved: control codes, halves of surrogate pairs, and the two codes that are no character.
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class NamedBoard(NamedTuple):
    name: str  # empty if the text gave none
    board: Board


class Pack(NamedTuple):
    name: str
    boards: list[NamedBoard]
    is_exported: bool = False  # whether its text said that it is a pack, and what it is called
    guesses: Mapping[str, str] = {}  # each of its files that is not Unicode, with the encoding that it was read as


class NoBoardError(InputError):
    """A text holds nothing that even resembles a board."""


def tidy_name(text: str) -> str:
    """One line, of a length that can be shown."""
    printable = _CONTROL.sub(" ", as_shown(text[:1000]))
    words = unicodedata.normalize("NFC", printable).split()
    name = " ".join(words)[:LONGEST_NAME]
    return name.strip(" \u200c\u200d")  # The cut may leave a space or an invisible joiner at the end.


def check_size(size: int, text: str) -> None:
    """Refuses a text of too many bytes. An exported pack may have more than others."""
    most = MOST_EXPORTED if text.lstrip("\ufeff").startswith("# Pack: ") else MOST_BYTES
    if size > most:
        raise InputError(tr("more than {most} MiB of text", most=most // _MIB))


def check_count(boards: int) -> None:
    if boards > MOST_BOARDS:
        raise InputError(tr("more than {most} boards", most=f"{MOST_BOARDS:,}"))


def _boards_of(part: Part) -> list[tuple[str, Board]]:
    if is_board(part.text):  # as most parts are
        return [("", part.text)]
    # A web page escapes two of the arrows, and a word processor joins three empty cells.
    text = part.text.replace("&gt;", ">").replace("&lt;", "<").replace("…", "...")
    try:
        boards = list(islice(boards_in(text), MOST_BOARDS + 1))
        if part.is_declared and not boards:
            raise why_no_board(sketch_of(text))
    except Fault as fault:
        raise at_line(part.line + text.count("\n", 0, fault.at), fault) from None
    return boards


def _named_boards(parts: Iterable[Part]) -> Iterator[NamedBoard]:
    for part in parts:
        if part.is_declared or len(part.text) >= FEWEST_CELLS:
            for at, (name, board) in enumerate(_boards_of(part)):
                yield NamedBoard(tidy_name(name if at or part.name is None else part.name), board)


def read_pack(text: str, name: str = "") -> Pack:
    """Read every board of a text. A near miss raises InputError with its line and cause.

    The name is for a text that does not give its own.
    """
    check_size(len(text), text)  # Characters first, as they are cheap to count. The real limit is in bytes.
    check_size(len(text.encode(errors="replace")), text)
    text = "\n".join(as_shown(text).splitlines())
    own_name = pack_name(text)
    parts = exported_parts(text) if own_name is not None else json_parts(text) or table_parts(text) or [Part(1, text)]
    try:
        boards = list(islice(_named_boards(parts), MOST_BOARDS + 1))
    except RecursionError:
        raise InputError(tr("the JSON is nested too deeply")) from None
    check_count(len(boards))
    if not boards:
        raise NoBoardError(tr("no board found (25 of the letters u, r, d and l)"))
    own_name = tidy_name(own_name or "")
    return Pack(own_name or name, boards, is_exported=bool(own_name))


def looks_like_boards(text: str) -> bool:
    """Whether the start of a text has a board, or anything that was meant as one."""
    try:
        read_pack(text[:50_000])
    except InputError as refusal:
        return not isinstance(refusal, NoBoardError)
    return True


def read_boards(text: str) -> list[NamedBoard]:
    """Every board in a text."""
    return read_pack(text).boards


def written(pack: Pack) -> str:
    """A text that `read_pack` reads as the same pack, whatever its names are like."""
    boards = (f"# Name: {name}\n{board}\n" if name else f"{board}\n" for name, board in pack.boards)
    return f"# Pack: {pack.name}\n\n" + "".join(boards)
