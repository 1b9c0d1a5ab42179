"""Make 10's stages, in `levels/make-10/`. A stage's line is its four digits, and then its name."""

from functools import cache

from game.base.chapters import Stage, read_stages
from game.base.common import HAND_STAGES
from game.ten.rules.hand import Hand, read_hand


def _read(text: str) -> tuple[str, Hand]:
    digits, name = text.strip().split(maxsplit=1)
    return name, read_hand(digits)


@cache
def stages() -> list[Stage[Hand]]:
    """A stage's tip is true of every answer to its hand, so it agrees with whichever the other hints aim at."""
    return read_stages(HAND_STAGES, _read)


def stage_of(hand: Hand) -> Stage[Hand] | None:
    """The order of the cards does not matter."""
    return next((stage for stage in stages() if sorted(stage.level) == sorted(hand)), None)
