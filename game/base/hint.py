"""A hint, in either puzzle."""

from typing import NamedTuple


class Hint(NamedTuple):
    sentence: str  # in the player's language
    about: tuple[int, ...] = ()  # the places of the pieces that it speaks of
