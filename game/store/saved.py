"""The saved forms of attempts. Each is a start and its moves, and is checked by playing them again.

In the file, each is one flat JSON object. A reader here raises one of UNSOUND if it makes no sense.
"""

from collections.abc import Callable, Container
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, Generic, TypeVar

from game.arrooow.board import CELLS, CLEARED, Board, Cell, tap
from game.arrooow.difficulty import DIFFICULTIES
from game.arrooow.notation import MOST_BOARDS, is_board
from game.ten.hand import HAND_SIZE, Hand, Rules, checked_hand, checked_rules
from game.ten.table import Merge, lay, merge

UNSOUND = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
Json = Any
Position = TypeVar("Position")
Move = TypeVar("Move")
Value = TypeVar("Value")


@dataclass(frozen=True)
class SavedMoves(Generic[Move]):
    steps: tuple[Move | None, ...] = ()  # None is a restart
    done: int = 0  # the rest have been undone
    aids: tuple[int, ...] = (0,)  # the aid taken in each go


@dataclass(frozen=True)
class SavedBoard:
    board: Board
    moves: SavedMoves[Cell] = SavedMoves()
    coach: bool = False


@dataclass(frozen=True)
class SavedHand:
    hand: Hand
    rules: Rules
    moves: SavedMoves[Merge] = SavedMoves()


@dataclass(frozen=True)
class Origin:
    """Where a chosen board came from, and what it is called."""

    shelf: str = ""  # none for a loose board
    index: int = 0
    name: str = ""
    caption: str = ""


@dataclass(frozen=True)
class SavedChoice:
    attempt: SavedBoard
    origin: Origin


@dataclass(frozen=True)
class SavedEndless:
    attempt: SavedBoard | None = None
    difficulty: str = "medium"


Saved = TypeVar("Saved", SavedBoard, SavedHand)


@dataclass(frozen=True)
class SavedDaily(Generic[Saved]):
    attempt: Saved | None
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
    aids = tuple(checked(int, data["aids"][go], range(3)) for go in range(steps.count(None) + 1))
    return SavedMoves(steps, checked(int, data["done"], range(len(steps) + 1)), aids)


def read_board(data: Json) -> SavedBoard:
    if not is_board(board := checked(str, data["board"])):
        raise ValueError("not a board")
    moves = _read_moves(data, board, tap, lambda cell: checked(int, cell, CELLS))
    return SavedBoard(board, moves, checked(bool, data["coach"]))


def read_board_if_dealt(data: Json) -> SavedBoard | None:
    """Version 1.0 wrote an empty board for one that had yet to be dealt."""
    return read_board(data) if "board" in data and data["board"] != CLEARED else None


def read_choice(data: Json) -> SavedChoice:
    shelf, name, caption = (checked(str, data[field]) for field in ("shelf", "name", "caption"))
    return SavedChoice(read_board(data), Origin(shelf, checked(int, data["index"], range(MOST_BOARDS)), name, caption))


def read_endless(data: Json) -> SavedEndless:
    return SavedEndless(read_board_if_dealt(data), checked(str, data["difficulty"], DIFFICULTIES))


def read_daily(read: Callable[[Json], Saved | None], data: Json) -> SavedDaily[Saved]:
    """Version 1.0 had only the day's own puzzle, so its games are all on time."""
    on_time, over = checked(bool, data.get("on_time", True)), checked(bool, data.get("over", False))
    return SavedDaily(read(data), date.fromisoformat(data["day"]), on_time, over)


def _read_pair(data: Json) -> tuple[int, int]:
    x, y = (checked(int, number, range(-100_000, 100_000)) for number in data)
    return x, y


def read_window(data: Json) -> SavedWindow:
    return SavedWindow(_read_pair(data["position"]), _read_pair(data["size"]), tuple(map(_read_pair, data["displays"])))


def _read_merge(data: Json) -> Merge:
    first, operator, second = data
    return Merge(checked(int, first, range(HAND_SIZE)), checked(str, operator), checked(int, second, range(HAND_SIZE)))


def read_hand(data: Json) -> SavedHand:
    hand, rules = checked_hand(tuple(data["hand"])), read_rules(data["rules"])
    return SavedHand(hand, rules, _read_moves(data, lay(hand), partial(merge, rules=rules), _read_merge))
