"""Every setting, with its type and its check. A setting's name is in players' saves, so it never changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, NamedTuple

from game.arrooow.rules import difficulty
from game.arrooow.rules.board import CLEARED, Board
from game.arrooow.rules.notation import is_draft
from game.store import saved
from game.store.saved import Json, SavedEndless, Value, checked
from game.ten.rules.difficulty import DIFFICULTIES
from game.ten.rules.hand import PLAIN, SIZES, Hand, checked_cards, spaced


@dataclass(frozen=True)
class Setting(Generic[Value]):
    name: str
    default: Value
    read: Callable[[Json], Value]  # from what the file holds; it raises one of UNSOUND if that makes no sense

    def of(self, which: object) -> "Setting[Value]":
        """One of any number of the same kind, such as the daily game of another day."""
        return replace(self, name=f"{self.name} of {which}")


DECLARED: dict[str, Setting[Any]] = {}


def declare(name: str, default: Value, read: Callable[[Json], Value]) -> Setting[Value]:
    """Call it as a module is imported, so that the setting is known by the time that the save is read."""
    DECLARED[name] = Setting(name, default, read)
    return DECLARED[name]


def option(name: str) -> Setting[bool]:
    return declare(name, False, partial(checked, bool))


def _word(name: str) -> Setting[str]:
    return declare(name, "", partial(checked, str))


def _optional(name: str, read: Callable[[Json], Value]) -> Setting[Value | None]:
    return declare(name, None, read)


class GameSettings(NamedTuple):
    """Where one puzzle keeps its games in progress."""

    page: Setting[str]  # the one last shown
    chosen: Setting[saved.SavedChoice | None]
    endless: Setting[SavedEndless]
    daily: Setting[saved.SavedDaily | None]
    by_mode: Setting[saved.SavedGame | None]  # with `of`, the game of any other mode


def _read_draft(data: Json) -> Board:
    if not is_draft(board := checked(str, data)):
        raise ValueError("not 25 cells")
    return board


MUTED = option("muted")
REDUCED_MOTION = option("reduced motion")
LIGHT_THEME = option("light theme")
FULL_SCREEN = option("full screen")
MORE = option("more")  # whether a game's figures and rarer buttons are shown
DETAILS = option("details")  # whether a hand's forms and RPN are shown
PREVIEWS = "lessons", "always", "never"  # when pointing at an arrow shows where the rest will land
PREVIEW = declare("preview", PREVIEWS[0], partial(checked, str, allowed=PREVIEWS))
LANGUAGE = _word("language")  # none, to follow the system
WINDOW = _optional("window", saved.read_window)
PUZZLE = _word("puzzle")  # the one last shown

DRAFT = declare("draft", CLEARED, _read_draft)
BOARD_GAMES = GameSettings(
    _word("arrooow screen"),
    _optional("chosen game", partial(saved.read_choice, saved.read_board)),
    declare("endless game", SavedEndless(), partial(saved.read_endless, saved.read_board, difficulty.DIFFICULTIES)),
    _optional("daily game", partial(saved.read_daily, saved.read_board)),
    _optional("board", saved.read_board),
)

RULES = declare("rules", PLAIN, saved.read_rules)
TYPED_CARDS: Setting[Hand] = declare("typed cards", (), lambda data: checked_cards(tuple(data[: SIZES[-1]])))
HAND_DIFFICULTY = declare("hand difficulty", DIFFICULTIES[0], partial(checked, str, allowed=DIFFICULTIES))  # only read
HAND_GAMES = GameSettings(
    _word("ten screen"),
    _optional("chosen hand", partial(saved.read_choice, saved.read_hand)),
    declare("hand game", SavedEndless(), partial(saved.read_endless, saved.read_hand, DIFFICULTIES)),
    _optional("daily hand", partial(saved.read_daily, saved.read_hand)),
    _optional("hand", saved.read_hand),
)

_PUT_ASIDE = "put aside "


def put_aside(level: Board | Hand) -> Setting[saved.SavedGame | None]:
    """The unfinished attempt at a stage, kept while another is played."""
    if isinstance(level, str):
        return Setting(_PUT_ASIDE + level, None, lambda data: saved.read_board(data | {"board": level}))
    return HAND_GAMES.by_mode.of(spaced(level))


def named(name: str) -> Setting[Any] | None:
    """The setting that a row of the save belongs to, or None if this version has no such setting."""
    if name.startswith(_PUT_ASIDE):
        return put_aside(name.removeprefix(_PUT_ASIDE))
    return replace(found, name=name) if (found := DECLARED.get(name.partition(" of ")[0])) else None
