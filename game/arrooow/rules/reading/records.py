"""Cuts JSON or an exported pack into parts, each of which is then read as plain text."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.arrooow.rules.board import CELLS
from game.base.common import InputError
from game.base.words import tr

_LABEL = re.compile(r"^[ \t]*+# (?P<kind>Pack|Name): (?P<name>.*)", re.MULTILINE)
_AROUND_JSON = re.compile(r"^(?:```|# |// |\$ ).*", re.MULTILINE)  # a fence, a comment, or the command that printed it
_JSON_START = re.compile(r'\s*+[\[{][\s\[{]*+"')
_JSON_STRING = re.compile(r'"(?>[^"\\]++|\\.)*+"')
_ONLY_JSON_CAN_READ = re.compile(r'"board"\s*+:|\\u[0-9a-f]{4}', re.IGNORECASE)
_NOT_A_SPACE = re.compile(r"\S")


class Part(NamedTuple):
    line: int
    text: str
    name: str | None = None  # of its first board; with None, that is named by the text before it
    is_declared: bool = False  # to be a board, so that it cannot be passed over


def at_line(line: int, cause: object) -> InputError:
    return InputError(tr("line {line}: {cause}", line=line, cause=cause))


# An exported pack


def pack_name(text: str) -> str | None:
    """The name that an exported pack gives itself, or None for any other text."""
    return next((label["name"] for label in _LABEL.finditer(text) if label["kind"] == "Pack"), None)


def exported_parts(text: str) -> Iterator[Part]:
    """A label is a name as it stands, even if it is like a board."""
    first, *rest = _LABEL.split(text)
    yield Part(1, first)
    line = 1 + first.count("\n")
    for kind, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield Part(line, after, name, is_declared=True) if kind == "Name" else Part(line, after)
        line += after.count("\n")


# JSON. An object is read as a tuple of pairs, as a dict would drop a key that comes twice.


def _lines_of_strings(text: str) -> Iterator[int]:
    """The line of each key and string in turn, which `json` does not tell."""
    for number, line in enumerate(text.split("\n"), 1):
        yield from [number] * len(_JSON_STRING.findall(line))


def _text_of(value: object, lines: Iterator[int]) -> tuple[int, str]:
    """A value as one line of text, and the line where it starts. It uses up the lines of its strings."""
    written = json.dumps(value, ensure_ascii=False)
    used = list(islice(lines, len(_JSON_STRING.findall(written))))
    return min(used, default=0), " ".join((value if isinstance(value, str) else written).split())


def _is_text(value: object) -> bool:
    """Whether it is a string, a list of short ones such as rows, or a list of such lists."""
    if not isinstance(value, list):
        return isinstance(value, str)
    leaves = (leaf for row in value for leaf in (row if isinstance(row, list) else [row]))
    return all(isinstance(leaf, str) and len(leaf) < len(CELLS) for leaf in leaves)


def _parts_of(value: object, lines: Iterator[int], name: str = "") -> Iterator[Part]:
    if _is_text(value):
        yield Part(*_text_of(value, lines), name)
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, str) or (item and isinstance(item, list | tuple)):  # No other can hold a string.
                yield from _parts_of(item, lines)
    elif isinstance(value, tuple):
        fields = {key.lower(): field for key, field in value}
        titles = [str(fields[key]) for key in ("name", "title") if isinstance(fields.get(key), str | int)]
        for key, field in value:
            line = next(lines)
            if key.lower() == "board":
                _, text = _text_of(field, lines)
                yield Part(line, "" if field is None else text, [*titles, ""][0], is_declared=True)
            elif "board" in fields and key.lower() in ("name", "title"):  # It is a name, even if it is like a board.
                _text_of(field, lines)
            else:
                yield from _parts_of(field, lines, [*titles, key][0])


def json_parts(text: str) -> Iterator[Part] | None:
    """None if a text is neither JSON nor JSON Lines, though it may look so, as a list in a program does."""
    text = _AROUND_JSON.sub("", text)
    if not _JSON_START.match(text):
        return None
    decoder = json.JSONDecoder(object_pairs_hook=tuple)
    values = []
    end = 0
    try:
        while start := _NOT_A_SPACE.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except (ValueError, RecursionError) as error:
        if _ONLY_JSON_CAN_READ.search(text):
            raise at_line(getattr(error, "lineno", 1), tr("the JSON is faulty or cut short")) from None
        return None
    return _parts_of(values, _lines_of_strings(text))
