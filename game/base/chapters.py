"""The stages of either puzzle, as text: a file for each chapter, whose first line is its title.

A blank line parts one stage from the next. A line of a stage that starts with `?` is its tip, which is its first
hint, and one with `@` has the places that the tip speaks of, such as 52 for row 5, column 2. One that starts with `>`
is its prompt, which is shown from the start. The rest is its level and its name.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

Level = TypeVar("Level")  # what a game starts from

_NOTE = re.compile(r"^([>?@]) (.+)\n?", re.MULTILINE)  # the line of a tip or a prompt: its sign, and its words


class Stage(NamedTuple, Generic[Level]):
    chapter: str
    name: str
    level: Level
    prompt: str
    tip: str
    tip_places: tuple[int, ...]


def read_stages(folder: Path, read: Callable[[str], tuple[str, Level]]) -> list[Stage[Level]]:
    """`read` gives a stage's name and level from the lines that are not its tip or prompt."""
    found = []
    for path in sorted(folder.glob("*.txt")):
        title, *paragraphs = path.read_text(encoding="utf-8-sig").strip().split("\n\n")
        for paragraph in paragraphs:
            notes = dict(_NOTE.findall(paragraph))
            name, level = read(_NOTE.sub("", paragraph))
            places = tuple(map(int, notes.get("@", "").split()))
            found.append(Stage(title.strip("# "), name, level, notes.get(">", ""), notes.get("?", ""), places))
    return found
