"""The stages in `levels/`: a file for each chapter, whose first line is its title.

Each board has its name on the line above it. Above that, a line that starts with `?` is the stage's tip, which is
its first hint. One that starts with `>` is its prompt, which is shown from the start.
"""

import re
from functools import cache
from typing import NamedTuple

from game.arrooow.board import EMPTY, Board
from game.arrooow.notation import NamedBoard, read_boards
from game.common import LEVELS


class Stage(NamedTuple):
    chapter: str
    name: str
    board: Board
    prompt: str
    tip: str

    @property
    def is_lesson(self) -> bool:
        """A lesson is small enough to see through."""
        return EMPTY in self.board


@cache
def stages() -> list[Stage]:
    found = []
    for path in sorted(LEVELS.glob("*.txt")):
        title, *paragraphs = path.read_text(encoding="utf-8-sig").strip().split("\n\n")
        for paragraph in paragraphs:
            notes = dict(re.findall(r"^([>?]) (.+)", paragraph, re.MULTILINE))
            [(name, board)] = read_boards(paragraph)
            found.append(Stage(title.strip("# "), name.split(": ")[-1], board, notes.get(">", ""), notes["?"]))
    return found


def stage_of(board: Board) -> Stage | None:
    return next((stage for stage in stages() if stage.board == board), None)


@cache
def earlier_stages() -> list[NamedBoard]:
    """Those of version 1.0 that are no longer among the 40. Players keep their stars for them."""
    return read_boards((LEVELS / "earlier" / "earlier-stages.txt").read_text(encoding="utf-8-sig"))
