"""Make 10's stages, in `levels/make-10/`. A stage's line is its four digits, and then its name."""

from functools import cache

from game.base.bundled import LEVELS
from game.base.chapters import Stage, read_stages
from game.ten.rules.hand import PLAIN, Deal, Hand


def _read(text: str) -> tuple[str, Deal]:
    digits, name = text.strip().split(maxsplit=1)
    return name, Deal(tuple(map(int, digits)), PLAIN)


@cache
def stages() -> list[Stage[Deal]]:
    """A stage's tip is true of every answer to its hand, so it agrees with whichever the other hints aim at."""
    return read_stages(LEVELS / "make-10", _read)


def stage_of(hand: Hand) -> Stage[Deal] | None:
    """The stage that has these cards, in any order."""
    for stage in stages():
        if sorted(stage.level.hand) == sorted(hand):
            return stage
    return None
