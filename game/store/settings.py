"""Every setting, with its type and its check. A setting's name is in players' saves, so it never changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any, Generic

from game.arrooow.board import CLEARED, Board
from game.arrooow.notation import is_draft
from game.store import saved
from game.store.saved import Json, Value, checked
from game.ten.difficulty import DIFFICULTIES
from game.ten.hand import HAND_SIZE, PLAIN, Hand, checked_cards


@dataclass(frozen=True)
class Setting(Generic[Value]):
    name: str
    default: Value
    read: Callable[[Json], Value]  # from what the file holds; it raises one of UNSOUND if that makes no sense


def _option(name: str) -> Setting[bool]:
    return Setting(name, False, partial(checked, bool))


def _word(name: str) -> Setting[str]:
    return Setting(name, "", partial(checked, str))


def _game(name: str, read: Callable[[Json], Value]) -> Setting[Value | None]:
    return Setting(name, None, read)


def _read_draft(data: Json) -> Board:
    if not is_draft(board := checked(str, data)):
        raise ValueError("not 25 cells")
    return board


MUTED = _option("muted")
REDUCED_MOTION = _option("reduced motion")
LIGHT_THEME = _option("light theme")
FULL_SCREEN = _option("full screen")
MORE = _option("more")  # whether a board's figures and rarer aids are shown
PREVIEWS = "lessons", "always", "never"  # when pointing at an arrow shows where the rest will land
PREVIEW = Setting("preview", PREVIEWS[0], partial(checked, str, allowed=PREVIEWS))
LANGUAGE = _word("language")  # none, to follow the system
WINDOW: Setting[saved.SavedWindow | None] = Setting("window", None, saved.read_window)

PUZZLE = _word("puzzle")  # the one last shown; the next two are the place last shown in each
ARROOOW_PLACE = _word("arrooow screen")
TEN_PLACE = _word("ten screen")

DRAFT = Setting("draft", CLEARED, _read_draft)
CHOSEN_GAME = _game("chosen game", saved.read_choice)
ENDLESS_GAME = Setting("endless game", saved.SavedEndless(), saved.read_endless)
DAILY_GAME = _game("daily game", partial(saved.read_daily, saved.read_board_if_dealt))

RULES = Setting("rules", PLAIN, saved.read_rules)
TYPED_CARDS = Setting[Hand]("typed cards", (), lambda data: checked_cards(tuple(data[:HAND_SIZE])))
HAND_DIFFICULTY = Setting("hand difficulty", DIFFICULTIES[0], lambda data: checked(str, data, DIFFICULTIES))
HAND_GAME = _game("hand game", saved.read_hand)
DAILY_HAND = _game("daily hand", partial(saved.read_daily, saved.read_hand))

_PUT_ASIDE = "put aside "


def put_aside(board: Board) -> Setting[saved.SavedBoard | None]:
    """The unfinished attempt at a board, kept while another board is played."""
    return _game(_PUT_ASIDE + board, lambda data: saved.read_board(data | {"board": board}))


def other_day(daily: Setting[Value], day: date) -> Setting[Value]:
    """A daily game, kept while another day is played."""
    return replace(daily, name=f"{daily.name} of {day}")


def named(name: str) -> Setting[Any] | None:
    """The setting that a row of the save belongs to, or None if this version has no such setting."""
    if name.startswith(_PUT_ASIDE):
        return put_aside(name.removeprefix(_PUT_ASIDE))
    declared = {value.name: value for value in globals().values() if isinstance(value, Setting)}
    return replace(found, name=name) if (found := declared.get(name.partition(" of ")[0])) else None
