"""The saved forms of attempts. Each is a start and its moves, and is checked by playing them again.

In the file, each is one flat JSON object with the names of these fields, so they never change.
A reader here raises one of UNSOUND if it makes no sense.
"""

from collections.abc import Callable, Collection, Container
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, Generic, TypeVar

from game.arrooow.rules.board import CELLS, CLEARED, Board, Cell, tap
from game.arrooow.rules.notation import MOST_BOARDS, is_board
from game.ten.rules.hand import SIZES, Hand, Rules, checked_hand, checked_rules
from game.ten.rules.table import Merge, lay, merge

UNSOUND = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
Json = Any
Position = TypeVar("Position")
Move = TypeVar("Move")
Value = TypeVar("Value")


@dataclass(frozen=True)
class SavedMoves(Generic[Move]):
    steps: tuple[Move | None, ...] = ()  # None is a restart
    done: int = 0  # the rest have been undone
    aids: tuple[int, ...] = (0,)  # the help used, from the start and from each restart


@dataclass(frozen=True)
class SavedBoard:
    board: Board
    moves: SavedMoves[Cell] = SavedMoves()
    coach: bool = False

    @property
    def level(self) -> Board:
        return self.board


@dataclass(frozen=True)
class SavedHand:
    hand: Hand
    rules: Rules
    moves: SavedMoves[Merge] = SavedMoves()

    @property
    def level(self) -> Hand:
        return self.hand


SavedGame = SavedBoard | SavedHand
Reader = Callable[[Json], SavedGame]


@dataclass(frozen=True)
class Origin:
    """Where a chosen level came from, and what it is called."""

    shelf: str = ""  # the key of its list; none for a loose board
    index: int = 0
    name: str = ""
    caption: str = ""


@dataclass(frozen=True)
class SavedChoice:
    attempt: SavedGame
    origin: Origin


@dataclass(frozen=True)
class SavedEndless:
    attempt: SavedGame | None = None
    difficulty: str = ""
    counts: bool = True  # whether a win adds to the tally: the game was dealt, and has not been won before


@dataclass(frozen=True)
class SavedDaily:
    attempt: SavedGame | None
    day: date
    on_time: bool  # whether it was begun on that day
    over: bool


@dataclass(frozen=True)
class SavedWindow:
    position: tuple[int, int]
    size: tuple[int, int]
    displays: tuple[tuple[int, int], ...]  # the size of each, at the time


def flattened(value: object) -> Json:
    """For `json.dumps`: a date as text, and a saved form as one object, with the fields of those inside it."""
    if isinstance(value, date):
        return value.isoformat()
    fields: dict[str, Json] = {}
    for name, field in vars(value).items():
        fields |= flattened(field) if hasattr(field, "__dataclass_fields__") else {} if field is None else {name: field}
    return fields


def checked(kind: type[Value], data: Json, allowed: Container[Value] | None = None) -> Value:
    if type(data) is not kind or (allowed is not None and data not in allowed):
        raise ValueError(f"not a {kind.__name__} that is allowed here")
    return data


def read_rules(data: Json) -> Rules:
    return checked_rules(Rules(*data))


def _read_moves(
    data: Json, start: Position, apply: Callable[[Position, Move], Position], read: Callable[[Json], Move]
) -> SavedMoves[Move]:
    steps, position = tuple(None if step is None else read(step) for step in data["steps"]), start
    for step in steps:
        position = start if step is None else apply(position, step)
    aids = tuple(checked(int, data["aids"][at], range(3)) for at in range(steps.count(None) + 1))
    return SavedMoves(steps, checked(int, data["done"], range(len(steps) + 1)), aids)


def read_board(data: Json) -> SavedBoard:
    if not is_board(board := checked(str, data["board"])):
        raise ValueError("not a board")
    moves = _read_moves(data, board, tap, lambda cell: checked(int, cell, CELLS))
    return SavedBoard(board, moves, checked(bool, data["coach"]))


def _read_if_dealt(read: Reader, data: Json) -> SavedGame | None:
    """The first release wrote an empty board for one that had yet to be dealt."""
    return read(data) if "hand" in data or data.get("board", CLEARED) != CLEARED else None


def read_choice(read: Reader, data: Json) -> SavedChoice:
    key, name, caption = (checked(str, data[field]) for field in ("shelf", "name", "caption"))
    return SavedChoice(read(data), Origin(key, checked(int, data["index"], range(MOST_BOARDS)), name, caption))


def read_endless(read: Reader, difficulties: Collection[str], data: Json) -> SavedEndless:
    """Earlier releases kept a hand's difficulty in a setting of its own."""
    difficulty = checked(str, data.get("difficulty", ""), {"", *difficulties})
    return SavedEndless(_read_if_dealt(read, data), difficulty, checked(bool, data.get("counts", True)))


def read_daily(read: Reader, data: Json) -> SavedDaily:
    """The first release had only the day's own puzzle, so its games are all on time."""
    on_time, over = checked(bool, data.get("on_time", True)), checked(bool, data.get("over", False))
    return SavedDaily(_read_if_dealt(read, data), date.fromisoformat(data["day"]), on_time, over)


def _read_pair(data: Json) -> tuple[int, int]:
    x, y = (checked(int, number, range(-100_000, 100_000)) for number in data)
    return x, y


def read_window(data: Json) -> SavedWindow:
    return SavedWindow(_read_pair(data["position"]), _read_pair(data["size"]), tuple(map(_read_pair, data["displays"])))


def _read_merge(data: Json) -> Merge:
    first, operator, second = data
    return Merge(checked(int, first, range(SIZES[-1])), checked(str, operator), checked(int, second, range(SIZES[-1])))


def read_hand(data: Json) -> SavedHand:
    hand, rules = checked_hand(tuple(data["hand"])), read_rules(data["rules"])
    return SavedHand(hand, rules, _read_moves(data, lay(hand), partial(merge, rules=rules), _read_merge))
