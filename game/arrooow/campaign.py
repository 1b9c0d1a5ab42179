"""The stages in `levels/`: a file for each chapter, whose first line is its title.

Each board has its name on the line above it. A line above that, starting with `>`, is the stage's prompt.
"""

import re
from functools import cache
from typing import NamedTuple

from game.arrooow.board import Board
from game.arrooow.notation import read_boards
from game.paths import LEVELS


class Stage(NamedTuple):
    chapter: str
    name: str
    board: Board
    prompt: str


@cache
def stages() -> list[Stage]:
    found = []
    for path in sorted(LEVELS.glob("*.txt")):
        text = path.read_text(encoding="utf-8-sig")
        chapter = text.partition("\n")[0].strip("# ")
        prompts = {name: prompt for prompt, name in re.findall(r"^> (.+)\n(.+)", text, re.MULTILINE)}
        for name, board in read_boards(text):
            found.append(Stage(chapter, name.split(": ")[-1], board, prompts.get(name, "")))
    return found
