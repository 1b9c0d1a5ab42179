"""Arrooow's stages, in `levels/`. Each board has its name on the line above it."""

from functools import cache

from game.arrooow.rules.board import Board
from game.arrooow.rules.reading.notation import read_boards
from game.base.bundled import LEVELS
from game.base.chapters import Stage, read_stages

LESSON_FOR = {"easy": 8, "medium": 11, "hard": 21, "expert": 21}  # the stage that teaches each difficulty's idea


def _read(text: str) -> tuple[str, Board]:
    """A stage's name and board. The name of `Stage 1: Hairpins` is `Hairpins`."""
    [(name, board)] = read_boards(text)
    return name.split(": ")[-1], board


@cache
def stages() -> list[Stage[Board]]:
    return read_stages(LEVELS, _read)


@cache
def beyond_reason() -> list[Stage[Board]]:
    """The pack that comes with the game. Its boards were stages once, and most need trial and error."""
    return read_stages(LEVELS / "beyond", _read)


def stage_of(board: Board) -> Stage[Board] | None:
    """A stage, or a board of Beyond reason."""
    return next((stage for stage in (*stages(), *beyond_reason()) if stage.level == board), None)


def chapter_of(board: Board) -> int | None:
    """A stage's chapter, counted from 0."""
    chapters = list(dict.fromkeys(stage.chapter for stage in stages()))
    return next((chapters.index(stage.chapter) for stage in stages() if stage.level == board), None)
