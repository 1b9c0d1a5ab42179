"""Arrooow's stages, in `levels/`. Each board has its name on the line above it."""

from functools import cache

from game.arrooow.rules.board import Board
from game.arrooow.rules.reading.notation import NamedBoard, read_boards
from game.base.chapters import Stage, read_stages
from game.base.common import LEVELS


def _read(text: str) -> tuple[str, Board]:
    [(name, board)] = read_boards(text)
    return name.split(": ")[-1], board


@cache
def stages() -> list[Stage[Board]]:
    return read_stages(LEVELS, _read)


def stage_of(board: Board) -> Stage[Board] | None:
    return next((stage for stage in stages() if stage.level == board), None)


@cache
def earlier_stages() -> list[NamedBoard]:
    """Boards that were stages in an earlier release. Players keep their stars for them."""
    return read_boards((LEVELS / "earlier" / "earlier-stages.txt").read_text(encoding="utf-8-sig"))
