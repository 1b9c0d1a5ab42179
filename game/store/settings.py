"""A setting is one entry of the save, with its type and its check. Its name is in players' saves, so it never changes.

These are the window's own. Each puzzle and each mode makes its own, beside the code that uses them.
"""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from game.base.words import phrase

Value = TypeVar("Value")

# What reading may raise, if the data makes no sense.
UNSOUND = (ArithmeticError, LookupError, RecursionError, TypeError, ValueError)

# What a setting may be about.
OPTIONS = phrase("your options")
GAMES = phrase("your games under way")
RESULTS = phrase("your stars and scores")


@dataclass(frozen=True)
class Setting(Generic[Value]):
    name: str
    default: Value
    read: Callable[[object], Value]  # from the JSON in the file; it raises one of UNSOUND if that makes no sense
    about: str = ""  # what the player is told would be lost with it; nothing, if it would not be missed

    def of(self, which: object) -> "Setting[Value]":
        """One of any number of the same kind, such as the game of one day."""
        return Setting(f"{self.name} of {which}", self.default, self.read, self.about)


def checked(kind: type[Value], data: object, allowed: Container[Value] | None = None) -> Value:
    """The data, if it is of exactly that type and is allowed. Otherwise it raises ValueError."""
    if type(data) is not kind or (allowed is not None and data not in allowed):
        raise ValueError(f"not a {kind.__name__} that is allowed here")
    return data


def items(data: object) -> list[object]:
    """The data, which must be a JSON list."""
    return checked(list, data)


def fields(data: object) -> dict[str, object]:
    """The data, which must be a JSON object."""
    return checked(dict, data)


def optional(name: str, read: Callable[[object], Value], about: str = "") -> Setting[Value | None]:
    """A setting that is None until it is saved."""
    return Setting(name, None, read, about)


def option(name: str, default: bool = False) -> Setting[bool]:
    """A setting that is on or off."""
    return Setting(name, default, partial(checked, bool), OPTIONS)


def word(name: str, about: str = "") -> Setting[str]:
    """A setting that is a text, and is empty until it is saved."""
    return Setting(name, "", partial(checked, str), about)


def record(name: str) -> Setting[int]:
    """A number that a player has earned, such as a best score."""
    return Setting(f"record {name}", 0, partial(checked, int, allowed=range(10**9)), RESULTS)


@dataclass(frozen=True)
class SavedWindow:
    position: tuple[int, int]
    size: tuple[int, int]
    displays: tuple[tuple[int, int], ...]  # the size of each, at the time


def _read_pair(data: object) -> tuple[int, int]:
    x, y = (checked(int, number, range(-100_000, 100_000)) for number in items(data))
    return x, y


def _read_window(data: object) -> SavedWindow:
    saved = fields(data)
    displays = tuple(map(_read_pair, items(saved["displays"])))
    return SavedWindow(_read_pair(saved["position"]), _read_pair(saved["size"]), displays)


MUTED = option("muted")
REDUCED_MOTION = option("reduced motion")
LIGHT_THEME = option("light theme")
FULL_SCREEN = option("full screen")
LANGUAGE = word("language", OPTIONS)  # none, to follow the system
WINDOW = optional("window", _read_window)
MAXIMISED = Setting("maximised", False, partial(checked, bool))
PUZZLE = word("puzzle")  # the one last shown
